#include "core/evidence/Evidence.h"

#include "core/base/Tr.h"
#include "core/evidence/Candidates.h"

#include <QSet>

#include <algorithm>

namespace caveat {
namespace {

using cues::Candidate;

constexpr double enoughToShow = 4;
constexpr double enoughToState = 5;
/// Higher, since a wrong denial is unfair to the authors.
constexpr double enoughToDeny = 6;
/// A statement this clear stands, even if the paper also calls for more of the same or denies a part of it.
constexpr double enoughToOutweighDenial = 8;
constexpr qsizetype mostPassages = 3;
constexpr qsizetype mostConsidered = 12;
constexpr double repeatedWordsShare = 0.7;

double bestScore(const QList<Candidate> &candidates, bool denies)
{
    const auto best = std::ranges::find(candidates, denies, &Candidate::denies);
    return best == candidates.end() ? 0 : best->score;
}

TopicStatus statusOf(const QList<Candidate> &candidates)
{
    const double stated = bestScore(candidates, false);
    const double denied = bestScore(candidates, true);
    if (denied >= enoughToDeny && stated < std::min(denied, enoughToOutweighDenial))
        return TopicStatus::Denied;
    return stated >= enoughToState ? TopicStatus::Stated : TopicStatus::NotFound;
}

Passage passageOf(const Candidate &candidate, const Document &document)
{
    const Sentence &sentence = document.sentences[candidate.sentence];
    Passage passage{document.quote(candidate.sentence), sentence.section, sentence.heading, candidate.denies};
    if (candidate.document > 0)
        passage.section = SectionKind::Supplement;
    const qsizetype next = candidate.sentence + 1;
    if (candidate.leadsIn && next < document.sentences.size() && document.sentences[next].role == sentence.role
        && document.sentences[next].heading == sentence.heading) {
        const Quote sequel = document.quote(next);
        passage.quote.text += u' ' + sequel.text;
        passage.quote.after = sequel.after;
        passage.quote.boxes += sequel.boxes;
    }
    return passage;
}

/// Abstracts and captions often say again what the text says, and a second passage should add something.
bool repeats(const Passage &passage, const Passage &earlier)
{
    const auto vocabulary = [](const Passage &of) {
        const QList<QStringView> words = cues::wordsOf(of.quote.text);
        return QSet<QStringView>(words.begin(), words.end());
    };
    const QSet<QStringView> words = vocabulary(passage);
    return passage.denies == earlier.denies
           && double((words & vocabulary(earlier)).size()) >= repeatedWordsShare * double(words.size());
}

TopicEvidence evidenceFrom(QList<Candidate> candidates, const QList<Document> &documents)
{
    TopicEvidence evidence{statusOf(candidates)};
    if (evidence.status == TopicStatus::NotFound)
        return evidence;

    // Passages that bear out the status lead. One that firmly says otherwise takes the last place.
    const bool denied = evidence.status == TopicStatus::Denied;
    const auto disagrees = [&](const Candidate &candidate) { return candidate.denies != denied; };
    const auto firstContrary = std::ranges::find_if(candidates, disagrees);
    const Candidate contrary = firstContrary == candidates.end() ? Candidate() : *firstContrary;
    const bool isContested = contrary.score >= enoughToDeny;
    candidates.removeIf(disagrees);
    const qsizetype agreeing = std::min(candidates.size(), mostConsidered);
    const qsizetype room = mostPassages - (isContested ? 1 : 0);

    for (qsizetype i = 0; i < agreeing && candidates[i].score >= enoughToShow && evidence.passages.size() < room; ++i) {
        const Passage passage = passageOf(candidates[i], documents[candidates[i].document]);
        if (std::ranges::none_of(evidence.passages, [&](const Passage &earlier) { return repeats(passage, earlier); }))
            evidence.passages << passage;
    }
    if (isContested)
        evidence.passages << passageOf(contrary, documents[contrary.document]);
    return evidence;
}

} // namespace

Evidence findEvidence(const QList<Document> &documents)
{
    return findEvidence(documents, builtInCueBook());
}

Evidence findEvidence(const QList<Document> &documents, const CueBook &book)
{
    const QList<QList<Candidate>> candidates = cues::findCandidates(documents, book);
    // With the main text a scan, silence in a supplement says nothing about the paper.
    const bool isSearchable = !documents.isEmpty() && documents.first().hasText;
    Evidence evidence;
    for (qsizetype i = 0; i < book.topics.size(); ++i) {
        TopicEvidence &found = evidence[book.topics[i].id] = evidenceFrom(candidates[i], documents);
        if (found.status == TopicStatus::NotFound && !isSearchable)
            found.status = TopicStatus::NoText;
    }
    return evidence;
}

QString sectionName(SectionKind section)
{
    switch (section) {
    case SectionKind::Front:
        return Tr::tr("Title page");
    case SectionKind::Abstract:
        return Tr::tr("Abstract");
    case SectionKind::Introduction:
        return Tr::tr("Introduction");
    case SectionKind::Methods:
        return Tr::tr("Methods");
    case SectionKind::Results:
        return Tr::tr("Results");
    case SectionKind::Discussion:
        return Tr::tr("Discussion");
    case SectionKind::Conclusion:
        return Tr::tr("Conclusion");
    case SectionKind::Statements:
        return Tr::tr("Statements");
    case SectionKind::References:
        return Tr::tr("References");
    case SectionKind::Supplement:
        return Tr::tr("Supplement");
    case SectionKind::Unknown:
        break;
    }
    return Tr::tr("Text");
}

QString placeOf(const Passage &passage)
{
    const QString section = sectionName(passage.section);
    return passage.quote.page ? Tr::tr("%1, page %2").arg(section, QString::number(*passage.quote.page)) : section;
}

} // namespace caveat
