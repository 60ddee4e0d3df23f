#include "core/appraisal/Paper.h"

namespace caveat {

int Paper::latestRound() const
{
    int latest = 1;
    for (const Attachment &attachment : attachments.inOrder())
        latest = std::max(latest, attachment.id.round);
    return latest;
}

QList<Attachment> Paper::documents(int round) const
{
    QList<Attachment> listed = attachments.inOrder();
    listed.removeIf([round](const Attachment &attachment) { return attachment.id.round != round; });
    std::ranges::stable_sort(listed, {}, &Attachment::role);
    return listed;
}

QList<Appraisal> Paper::appraisalsOf(const ReviewId &review) const
{
    QList<Appraisal> listed = appraisals.inOrder();
    listed.removeIf([&](const Appraisal &appraisal) { return appraisal.id.review != review; });
    return listed;
}

bool hasQuote(const QList<Quote> &quotes, const Quote &quote)
{
    return std::ranges::any_of(quotes, [&](const Quote &held) {
        return held.document == quote.document && held.page == quote.page && held.text == quote.text
               && (!quote.text.isEmpty() || held.boxes == quote.boxes);
    });
}

QList<Quote> withQuotes(QList<Quote> quotes, const QList<Quote> &more)
{
    for (const Quote &quote : more) {
        if (!hasQuote(quotes, quote))
            quotes << quote;
    }
    return quotes;
}

} // namespace caveat
