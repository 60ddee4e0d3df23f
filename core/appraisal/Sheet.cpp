#include "core/appraisal/Sheet.h"

#include <cmath>

namespace caveat {
namespace {

void inherit(Row &row, const Row &study)
{
    // A judgement of the study was made on the study's answers, and says nothing of a result whose answers differ.
    if (!row.own.value.isNull() || !study.chosen || row.suggested != study.suggested)
        return;
    row.inherited = true;
    row.answer.value = study.answer.value;
    if (!row.own.severity)
        row.answer.severity = study.answer.severity;
    if (row.own.note.isEmpty())
        row.answer.note = study.answer.note;
    row.answer.quotes = withQuotes(study.answer.quotes, row.own.quotes);
}

} // namespace

std::optional<Meaning> Row::meaning() const
{
    if (!applies || !chosen || item->role != ItemRole::Question)
        return std::nullopt;
    return chosen->meaning;
}

std::optional<Severity> Row::defaultSeverity() const
{
    if (meaning() == Meaning::Unmet || meaning() == Meaning::Unknown)
        return item->severity;
    if (meaning() == Meaning::Partial)
        return item->severity == Severity::Critical ? Severity::Major : Severity::Minor;
    return std::nullopt;
}

std::optional<Severity> Row::severity() const
{
    return defaultSeverity() && answer.severity ? answer.severity->severity : defaultSeverity();
}

Progress &Progress::operator+=(const Progress &other)
{
    done += other.done;
    total += other.total;
    return *this;
}

Sheet::Sheet(const Paper &paper, const Appraisal &appraisal, ChecklistPtr checklist, ResultId result)
    : m_checklist(std::move(checklist)), m_appraisal(appraisal), m_result(result)
{
    const QList<Row> studyRows = result.isNull() ? QList<Row>() : Sheet(paper, appraisal, m_checklist).rows();
    const std::optional<Testing> testing = paper.results.valueOr(result).testing;

    // Conditions and rules refer only to earlier items, so one pass settles everything.
    m_rows.reserve(m_checklist->items.size());
    for (const Item &item : m_checklist->items) {
        Row row{.item = &item,
                .applies = holds(m_checklist->sections.at(item.section).when, paper.profile, testing)
                           && holds(item.when, paper.profile, testing),
                .own = paper.answers.valueOr({appraisal.id, item.id, result}),
                .suggested = suggestion(item)};
        row.answer = row.own;
        if (!result.isNull())
            inherit(row, studyRows.at(m_rows.size()));
        row.chosen = item.option(row.answer.value);
        m_rows << row;
    }
    if (const View *view = m_checklist->view(appraisal.view)) {
        for (Row &row : m_rows)
            row.applies = row.applies && view->items.contains(row.item->id);
    }
}

bool Sheet::holds(const Condition &condition, const Profile &profile, std::optional<Testing> testing) const
{
    return condition.allows(profile, testing) && std::ranges::all_of(condition.answers, [this](const auto &wanted) {
               const Row &earlier = *row(wanted.first);
               return earlier.applies && (!earlier.chosen || wanted.second.contains(earlier.chosen->id));
           });
}

const Option *Sheet::suggestion(const Item &judgement) const
{
    std::set<Meaning> found;
    bool open = false;
    for (const ItemId &id : judgement.from) {
        const Row &input = *row(id);
        if (!input.applies)
            continue;
        if (const Option *option = input.chosen ? input.chosen : input.suggested)
            found.insert(option->meaning);
        else
            open = true;
    }
    found.erase(Meaning::Excluded);
    if (found.contains(Meaning::Unmet))
        return judgement.firstMeaning(Meaning::Unmet);
    if (open || found.empty())
        return nullptr;
    return judgement.firstMeaning(found == std::set{Meaning::Met} ? Meaning::Met : Meaning::Unknown);
}

QString Sheet::name() const
{
    const View *view = m_checklist->view(m_appraisal.view);
    return view ? view->name : m_checklist->name;
}

const Row *Sheet::row(const ItemId &item) const
{
    const qsizetype index = m_checklist->itemIndex.value(item, -1);
    return index < 0 ? nullptr : &m_rows.at(index);
}

Tally Sheet::tally(std::optional<qsizetype> section) const
{
    Tally tally;
    for (const Row &row : m_rows) {
        const std::optional<Meaning> meaning = row.meaning();
        if ((section && row.item->section != section) || !row.applies || row.item->role != ItemRole::Question
            || meaning == Meaning::Excluded)
            continue;
        ++tally.applicable;
        tally.met += meaning == Meaning::Met;
        tally.partial += meaning == Meaning::Partial;
        tally.unmet += meaning == Meaning::Unmet;
        tally.unknown += meaning == Meaning::Unknown;
        const std::optional<Severity> flag = meaning == Meaning::Unknown ? std::nullopt : row.severity();
        tally.criticalFlags += flag == Severity::Critical;
        if (flag > tally.worstFlag)
            std::tie(tally.worstFlag, tally.worstFlags) = std::pair(flag, 0);
        tally.worstFlags += flag && flag == tally.worstFlag;
    }
    return tally;
}

Progress Sheet::progress(std::optional<qsizetype> section) const
{
    Progress progress;
    for (const Row &row : m_rows) {
        if (row.applies && (!section || row.item->section == section))
            progress += {row.chosen ? 1 : 0, 1};
    }
    return progress;
}

std::optional<Score> Sheet::score() const
{
    if (!m_checklist->scoring || !m_appraisal.view.isNull() || !progress().isFinished())
        return std::nullopt;

    // In whole millionths, so that a score on the edge of a category is rounded exactly.
    qint64 earned = 0;
    qint64 possible = 0;
    for (const Row &row : m_rows) {
        if (!row.meaning() || row.meaning() == Meaning::Excluded)
            continue;
        const qint64 weight = std::llround(row.item->weight * 1e6);
        possible += weight;
        earned += row.meaning() == Meaning::Met ? weight : 0;
    }
    if (possible == 0)
        return std::nullopt;

    const qint64 steps = std::llround(std::pow(10, m_checklist->scoring->decimals));
    const qint64 rounded = (2 * 100 * steps * earned + possible) / (2 * possible);
    Score score{static_cast<double>(rounded) / static_cast<double>(steps)};
    for (const Scoring::Category &category : m_checklist->scoring->categories) {
        if (score.value >= category.from)
            score.category = category.label;
    }
    return score;
}

QString Sheet::advice() const
{
    if (!m_checklist->advice || !progress().isFinished())
        return {};
    const Tally counts = tally();
    if (counts.answered() == 0)
        return {};
    const Advice &texts = *m_checklist->advice;
    if (counts.criticalFlags > 0)
        return texts.critical;
    if (counts.flags() > 0)
        return texts.flagged;
    return counts.unknown > 0 ? texts.open : texts.clear;
}

} // namespace caveat
