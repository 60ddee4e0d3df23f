#include "core/report/SectionChart.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"

namespace caveat {
namespace {

// Fewer spokes enclose no area, and more leave no room for their labels.
constexpr qsizetype fewestSpokes = 3;
constexpr qsizetype mostSpokes = 12;

std::map<Meaning, QString> answerNamesOf(const Checklist &checklist)
{
    std::map<Meaning, QStringList> labels;
    for (const Item &item : checklist.items) {
        for (const Option &option : item.options) {
            if (item.role == ItemRole::Question && option.meaning != Meaning::Excluded
                && !labels[option.meaning].contains(option.label))
                labels[option.meaning] << option.label;
        }
    }
    const std::array general{Tr::tr("Met"), Tr::tr("Partly met"), Tr::tr("Not met"), Tr::tr("Cannot tell")};
    std::map<Meaning, QString> names;
    for (const auto &[meaning, words] : labels)
        names[meaning] = words.size() <= 2 ? words.join(" / "_L1) : general.at(static_cast<size_t>(meaning));
    return names;
}

} // namespace

std::optional<double> SectionCounts::metShare() const
{
    return isGap() ? std::nullopt : std::optional(static_cast<double>(tally.met) / tally.answered());
}

std::optional<double> SectionCounts::bandShare() const
{
    return isGap() ? std::nullopt
                   : std::optional(static_cast<double>(tally.answered() - tally.unmet) / tally.answered());
}

SectionChart sectionChart(const Sheet &sheet, const QString &resultName)
{
    const Checklist &checklist = sheet.checklist();
    SectionChart chart{.title = resultName.isEmpty() ? sheet.name() : Tr::tr("%1: %2").arg(sheet.name(), resultName),
                       .answerNames = answerNamesOf(checklist)};
    // A chart may be saved and shown alone, so it says this itself.
    if (const Tally all = sheet.tally(); all.answered() < all.applicable)
        chart.title = Tr::tr("%1 (not finished)").arg(chart.title);

    for (qsizetype index = 0; index < checklist.sections.size(); ++index) {
        const Section &section = checklist.sections.at(index);
        const auto asked = [index](const Item &item) {
            return item.section == index && item.role == ItemRole::Question;
        };
        if (std::ranges::any_of(checklist.items, asked))
            chart.sections.append({section.shortName.isEmpty() ? section.name : section.shortName, sheet.tally(index)});
    }
    const bool fitsRadar = chart.sections.size() >= fewestSpokes && chart.sections.size() <= mostSpokes;
    chart.kind = fitsRadar ? checklist.chart : ChartKind::Bars;
    return chart;
}

SectionChart pooledChart(const QList<SectionChart> &charts, const QString &title)
{
    SectionChart pooled = charts.first();
    pooled.title = title;
    for (const SectionChart &chart : charts.sliced(1)) {
        for (qsizetype section = 0; section < pooled.sections.size(); ++section) {
            for (const auto count : {&Tally::applicable, &Tally::met, &Tally::partial, &Tally::unmet, &Tally::unknown,
                                     &Tally::criticalFlags})
                pooled.sections[section].tally.*count += chart.sections.at(section).tally.*count;
        }
    }
    return pooled;
}

QString metText(const SectionCounts &section)
{
    if (section.isGap())
        return section.tally.applicable == 0 ? Tr::tr("not applicable") : Tr::tr("not answered");
    const QString counts = Tr::tr("%1 of %2").arg(section.tally.met).arg(section.tally.answered());
    return section.unanswered() == 0 ? counts : Tr::tr("%1, %n left", nullptr, section.unanswered()).arg(counts);
}

QString textEquivalent(const SectionChart &chart)
{
    QStringList lines;
    for (const SectionCounts &section : chart.sections) {
        const Tally &tally = section.tally;
        const std::array counts{tally.met, tally.partial, tally.unmet, tally.unknown};
        QStringList parts;
        for (const auto &[meaning, name] : chart.answerNames) {
            if (const int count = counts.at(static_cast<size_t>(meaning)))
                parts << Tr::tr("%1 “%2”").arg(QString::number(count), name);
        }
        if (section.unanswered() > 0)
            parts << Tr::tr("%n not answered", nullptr, section.unanswered());
        if (tally.criticalFlags > 0)
            parts << Tr::tr("%n critical flag(s)", nullptr, tally.criticalFlags);
        lines << Tr::tr("%1: %2.").arg(section.name, parts.isEmpty() ? metText(section) : parts.join(", "_L1));
    }
    return lines.join(u'\n');
}

} // namespace caveat
