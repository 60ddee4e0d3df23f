#include "core/evidence/Matcher.h"

#include <algorithm>

namespace caveat::cues {

Matcher::Matcher(const Patterns &patterns)
    : m_patterns(patterns),
      m_sentencesOfTerm(patterns.lexicon().termCount()),
      m_possible(patterns.nodes().size()),
      m_placesOfTerm(patterns.lexicon().termCount())
{
}

void Matcher::setTitle(QStringView title, Pattern filler)
{
    load({title});
    select(0);
    const Places fillers = find(filler);
    const QList<QStringView> words = wordsOf(title).mid(0, wordCount());
    m_title = {};
    for (qsizetype i = 0; i < words.size(); ++i)
        m_title.add(words[i], !fillers[i + 1]);
}

void Matcher::load(const QList<QStringView> &sentences)
{
    std::ranges::fill(m_sentencesOfTerm, 0);
    for (qsizetype i = 0; i < sentences.size(); ++i) {
        Scan &scan = m_scans.at(i);
        scan.occurrences.clear();
        scan.places = m_patterns.lexicon().scan(sentences[i], m_title, scan.occurrences);
        for (const Occurrence &occurrence : scan.occurrences)
            m_sentencesOfTerm[occurrence.term] |= Sentences{1} << i;
    }
    std::ranges::transform(m_patterns.nodes(), m_possible.begin(),
                           [this](const PatternNode &node) { return possibleIn(node); });
}

Matcher::Sentences Matcher::possibleIn(const PatternNode &node) const
{
    using enum PatternNode::Kind;
    if (node.kind == Word)
        return m_sentencesOfTerm[node.value];
    Sentences sentences = node.kind == Choice ? 0 : ~Sentences{0};
    if (node.kind == Choice) {
        for (const Pattern part : node.parts)
            sentences |= m_possible[part];
    } else if (node.kind == Sequence || node.kind == All) {
        for (const Pattern part : node.parts)
            sentences &= m_possible[part];
    }
    return sentences;
}

void Matcher::select(qsizetype sentence)
{
    m_selected = sentence;
    const Scan &scan = m_scans.at(sentence);
    // The places of other terms are stale, but `isPossible` keeps them from being read.
    for (const Occurrence &occurrence : scan.occurrences)
        m_placesOfTerm[occurrence.term].reset();
    for (const Occurrence &occurrence : scan.occurrences)
        m_placesOfTerm[occurrence.term].set(occurrence.place);
    m_everywhere = ~Places() >> (maxPlaces - scan.places);
}

Places Matcher::advance(Pattern pattern, Places starts) const
{
    using enum PatternNode::Kind;
    if (!isPossible(pattern))
        return {};
    const PatternNode &node = m_patterns.nodes()[pattern];
    switch (node.kind) {
    case Word:
        return (starts & m_placesOfTerm[node.value]) << 1;
    case Gap:
        for (int i = 0; i < node.value; ++i)
            starts |= (starts & m_everywhere) << 1;
        return starts;
    case Sequence:
        for (auto part = node.parts.begin(); part != node.parts.end() && starts.any(); ++part)
            starts = advance(*part, starts);
        return starts;
    case Choice: {
        Places ends;
        for (const Pattern part : node.parts) {
            if (isPossible(part))
                ends |= advance(part, starts);
        }
        return ends;
    }
    case Optional:
        return starts | advance(node.parts.front(), starts);
    case Other:
        return (starts & m_everywhere) << 1 & ~advance(node.parts.front(), m_everywhere);
    case All: {
        const Places ends = advance(node.parts.front(), starts);
        const auto isMet = [this](Pattern part) { return holds(part); };
        return ends.any() && std::all_of(node.parts.begin() + 1, node.parts.end(), isMet) ? ends : Places();
    }
    case Absent:
        return holds(node.parts.front()) ? Places() : starts;
    }
    return {};
}

} // namespace caveat::cues
