#include "core/appraisal/Comments.h"

#include "core/appraisal/Wording.h"
#include "core/base/Tr.h"

namespace caveat {

QString quotedWithPlace(const Quote &quote, const Paper &paper)
{
    const QString place = placeOf(quote, paper);
    if (isArea(quote))
        return Tr::tr("See %1").arg(place);
    return place.isEmpty() ? Tr::tr("“%1”").arg(quote.text) : Tr::tr("“%1” (%2)").arg(quote.text, place);
}

bool isOnPage(const Remark &remark)
{
    // A flag with working was raised by a check of the numbers.
    return remark.kind != RemarkKind::Strength && !remark.quotes.isEmpty() && remark.working.isEmpty();
}

QList<Remark> commentsOf(const Paper &paper, const ReviewId &review)
{
    QList<Remark> comments = paper.remarks.inOrder();
    comments.removeIf([&](const Remark &remark) { return remark.review != review || !isOnPage(remark); });
    std::ranges::sort(comments, {}, [&](const Remark &comment) {
        const Quote &quote = comment.quotes.first();
        return std::tuple(paper.attachments.valueOr({review.round, quote.document}).position, quote.page,
                          quote.boxes.value(0).rect.top(), comment.position);
    });
    return comments;
}

Remark newComment(const Paper &paper, const ReviewId &review, const Quote &quote)
{
    return {.id = RemarkId::create(),
            .review = review,
            .kind = RemarkKind::Comment,
            .quotes = {quote},
            .position = paper.remarks.nextPosition()};
}

Remark withSeverity(Remark comment, std::optional<Severity> severity, const Paper &paper)
{
    comment.kind = severity ? RemarkKind::Flag : RemarkKind::Comment;
    comment.severity = severity.value_or(comment.severity);
    if (severity && comment.title.isEmpty()) {
        const QString place = placeOf(comment.quotes.value(0), paper);
        comment.title = place.isEmpty() ? Tr::tr("Comment on a passage") : Tr::tr("Comment on %1").arg(place);
    }
    return comment;
}

} // namespace caveat
