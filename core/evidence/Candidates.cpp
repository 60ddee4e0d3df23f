#include "core/evidence/Candidates.h"

#include "core/evidence/Stance.h"

#include <algorithm>

namespace caveat::cues {
namespace {

// All in the points that cues are weighted in.
constexpr double lesserCueShare = 0.15;
constexpr double mostFromLesserCues = 1.5;
constexpr double otherWorkPenalty = 4;
constexpr double mixedWorkPenalty = 1;
constexpr double ownWorkSectionShare = 0.5;
constexpr double neighbourShare = 0.08;
constexpr double tellingHeading = 2;
constexpr double tablePenalty = 2.5;
constexpr double captionPenalty = 0.5;
constexpr double fragmentPenalty = 2;
constexpr double penaltyPerWord = 0.05; // past `mostWords`: a long sentence matches cues by chance
constexpr int fewestWords = 4;
constexpr int mostWords = 42;

/// The cues that a sentence matches. They overlap, so all but the strongest count for little.
class Tally
{
public:
    void add(const Cue &cue, double weight)
    {
        m_sum += std::max(weight, 0.0);
        if (weight > m_most) {
            m_most = weight;
            m_strongest = &cue;
        }
    }

    const Cue *strongest() const { return m_strongest; }
    double most() const { return m_most; }
    double points() const { return m_most + std::min((m_sum - m_most) * lesserCueShare, mostFromLesserCues); }

private:
    const Cue *m_strongest = nullptr;
    double m_most = 0;
    double m_sum = 0;
};

double pointsFor(const QList<Cue> &hints, const Matcher &matcher)
{
    double points = 0;
    for (const Cue &hint : hints)
        points += matcher.holds(hint.pattern) ? hint.weight : 0;
    return points;
}

double pointsFor(TextRole role, int words)
{
    double points = words < fewestWords ? -fragmentPenalty : 0;
    points -= std::clamp((words - mostWords) * penaltyPerWord, 0.0, fragmentPenalty);
    if (role != TextRole::Body)
        points -= role == TextRole::Table ? tablePenalty : captionPenalty;
    return points;
}

/// A sentence on cited work is seldom about this study, unless it also speaks of that.
double pointsFor(const Stance &stance)
{
    if (!stance.otherWork)
        return 0;
    return stance.ownWork ? -mixedWorkPenalty : -otherWorkPenalty;
}

/// Hands each text to `visit`, by its index, with the matcher turned to it.
template <typename Visit>
void forEachText(Matcher &matcher, const QList<QStringView> &texts, Visit visit)
{
    for (qsizetype first = 0; first < texts.size(); first += Matcher::batchSize) {
        const QList<QStringView> batch = texts.mid(first, Matcher::batchSize);
        matcher.load(batch);
        for (qsizetype i = 0; i < batch.size(); ++i) {
            matcher.select(i);
            visit(first + i);
        }
    }
}

class CandidateSearch
{
public:
    explicit CandidateSearch(const CueBook &book) : m_book(book), m_matcher(book.patterns), m_found(book.cues.size()) {}

    void search(const Document &document, qsizetype index)
    {
        if (index == 0)
            m_matcher.setTitle(document.citation.title, m_book.grammar.titleFiller);
        readHeadings(document);
        QList<QStringView> texts;
        for (const Sentence &sentence : document.sentences)
            texts << sentence.text;
        const QString *lastHeading = nullptr;
        forEachText(m_matcher, texts, [&](qsizetype i) {
            const Sentence &sentence = document.sentences[i];
            if (sentence.role == TextRole::Heading || sentence.section == SectionKind::References)
                return;
            const bool isBody = sentence.role == TextRole::Body;
            weigh(sentence, {.document = index, .sentence = i},
                  isBody && (!lastHeading || *lastHeading != sentence.heading));
            if (isBody)
                lastHeading = &sentence.heading;
        });
    }

    QList<QList<Candidate>> takeFound() { return std::move(m_found); }

private:
    /// For each topic, its strongest cue in a heading, if any.
    using HeadingCues = QList<const Cue *>;

    void readHeadings(const Document &document)
    {
        QList<QStringView> headings;
        for (const Sentence &sentence : document.sentences) {
            if (headings.isEmpty() || headings.last() != sentence.heading)
                headings << sentence.heading;
        }
        forEachText(m_matcher, headings, [&](qsizetype i) {
            HeadingCues cues;
            for (const TopicCues &topic : m_book.cues) {
                const Cue *strongest = nullptr;
                for (const Cue &cue : topic.headings) {
                    if (m_matcher.holds(cue.pattern) && (!strongest || cue.weight > strongest->weight))
                        strongest = &cue;
                }
                cues << strongest;
            }
            m_headings.insert(headings[i], cues);
        });
    }

    void weigh(const Sentence &sentence, Candidate candidate, bool opensHeading)
    {
        const Grammar &grammar = m_book.grammar;
        const Stance stance = stanceOf(m_matcher, grammar);
        const HeadingCues headings = m_headings.value(sentence.heading);
        const SectionKind section = candidate.document > 0 ? SectionKind::Supplement : sentence.section;
        const double common = pointsFor(sentence.role, m_matcher.wordCount()) + pointsFor(stance);
        double asStatement = pointsFor(grammar.hints, m_matcher);
        if (!stance.ownWork && (sentence.cites || m_matcher.holds(grammar.citation)))
            asStatement += grammar.citingSections.at(size_t(section));
        candidate.leadsIn = m_matcher.holds(grammar.leadIn);

        for (qsizetype t = 0; t < m_book.cues.size(); ++t) {
            const TopicCues &topic = m_book.cues[t];
            auto [stated, denied] = tally(topic, stance, section);
            // What opens "Data availability" is about that, whatever its words.
            if (opensHeading && headings[t] && headings[t]->weight >= tellingHeading)
                stated.add(*headings[t], headings[t]->weight);
            candidate.denies = denied.strongest() && denied.most() >= stated.most();
            const Tally &winner = candidate.denies ? denied : stated;
            candidate.cue = winner.strongest();
            if (!candidate.cue)
                continue;
            double forSection = (candidate.denies ? grammar.denialSections : topic.sections).at(size_t(section));
            if (forSection < 0 && stance.ownWork)
                forSection *= ownWorkSectionShare;
            candidate.score = winner.points() + common + forSection + (candidate.denies ? 0 : asStatement)
                              + pointsFor(topic.hints, m_matcher) + (headings[t] ? headings[t]->weight : 0);
            m_found[t] << candidate;
        }
    }

    /// The cues that state a topic, and those that deny it.
    std::pair<Tally, Tally> tally(const TopicCues &topic, const Stance &stance, SectionKind section) const
    {
        Tally stated;
        Tally denied;
        const auto denyIfUndone = [&](const Cue &cue, Places places) {
            if ((places & stance.negated).any())
                denied.add(cue, cue.weight);
            else if ((places & stance.future).any())
                denied.add(cue, cue.weight + m_book.grammar.futureSections.at(size_t(section)));
        };
        for (const Cue &denial : topic.denials) {
            if (m_matcher.holds(denial.pattern))
                denied.add(denial, denial.weight);
        }
        for (const Cue &gap : topic.gaps)
            denyIfUndone(gap, m_matcher.find(gap.pattern));
        for (const Cue &cue : topic.cues) {
            const Places places = m_matcher.find(cue.pattern);
            if (places.none())
                continue;
            if (topic.negation == Negation::Counts
                || (places & ~(stance.negated | stance.future | stance.setAside)).any())
                stated.add(cue, cue.weight);
            else if (topic.negation == Negation::Denies)
                denyIfUndone(cue, places);
        }
        return {stated, denied};
    }

    const CueBook &m_book;
    Matcher m_matcher;
    QHash<QStringView, HeadingCues> m_headings;
    QList<QList<Candidate>> m_found;
};

/// A topic that is truly discussed tends to take more than one sentence. The candidates are in reading order.
void addNeighboursSupport(QList<Candidate> &candidates)
{
    const QList<Candidate> alone = candidates;
    for (qsizetype i = 0; i < alone.size(); ++i) {
        double most = 0;
        for (const qsizetype j : {i - 1, i + 1}) {
            if (j >= 0 && j < alone.size() && alone[j].document == alone[i].document
                && alone[j].denies == alone[i].denies && std::abs(alone[j].sentence - alone[i].sentence) <= 2)
                most = std::max(most, alone[j].score);
        }
        candidates[i].score += most * neighbourShare;
    }
}

} // namespace

QList<QList<Candidate>> findCandidates(const QList<Document> &documents, const CueBook &book)
{
    CandidateSearch search(book);
    for (qsizetype i = 0; i < documents.size(); ++i)
        search.search(documents[i], i);
    QList<QList<Candidate>> found = search.takeFound();
    for (QList<Candidate> &candidates : found) {
        addNeighboursSupport(candidates);
        std::ranges::sort(candidates, {},
                          [](const Candidate &c) { return std::tuple(-c.score, c.document, c.sentence); });
    }
    return found;
}

} // namespace caveat::cues
