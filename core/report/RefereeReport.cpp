#include "core/report/RefereeReport.h"

#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/report/Basis.h"
#include "core/report/FilledChecklist.h"
#include "core/report/FollowUps.h"
#include "core/report/Parts.h"
#include "core/report/RefereeWording.h"

#include <QLocale>

namespace caveat::report {
namespace {

QStringList writtenLines(const QString &text)
{
    QStringList lines;
    for (const QString &line : text.split(u'\n'))
        lines << line.trimmed();
    lines.removeAll(QString());
    return lines;
}

Blocks paragraphsOf(const QString &text)
{
    Blocks blocks;
    for (const QString &line : writtenLines(text))
        blocks << plain(line);
    return blocks;
}

QString pointCounts(const RefereeDraft &draft)
{
    QStringList counts;
    if (const auto n = static_cast<int>(draft.sent(PointGroup::Major).size()))
        counts << Tr::tr("%n major point(s)", nullptr, n);
    if (const auto n = static_cast<int>(draft.sent(PointGroup::Minor).size()))
        counts << Tr::tr("%n minor point(s)", nullptr, n);
    if (const auto n = static_cast<int>(draft.sent(PointGroup::Query).size()))
        counts << (n == 1 ? Tr::tr("1 query") : Tr::tr("%1 queries").arg(n));
    return QLocale().createSeparatedList(counts);
}

/// `one` and `several` are sentences about the critical points of a group, with a place for their numbers.
QString criticalSentence(const RefereeDraft &draft, PointGroup group, const QString &one, const QString &several)
{
    QStringList numbers;
    for (const RefereePoint &point : draft.sent(group)) {
        if (point.critical)
            numbers << QString::number(*point.number);
    }
    return numbers.isEmpty() ? QString()
                             : (numbers.size() == 1 ? one : several).arg(QLocale().createSeparatedList(numbers));
}

QString earlierPointsSentence(const Findings &findings)
{
    const QList<EarlierPoint> points = earlierPoints(findings);
    const auto isOpen = [](const EarlierPoint &point) { return point.followUp.resolution != Resolution::Resolved; };
    const auto open = static_cast<int>(std::ranges::count_if(points, isOpen));
    if (points.isEmpty())
        return {};
    return open == 0 ? Tr::tr("Every earlier point is resolved.")
                     : Tr::tr("%n earlier point(s) still open, out of %1.", nullptr, open).arg(points.size());
}

/// Never stored, so that its numbers follow the points.
QString guideTo(const RefereeDraft &draft, const Findings &findings)
{
    const Summary &summary = findings.summary;
    const bool revised = findings.review.round > 1;
    const QString none = revised ? Tr::tr("There are no new points.") : Tr::tr("This report raises no points.");
    const QString some = revised ? Tr::tr("New in this round: %1.") : Tr::tr("This report raises %1.");
    QStringList sentences{
        revised ? Tr::tr("This is the report on the revised manuscript.") : QString(), earlierPointsSentence(findings),
        draft.sent().isEmpty() ? none : some.arg(pointCounts(draft)),
        criticalSentence(draft, PointGroup::Major,
                         Tr::tr("Point %1 matters most, since the main result depends on it."),
                         Tr::tr("Points %1 matter most, since the main result depends on them.")),
        criticalSentence(draft, PointGroup::Query,
                         Tr::tr("The main result cannot be fully assessed until query %1 is answered."),
                         Tr::tr("The main result cannot be fully assessed until queries %1 are answered.")),
        // A revision is mostly judged by the earlier points; the close says how much was answered again.
        revised || summary.progress.isFinished() ? QString() : completeness(summary)};
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

/// One point as the authors read it.
Prose refereeEntry(const PointText &text, const Paper &paper)
{
    QStringList observations = writtenLines(text.observation);
    Text lead;
    if (!text.heading.trimmed().isEmpty())
        lead << strong(asSentence(text.heading));
    if (!observations.isEmpty())
        lead << Run{(lead.isEmpty() ? QString() : u" "_s) + observations.takeFirst()};
    Prose entry{Paragraph{lead}};
    for (const QString &line : std::as_const(observations))
        entry << plain(line);
    entry << quotations(text.quotes, paper);
    if (!text.why.trimmed().isEmpty())
        entry << aside(Tr::tr("Why it matters: %1").arg(text.why.trimmed()));
    for (const QString &line : writtenLines(text.request))
        entry << plain(line);
    return entry;
}

Blocks pointSections(const RefereeDraft &draft, const Paper &paper)
{
    Blocks blocks;
    for (const PointGroup group : {PointGroup::Major, PointGroup::Minor, PointGroup::Query}) {
        const QList<RefereePoint> points = draft.sent(group);
        QList<Prose> entries;
        for (const RefereePoint &point : points)
            entries << refereeEntry(point.text, paper);
        blocks << section(label(group), listed(entries, points.value(0).number));
    }
    return blocks;
}

} // namespace
} // namespace caveat::report

namespace caveat {

report::Report refereeReport(const Findings &findings, const ReportRequest &request)
{
    using namespace report;
    const RefereeDraft draft = refereeDraft(findings);
    QList<Prose> strengths;
    for (const QString &line : writtenLines(draft.strengths))
        strengths << Prose{plain(line)};

    Blocks blocks = section(Tr::tr("Summary"), paragraphsOf(draft.opening) << plain(guideTo(draft, findings)));
    blocks << followUpBlocks(findings) << section(Tr::tr("Strengths"), listed(strengths))
           << pointSections(draft, findings.paper)
           << section(Tr::tr("In closing"), paragraphsOf(draft.closing)
                                                << paragraphsOf(request.signature(findings))
                                                << aside(basisOf(findings, findings.summary.sheets)));
    for (const Sheet &sheet : findings.summary.sheets) {
        // A later round begins the checklists by itself, and need not answer them again.
        if (findings.review.round == 1 || findings.summary.progress.done > 0)
            blocks << section(Tr::tr("Appendix: %1").arg(sheet.name()), filledTables(findings, sheet));
    }
    return headedReport(findings, request, blocks);
}

report::Report confidentialReport(const Findings &findings, const ReportRequest &request)
{
    using namespace report;
    const Blocks comments = paragraphsOf(findings.paper.confidentialComments.valueOr(findings.review).text);
    Blocks blocks{Notice{Ink::Critical, {Paragraph{{strong(Tr::tr("Confidential: not for the authors."))}}}}};
    // A later round is judged by the earlier points, and need not answer the checklists again.
    const bool answered =
        findings.review.round == 1 || findings.summary.progress.done > 0 || !findings.summary.flags.isEmpty();
    const QString brief = earlierPointsSentence(findings) + u' ' + (answered ? overview(findings.summary) : QString());
    blocks << section(Tr::tr("Comments"), comments.isEmpty() ? Blocks{aside(Tr::tr("None."))} : comments)
           << section(Tr::tr("The reviewer's verdict"), paragraphsOf(findings.verdict()))
           << section(Tr::tr("The appraisal in brief"),
                      {plain(brief.trimmed()), aside(basisOf(findings, findings.summary.sheets))});
    return headedReport(findings, request, blocks);
}

} // namespace caveat
