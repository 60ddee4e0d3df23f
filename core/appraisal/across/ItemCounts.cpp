#include "core/appraisal/across/ItemCounts.h"

#include "core/appraisal/Wording.h"
#include "core/appraisal/across/Lights.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"

namespace caveat {
namespace {

QString outOf(int count, int total)
{
    return Tr::tr("%1 of %2").arg(count).arg(total);
}

FigureMark severityMark(Severity severity)
{
    return std::array{FigureMark::Minor, FigureMark::Major, FigureMark::Critical}.at(static_cast<size_t>(severity));
}

/// Items that ask the same thing are one finding.
QString findingKey(const Item &item)
{
    return item.finding.isNull() ? u'#' + item.id.text : item.finding.text;
}

QString findingKey(const Point &flag)
{
    return flag.remark ? u'"' + flag.remark->title.simplified().toCaseFolded() : findingKey(*flag.grounds.first().item);
}

QString findingName(const Checklist &checklist, const Item &item)
{
    QStringList labels;
    for (const Item &other : checklist.items) {
        if (&other == &item || (!item.finding.isNull() && other.finding == item.finding))
            labels << checklist.itemLabel(other);
    }
    return shortfall(labels.join(" / "_L1));
}

int flaggedIn(const ShareBars::Bar &bar)
{
    return std::accumulate(bar.counts.begin(), bar.counts.end(), 0,
                           [](int sum, const auto &count) { return sum + count.second; });
}

} // namespace

ShareBars adherence(const Cohort &cohort)
{
    if (!cohort.checklist)
        return {};
    const Checklist &checklist = *cohort.checklist;
    ShareBars figure{
        Tr::tr("%1: adherence to each item").arg(checklist.name),
        Tr::tr(
            "At the right: how many meet the item, of those for which it is answered. Studies to which an item does not apply are left out.")};
    std::map<FigureMark, QStringList> words;
    for (const Section &section : checklist.sections)
        figure.groups.append({section.name});
    for (const Item &item : checklist.items) {
        ShareBars::Bar bar{checklist.itemLabel(item)};
        for (const Cohort::Unit &unit : cohort.units) {
            const Row *row = unit.sheet.row(item.id);
            const FigureMark mark = markOf(row);
            if (item.role != ItemRole::Question || !unit.isCounted || mark == FigureMark::Excluded)
                continue;
            ++bar.counts[mark];
            ++bar.total;
            if (mark != FigureMark::Unanswered && !words[mark].contains(row->chosen->label))
                words[mark] << row->chosen->label;
        }
        const auto count = [&bar](FigureMark mark) { return bar.counts.contains(mark) ? bar.counts.at(mark) : 0; };
        if (const int answered = bar.total - count(FigureMark::Unanswered); answered > 0)
            bar.tail = outOf(count(FigureMark::Met), answered);
        if (bar.total > 0)
            figure.groups[item.section].bars << bar;
    }
    figure.groups.removeIf([](const ShareBars::Group &group) { return group.bars.isEmpty(); });
    for (const auto &[mark, labels] : words)
        figure.key[mark] = labels.join(" / "_L1);
    figure.key[FigureMark::Unanswered] = Tr::tr("Not answered yet");
    return figure;
}

ShareBars commonestFlags(const Cohort &cohort, qsizetype most)
{
    if (!cohort.checklist)
        return {};
    std::map<QString, ShareBars::Bar> findings;
    for (const Summary &summary : cohort.summaries) {
        std::set<QString> answered;
        for (const Sheet &sheet : summary.sheets + summary.resultSheets) {
            for (const Row &row : sheet.rows()) {
                const QString key = findingKey(*row.item);
                if (!row.meaning() || row.meaning() == Meaning::Excluded || !answered.insert(key).second)
                    continue;
                if (ShareBars::Bar &bar = findings[key]; ++bar.total == 1)
                    bar.name = findingName(sheet.checklist(), *row.item);
            }
        }
        // The most severe come first, so a paper counts once, at its worst.
        std::set<QString> flagged;
        for (const Point &flag : summary.flags) {
            const ShareBars::Bar ofRemark{.name = headline(flag), .total = static_cast<int>(cohort.summaries.size())};
            if (flagged.insert(findingKey(flag)).second)
                ++findings.try_emplace(findingKey(flag), ofRemark).first->second.counts[severityMark(flag.severity)];
        }
    }

    QList<ShareBars::Bar> bars;
    for (auto &[key, bar] : findings) {
        bar.tail = outOf(flaggedIn(bar), bar.total);
        if (!bar.counts.empty())
            bars << bar;
    }
    std::ranges::stable_sort(bars, std::greater(), flaggedIn);
    ShareBars figure{
        Tr::tr("%1: the commonest flags").arg(cohort.checklist->name),
        Tr::tr(
            "Papers with a flag, of those in which the point was answered. A flag of the reviewer's own is out of all the papers.")};
    if (!bars.isEmpty())
        figure.groups.append({{}, bars.mid(0, most)});
    for (const Severity severity : {Severity::Critical, Severity::Major, Severity::Minor})
        figure.key[severityMark(severity)] = label(severity);
    return figure;
}

} // namespace caveat
