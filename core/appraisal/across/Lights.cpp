#include "core/appraisal/across/Lights.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <QRegularExpression>

namespace caveat {
namespace {

FigureMark markFor(Meaning meaning)
{
    return std::array{FigureMark::Met, FigureMark::Partial, FigureMark::Unmet, FigureMark::Unknown,
                      FigureMark::Excluded}
        .at(static_cast<size_t>(meaning));
}

QString withCapital(QString text)
{
    return text.replace(0, 1, text.left(1).toUpper());
}

struct JudgementGroup
{
    QList<const Item *> domains;
    const Item *overall = nullptr;
};

/// An overall judgement is one whose rule reads other judgements, and those are its domains. The rest go together
/// where they offer the same answers.
QList<JudgementGroup> judgementGroups(const Checklist &checklist)
{
    QList<JudgementGroup> groups;
    QList<const Item *> loose;
    for (const Item &item : checklist.items) {
        if (item.role != ItemRole::Judgement)
            continue;
        JudgementGroup group{.overall = &item};
        for (const ItemId &input : item.from) {
            if (loose.removeOne(checklist.item(input)))
                group.domains << checklist.item(input);
        }
        if (group.domains.isEmpty())
            loose << &item;
        else
            groups << group;
    }
    for (const Item *item : std::as_const(loose)) {
        const auto alike = std::ranges::find_if(groups, [item](const JudgementGroup &group) {
            return !group.overall
                   && std::ranges::equal(group.domains.first()->options, item->options, {}, &Option::label,
                                         &Option::label);
        });
        if (alike == groups.end())
            groups.append({{item}});
        else
            alike->domains << item;
    }
    return groups;
}

/// Titles such as "Evaluation, outcome: risk of bias" name the group in the parts that they share, and the column in
/// the rest.
TrafficLights::Group namedGroup(const JudgementGroup &judgements)
{
    static const QRegularExpression partBreak(u"[,:] "_s);
    QList<QStringList> titles;
    for (const Item *item : judgements.domains)
        titles << item->title.split(partBreak);
    QStringList shared = titles.size() > 1 ? titles.first() : QStringList();
    shared.removeIf([&](const QString &part) {
        return std::ranges::any_of(titles, [&](const QStringList &title) { return !title.contains(part); });
    });

    TrafficLights::Group group{withCapital(shared.join(": "_L1))};
    if (shared.isEmpty() && judgements.overall)
        group.name = judgements.overall->title;
    for (QStringList &title : titles) {
        title.removeIf([&](const QString &part) { return shared.contains(part); });
        group.columns.append({withCapital(title.join(", "_L1))});
    }
    if (judgements.overall)
        group.columns.append({Tr::tr("Overall"), true});
    return group;
}

void addJudgements(TrafficLights &lights, const Cohort &cohort)
{
    std::map<FigureMark, QStringList> words;
    for (const JudgementGroup &judgements : judgementGroups(*cohort.checklist)) {
        TrafficLights::Group group = namedGroup(judgements);
        for (qsizetype i = 0; i < group.columns.size(); ++i) {
            const Item &item = *judgements.domains.value(i, judgements.overall);
            for (const Cohort::Unit &unit : cohort.units)
                group.columns[i].marks << markOf(unit.sheet.row(item.id));
            for (const Option &option : item.options)
                words[markFor(option.meaning)] << option.label;
        }
        lights.groups << group;
    }
    for (auto &[mark, labels] : words) {
        labels.removeDuplicates();
        lights.key[mark] = labels.join(" / "_L1);
    }
    lights.key[FigureMark::Unanswered] = Tr::tr("Not rated yet");
}

/// One answer that is not met settles it, whatever is still open.
FigureMark leastFavourable(const Sheet &sheet, const SectionId &section)
{
    std::set<FigureMark> found;
    for (const Row &row : sheet.rows()) {
        if (row.item->role == ItemRole::Question && sheet.checklist().sections.at(row.item->section).id == section)
            found.insert(markOf(&row));
    }
    for (const FigureMark mark :
         {FigureMark::Unmet, FigureMark::Unanswered, FigureMark::Partial, FigureMark::Unknown, FigureMark::Met}) {
        if (found.contains(mark))
            return mark;
    }
    return FigureMark::Excluded;
}

void addSections(TrafficLights &lights, const Cohort &cohort)
{
    TrafficLights::Group group;
    for (const Section &section : cohort.checklist->sections) {
        group.columns.append({section.shortName.isEmpty() ? section.name : section.shortName});
        for (const Cohort::Unit &unit : cohort.units)
            group.columns.last().marks << leastFavourable(unit.sheet, section.id);
    }
    lights.groups << group;
    const bool isReporting = cohort.checklist->kind == ChecklistKind::Reporting;
    lights.key = {
        {FigureMark::Met, isReporting ? Tr::tr("All reported") : Tr::tr("All met")},
        {FigureMark::Partial, isReporting ? Tr::tr("Some partly reported") : Tr::tr("Some partly met")},
        {FigureMark::Unknown, Tr::tr("Some cannot be told")},
        {FigureMark::Unmet, isReporting ? Tr::tr("Some not reported, or conflicting") : Tr::tr("Some not met")},
        {FigureMark::Unanswered, Tr::tr("Not finished")}};
    lights.caption = Tr::tr("Each section is shown by its least favourable answer.");
}

void dropWhatNeverApplies(TrafficLights &lights)
{
    for (TrafficLights::Group &group : lights.groups)
        group.columns.removeIf([](const TrafficLights::Column &column) {
            return column.marks.count(FigureMark::Excluded) == column.marks.size();
        });
    lights.groups.removeIf([](const TrafficLights::Group &group) { return group.columns.isEmpty(); });
}

} // namespace

FigureMark markOf(const Row *row)
{
    if (row && !row->applies)
        return FigureMark::Excluded;
    return row && row->chosen ? markFor(row->chosen->meaning) : FigureMark::Unanswered;
}

TrafficLights trafficLights(const Cohort &cohort)
{
    if (!cohort.checklist)
        return {};
    TrafficLights lights{.showsJudgements = hasJudgements(*cohort.checklist)};
    lights.title =
        (lights.showsJudgements ? Tr::tr("%1: judgements for each study") : Tr::tr("%1: sections for each study"))
            .arg(cohort.checklist->name);
    for (const Cohort::Unit &unit : cohort.units)
        lights.rows << unit.label;
    (lights.showsJudgements ? addJudgements : addSections)(lights, cohort);
    lights.key.try_emplace(FigureMark::Excluded, Tr::tr("Not applicable"));
    dropWhatNeverApplies(lights);
    return lights;
}

ShareBars summaryBars(const Cohort &cohort)
{
    if (!cohort.checklist)
        return {};
    const TrafficLights lights = trafficLights(cohort);
    ShareBars figure{
        Tr::tr("%1: summary across studies").arg(cohort.checklist->name),
        (lights.caption + u' '
         + Tr::tr("Numbers are counts of the studies, or of their separately rated results, to which each applies."))
            .trimmed(),
        {},
        lights.key};
    for (const TrafficLights::Group &group : lights.groups) {
        figure.groups.append({group.name});
        for (const TrafficLights::Column &column : group.columns) {
            ShareBars::Bar bar{column.name, column.isOverall};
            for (qsizetype row = 0; row < column.marks.size(); ++row) {
                if (cohort.units.at(row).isCounted && column.marks.at(row) != FigureMark::Excluded) {
                    ++bar.counts[column.marks.at(row)];
                    ++bar.total;
                }
            }
            bar.tail = Tr::tr("n = %1").arg(bar.total);
            figure.groups.last().bars << bar;
        }
    }
    return figure;
}

} // namespace caveat
