#pragma once

#include "core/appraisal/Sheet.h"

namespace caveat {

/// One spoke of a radar, or one bar.
struct SectionCounts
{
    QString name;
    Tally tally;

    int unanswered() const { return tally.applicable - tally.answered(); }
    /// With nothing answered there is no share to draw, which is not the same as a share of zero.
    bool isGap() const { return tally.answered() == 0; }
    /// Met over answered, from 0 to 1.
    std::optional<double> metShare() const;
    /// The same with partial and unknown added: the most that could be met.
    std::optional<double> bandShare() const;
};

/// What the radar and the bars of one appraisal show. The sections depend on the checklist alone, never on the
/// answers, so the charts of several reviewers line up and can be laid over each other.
struct SectionChart
{
    QString title;
    /// Bars can always be drawn; a radar only if this says so.
    ChartKind kind = ChartKind::Radar;
    QList<SectionCounts> sections;
    /// The checklist's own words for each meaning that its questions offer.
    std::map<Meaning, QString> answerNames;
};

/// `resultName` is that of the sheet's result, if it has one.
SectionChart sectionChart(const Sheet &sheet, const QString &resultName = {});

/// The counts of one or more charts of the same checklist, added up.
SectionChart pooledChart(const QList<SectionChart> &charts, const QString &title);

/// "4 of 6", met of answered, with what is left to answer; or why there is a gap.
QString metText(const SectionCounts &section);

/// All that the charts show, in words, a line for each section.
QString textEquivalent(const SectionChart &chart);

} // namespace caveat
