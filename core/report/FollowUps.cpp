#include "core/report/FollowUps.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/report/Parts.h"
#include "core/report/RefereeDraft.h"
#include "core/report/RefereeWording.h"

namespace caveat {
namespace {

constexpr std::array<std::optional<Resolution>, 4> followUpOrder{Resolution::Unresolved, Resolution::Partly,
                                                                 std::nullopt, Resolution::Resolved};

Findings roundBefore(Findings findings)
{
    --findings.review.round;
    findings.result = {};
    findings.summary = summarise(findings.paper, findings.review, findings.checklists);
    return findings;
}

QList<TopicId> topicsBehind(const PointKey &key, const Summary &summary)
{
    QList<TopicId> topics;
    for (const Point &point : summary.flags + summary.queries) {
        for (const Ground &ground : keyOf(point) == key ? point.grounds : QList<Ground>())
            topics << ground.item->topics;
    }
    return topics;
}

QList<EarlierPoint> pointsThatAre(std::optional<Resolution> resolution, QList<EarlierPoint> points)
{
    points.removeIf([&](const EarlierPoint &point) { return point.followUp.resolution != resolution; });
    return points;
}

QString nameWithRound(const EarlierPoint &point)
{
    return Tr::tr("Point %1 of round %2").arg(point.number).arg(point.followUp.id.raisedIn);
}

report::Prose followUpEntry(const EarlierPoint &point)
{
    // With its round, as this report numbers points of its own.
    const QString number = nameWithRound(point);
    const QString name = point.text.heading.isEmpty() ? number : Tr::tr("%1. %2").arg(number, point.text.heading);
    const bool resolved = point.followUp.resolution == Resolution::Resolved;
    report::Prose entry{resolved ? report::plain(name) : report::Paragraph{{report::strong(name)}}};
    if (!point.followUp.note.trimmed().isEmpty())
        entry << report::plain(point.followUp.note.trimmed());
    if (!resolved && !point.text.observation.isEmpty())
        entry << report::labelled(Tr::tr("The point was"), point.text.observation);
    if (!resolved && !point.text.request.isEmpty())
        entry << report::labelled(Tr::tr("The request was"), point.text.request);
    return entry;
}

} // namespace

QList<EarlierPoint> earlierPoints(const Findings &findings)
{
    if (findings.review.round <= 1)
        return {};
    const Findings before = roundBefore(findings);
    QList<EarlierPoint> points = earlierPoints(before);
    points.removeIf([](const EarlierPoint &point) { return point.followUp.resolution == Resolution::Resolved; });
    for (const RefereePoint &sent : refereeDraft(before).sent())
        points << EarlierPoint{{{before.review, before.review.round, sent.key}},
                               *sent.number,
                               sent.group,
                               sent.text,
                               topicsBehind(sent.key, before.summary)};
    for (EarlierPoint &point : points)
        point.followUp =
            findings.paper.followUps.valueOr({findings.review, point.followUp.id.raisedIn, point.followUp.id.point});
    return points;
}

QList<Quote> earlierQuotes(const Findings &findings)
{
    const ReviewId before{findings.review.reviewer, findings.review.round - 1};
    QList<Quote> quotes;
    for (const EarlierPoint &point : earlierPoints(findings))
        quotes = withQuotes(quotes, point.text.quotes);
    for (const Answer &answer : findings.paper.answers.inOrder()) {
        if (answer.id.appraisal.review == before)
            quotes = withQuotes(quotes, answer.quotes);
    }
    for (const Remark &remark : findings.paper.remarks.inOrder()) {
        if (remark.review == before)
            quotes = withQuotes(quotes, remark.quotes);
    }
    return quotes;
}

QString label(std::optional<Resolution> resolution)
{
    const std::array labels{Tr::tr("Resolved"), Tr::tr("Partly resolved"), Tr::tr("Not resolved")};
    return resolution ? labels.at(size_t(*resolution)) : Tr::tr("Not yet assessed");
}

QString pointName(const EarlierPoint &point)
{
    const FollowUp::Id &id = point.followUp.id;
    return id.raisedIn == id.review.round - 1 ? Tr::tr("Point %1").arg(point.number) : nameWithRound(point);
}

QString followUpTally(const QList<EarlierPoint> &points)
{
    QStringList counts;
    for (const std::optional<Resolution> &resolution : followUpOrder) {
        if (const qsizetype count = pointsThatAre(resolution, points).size())
            counts << Tr::tr("%1: %2").arg(label(resolution), QString::number(count));
    }
    return counts.join(u" · "_s);
}

report::Blocks followUpBlocks(const Findings &findings)
{
    const QList<EarlierPoint> points = earlierPoints(findings);
    if (points.isEmpty())
        return {};
    report::Blocks blocks{report::plain(followUpTally(points))};
    for (const std::optional<Resolution> &resolution : followUpOrder) {
        QList<report::Prose> entries;
        for (const EarlierPoint &point : pointsThatAre(resolution, points))
            entries << followUpEntry(point);
        blocks << report::section(label(resolution), report::listed(entries), 2);
    }
    return report::section(Tr::tr("Points of the last report"), blocks);
}

} // namespace caveat
