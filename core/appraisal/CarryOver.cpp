#include "core/appraisal/CarryOver.h"

namespace caveat {
namespace {

enum class Kinship { SameFinding, SameMainTopic, SharedTopic, None };

Kinship kinship(const Item &a, const Item &b)
{
    if (&a == &b)
        return Kinship::None;
    if (!a.finding.isNull() && a.finding == b.finding)
        return Kinship::SameFinding;
    if (std::ranges::find_first_of(a.topics, b.topics) == a.topics.end())
        return Kinship::None;
    return a.topics.first() == b.topics.first() ? Kinship::SameMainTopic : Kinship::SharedTopic;
}

} // namespace

bool contradicts(const GivenAnswer &a, const GivenAnswer &b)
{
    if (!a.option || !b.option || kinship(*a.item, *b.item) != Kinship::SameFinding)
        return false;
    const auto &[met, unmet] = a.option->meaning == Meaning::Met ? std::tie(a, b) : std::tie(b, a);
    if (met.option->meaning != Meaning::Met || unmet.option->meaning != Meaning::Unmet)
        return false;
    return met.checklist->kind != ChecklistKind::Reporting || unmet.checklist->kind == ChecklistKind::Reporting;
}

CarryOver carryOver(const QList<Sheet> &sheets, const Sheet &current, const Row &row)
{
    CarryOver offered;
    const GivenAnswer mine{&current.checklist(), row.item, row.chosen};
    for (const Kinship wanted : {Kinship::SameFinding, Kinship::SameMainTopic, Kinship::SharedTopic}) {
        for (const Sheet &sheet : sheets) {
            const bool elsewhere = sheet.checklist().id != current.checklist().id;
            for (const Row &other : sheet.rows()) {
                if (!other.applies || kinship(*row.item, *other.item) != wanted)
                    continue;
                offered.quotes = withQuotes(offered.quotes, other.answer.quotes);
                const GivenAnswer given{&sheet.checklist(), other.item, other.chosen};
                const bool same = wanted == Kinship::SameFinding;
                if (other.meaning() && (same || (elsewhere && wanted == Kinship::SameMainTopic)))
                    offered.answers.append({given, other.own.id, other.answer.note, contradicts(mine, given)});
            }
        }
    }
    offered.quotes.removeIf([&](const Quote &quote) { return hasQuote(row.answer.quotes, quote); });
    return offered;
}

} // namespace caveat
