#include "core/report/RefereeDraft.h"

#include "core/base/Tr.h"
#include "core/report/RefereeWording.h"

namespace caveat {
namespace {

struct RewordablePart
{
    QString PointText::*text;
    std::optional<QString> PointEdit::*edit;
};

constexpr std::array rewordableParts{
    RewordablePart{&PointText::heading, &PointEdit::heading},
    RewordablePart{&PointText::observation, &PointEdit::observation},
    RewordablePart{&PointText::why, &PointEdit::why},
    RewordablePart{&PointText::request, &PointEdit::request},
};

RefereePoint proposedPoint(const Point &point, PointGroup group, const Paper &paper)
{
    const PointText text = proposedText(point, paper);
    return {.key = keyOf(point),
            .group = group,
            .critical = point.severity == Severity::Critical,
            .text = text,
            .proposed = text,
            .proposedGroup = group};
}

/// A query on the subject of a flag joins it, so that the authors are asked once.
QList<RefereePoint> proposedPoints(const Findings &findings)
{
    QList<Point> flags = findings.summary.flags;
    QList<Point> queries;
    for (const Point &query : findings.summary.queries) {
        const auto flag = std::ranges::find(flags, keyOf(query), [](const Point &point) { return keyOf(point); });
        if (flag == flags.end()) {
            queries << query;
            continue;
        }
        flag->grounds << query.grounds;
        flag->severity = std::max(flag->severity, query.severity);
    }
    QList<RefereePoint> points;
    for (const Severity severity : {Severity::Critical, Severity::Major, Severity::Minor}) {
        const PointGroup group = severity == Severity::Minor ? PointGroup::Minor : PointGroup::Major;
        for (const Point &flag : std::as_const(flags)) {
            if (flag.severity == severity)
                points << proposedPoint(flag, group, findings.paper);
        }
    }
    for (const Point &query : std::as_const(queries))
        points << proposedPoint(query, PointGroup::Query, findings.paper);
    return points;
}

void overlay(RefereePoint &point, const PointEdit &edit)
{
    for (const RewordablePart &part : rewordableParts) {
        if (const std::optional<QString> &reworded = edit.*part.edit) {
            point.text.*part.text = *reworded;
            point.outdated = point.outdated || edit.basis.*part.text != point.proposed.*part.text;
        }
    }
    point.outdated = point.outdated || (edit.isReworded() && edit.basisGroup != point.proposedGroup);
    point.group = edit.group.value_or(point.group);
    point.reworded = edit.isReworded();
    point.dropped = edit.dropped;
    point.undecided = point.flagGone && !edit.dropped && !edit.keptWithoutFlag;
}

void applyPointEdit(QList<RefereePoint> &points, const PointEdit &edit)
{
    if (const auto point = std::ranges::find(points, edit.key, &RefereePoint::key); point != points.end()) {
        overlay(*point, edit);
    } else if (edit.isReworded()) {
        points.append({.key = edit.key,
                       .group = edit.basisGroup,
                       .text = edit.basis,
                       .proposed = edit.basis,
                       .proposedGroup = edit.basisGroup,
                       .flagGone = true});
        overlay(points.last(), edit);
    }
}

/// The points that the editor has ordered change places among themselves. A newer one keeps its natural place.
QList<RefereePoint> orderedGroup(QList<RefereePoint> points, PointGroup group, const QList<PointKey> &order)
{
    points.removeIf([group](const RefereePoint &point) { return point.group != group; });
    std::map<qsizetype, RefereePoint> ordered;
    for (const RefereePoint &point : std::as_const(points)) {
        if (order.contains(point.key))
            ordered.emplace(order.indexOf(point.key), point);
    }
    auto next = ordered.cbegin();
    for (RefereePoint &point : points) {
        if (order.contains(point.key))
            point = (next++)->second;
    }
    return points;
}

template <typename Alter>
RefereeEdits withPointEdit(RefereeEdits edits, const PointKey &key, Alter alter)
{
    auto edit = std::ranges::find(edits.points, key, &PointEdit::key);
    if (edit == edits.points.end())
        edit = edits.points.insert(edits.points.cend(), PointEdit{key});
    alter(*edit);
    edits.points.removeAll(PointEdit{key});
    return edits;
}

} // namespace

const RefereePoint *RefereeDraft::find(const PointKey &key) const
{
    const auto found = std::ranges::find(points, key, &RefereePoint::key);
    return found == points.end() ? nullptr : &*found;
}

QList<RefereePoint> RefereeDraft::sent(std::optional<PointGroup> group) const
{
    QList<RefereePoint> chosen = points;
    chosen.removeIf([group](const RefereePoint &point) { return !point.number || (group && point.group != group); });
    return chosen;
}

int RefereeDraft::undecidedCount() const
{
    return static_cast<int>(std::ranges::count(points, true, &RefereePoint::undecided));
}

RefereeDraft refereeDraft(const Findings &findings)
{
    return refereeDraft(findings, findings.paper.refereeEdits.valueOr(findings.review));
}

RefereeDraft refereeDraft(const Findings &findings, const RefereeEdits &edits)
{
    QList<RefereePoint> points = proposedPoints(findings);
    for (const PointEdit &edit : edits.points)
        applyPointEdit(points, edit);

    RefereeDraft draft{.opening = edits.opening.value_or(proposedOpening(findings)),
                       .strengths = edits.strengths.value_or(strengthLines(findings).join(u'\n')),
                       .closing = edits.closing.value_or(proposedClosing(findings))};
    for (const PointGroup group : {PointGroup::Major, PointGroup::Minor, PointGroup::Query})
        draft.points << orderedGroup(points, group, edits.order);
    int number = 0;
    for (RefereePoint &point : draft.points) {
        if (!point.dropped && !point.undecided)
            point.number = ++number;
    }
    return draft;
}

QString label(PointGroup group)
{
    const std::array labels{Tr::tr("Major points"), Tr::tr("Minor points"), Tr::tr("Queries")};
    return labels.at(static_cast<size_t>(group));
}

RefereeEdits withWording(RefereeEdits edits, const RefereePoint &point, const PointText &text)
{
    return withPointEdit(std::move(edits), point.key, [&](PointEdit &edit) {
        for (const RewordablePart &part : rewordableParts) {
            const QString &words = text.*part.text;
            edit.*part.edit = words == point.proposed.*part.text ? std::nullopt : std::optional(words);
        }
        edit.basis = edit.isReworded() ? point.proposed : PointText();
        edit.basisGroup = edit.isReworded() ? point.proposedGroup : PointGroup();
        edit.keptWithoutFlag = edit.keptWithoutFlag && edit.isReworded();
    });
}

RefereeEdits withDropped(RefereeEdits edits, const RefereePoint &point, bool dropped)
{
    return withPointEdit(std::move(edits), point.key, [&](PointEdit &edit) {
        edit.dropped = dropped;
        edit.keptWithoutFlag = point.flagGone && !dropped;
    });
}

RefereeEdits withMove(RefereeEdits edits, const RefereeDraft &draft, const PointKey &key, int step)
{
    const RefereePoint *point = draft.find(key);
    if (!point)
        return edits;
    QList<PointKey> order;
    for (const RefereePoint &each : draft.points)
        order << each.key;
    const qsizetype from = order.indexOf(key);
    const qsizetype to = from + step;
    if (to >= 0 && to < order.size() && draft.points.at(to).group == point->group) {
        order.swapItemsAt(from, to);
        edits.order = order;
        return edits;
    }
    const int next = static_cast<int>(point->group) + step;
    if (next < 0 || next > static_cast<int>(PointGroup::Query))
        return edits;
    const auto group = static_cast<PointGroup>(next);
    edits.order = order;
    return withPointEdit(std::move(edits), key, [&](PointEdit &edit) {
        edit.group = group == point->proposedGroup ? std::nullopt : std::optional(group);
    });
}

} // namespace caveat
