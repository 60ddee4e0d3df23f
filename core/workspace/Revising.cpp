#include "core/workspace/Revising.h"

#include "core/base/Background.h"
#include "core/base/Tr.h"
#include "core/workspace/StoredDocuments.h"

namespace caveat {
namespace {

QList<NewTopic> newTopics(const QList<Document> &older, const QList<Document> &newer)
{
    const Evidence before = findEvidence(older);
    const Evidence now = findEvidence(newer);
    QList<NewTopic> found;
    QList<Quote> quotes;
    for (const Topic &topic : allTopics()) {
        const TopicStatus was = before.value(topic.id).status;
        const TopicEvidence evidence = now.value(topic.id);
        if (evidence.status == TopicStatus::Stated && (was == TopicStatus::NotFound || was == TopicStatus::Denied)) {
            found << NewTopic{topic.id, evidence.passages.value(0)};
            quotes << found.last().passage.quote;
        }
    }
    // Another layout can bring an old sentence to the search's notice, and that is nothing new.
    const QList<TracedQuote> backwards = traceQuotes(quotes, newer, older);
    for (qsizetype i = found.size() - 1; i >= 0; --i) {
        if (backwards[i].fate == QuoteFate::Unchanged)
            found.removeAt(i);
    }
    return found;
}

/// The last round before `round` that had the quote's document.
Attachment sourceOf(const Quote &quote, const Paper &paper, int round)
{
    for (int earlier = round - 1; earlier >= 1; --earlier) {
        if (const Attachment *attachment = paper.attachments.find({earlier, quote.document}))
            return *attachment;
    }
    return {{round - 1, quote.document}};
}

qsizetype supplementsIn(const Paper &paper, int round)
{
    return std::ranges::count(paper.documents(round), DocumentRole::Supplement, &Attachment::role);
}

RoundComparison compared(const Paper &paper, const QList<StoredDocuments> &rounds, const QList<Quote> &quotes,
                         TopicSearch search)
{
    const int round = int(rounds.size());
    const QList<Document> revised = rounds.last().read();
    RoundComparison comparison{.lacksSupplements =
                                   supplementsIn(paper, round) == 0 && supplementsIn(paper, round - 1) > 0};
    for (qsizetype i = 0; i < revised.size(); ++i) {
        if (!revised[i].hasText)
            comparison.unsearched << paper.documents(round).at(i).name;
    }
    for (int earlier = 1; earlier < round; ++earlier) {
        const QList<Document> documents = rounds.at(earlier - 1).read();
        QList<Quote> own = quotes;
        own.removeIf([&](const Quote &quote) { return sourceOf(quote, paper, round).id.round != earlier; });
        for (TracedQuote traced : traceQuotes(own, documents, revised)) {
            // Its supplement may just not have been attached yet.
            if (traced.fate != QuoteFate::Unchanged
                && sourceOf(traced.quote, paper, round).role == DocumentRole::Supplement
                && supplementsIn(paper, round) < supplementsIn(paper, earlier)
                && (traced.fate == QuoteFate::Gone || supplementsIn(paper, round) == 0))
                traced = {.quote = traced.quote, .was = traced.was};
            comparison.quotes << traced;
        }
        if (earlier == round - 1 && search == TopicSearch::On)
            comparison.topics = newTopics(documents, revised);
    }
    return comparison;
}

} // namespace

Expected<> attachRevision(Workspace &workspace, const PaperId &paper, const SourceFile &file)
{
    workspace.turnToRound(paper, workspace.listed(paper).latestRound());
    const Paper &whole = workspace.paper(paper);
    const ReviewId last = workspace.review(paper);
    if (whole.attachments.isEmpty() && whole.appraisalsOf(last).isEmpty())
        return failure(Tr::tr("This paper has no manuscript and no appraisal yet, so %1 cannot be a revision of it. "
                              "Attach it as an ordinary file.")
                           .arg(file.name));
    for (const Attachment &held : whole.attachments.inOrder()) {
        if (held.id.document == file.hash)
            return failure(Tr::tr("%1 is the same file as %2 in round %3, so it is not a revision.")
                               .arg(file.name, held.name, QString::number(held.id.round)));
    }
    const Attachment text{
        {last.round + 1, file.hash}, file.name, file.format, DocumentRole::Main, whole.attachments.nextPosition()};
    Edit step{.description = Tr::tr("attach revised manuscript"), .changes = {{paper, text}}, .documents = {file}};
    for (Appraisal appraisal : whole.appraisalsOf(last)) {
        appraisal.id.review.round = text.id.round;
        step.changes.append({paper, appraisal});
    }
    workspace.edit(step);
    return {};
}

QFuture<RoundComparison> compareRounds(Workspace &workspace, const PaperId &paper, const QList<Quote> &quotes,
                                       TopicSearch search)
{
    const Paper &whole = workspace.paper(paper);
    QList<StoredDocuments> rounds;
    for (int round = 1; round <= workspace.review(paper).round; ++round)
        rounds << StoredDocuments(workspace, whole.documents(round));
    return inBackground(compared, whole, rounds, quotes, search);
}

} // namespace caveat
