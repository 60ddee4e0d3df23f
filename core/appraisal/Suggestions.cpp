#include "core/appraisal/Suggestions.h"

#include "core/appraisal/Paper.h"

namespace caveat {

QList<Suggestion> suggestionsFor(const Item &item, const Evidence &evidence)
{
    QList<Suggestion> suggestions;
    QList<Quote> offered;
    for (const TopicId &topic : item.topics) {
        const TopicEvidence found = evidence.value(topic);
        for (const Passage &passage : found.passages) {
            if (hasQuote(offered, passage.quote))
                continue;
            offered << passage.quote;
            suggestions.append({topic, passage});
            if (topic != item.topics.first())
                break;
        }
    }
    return suggestions;
}

} // namespace caveat
