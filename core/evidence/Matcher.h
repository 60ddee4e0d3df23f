#pragma once

#include "core/evidence/Patterns.h"

#include <bitset>

namespace caveat::cues {

/// A set of places in one sentence.
using Places = std::bitset<maxPlaces>;

/// Matches patterns against sentences. One pass over a batch rules out, for all its sentences at once, the patterns
/// whose words they lack; only the few that remain are checked for order and distance. For use on one thread.
class Matcher
{
public:
    static constexpr qsizetype batchSize = 64;

    explicit Matcher(const Patterns &patterns);

    /// Gives `#title` its meaning: the words of `title`, which must outlive the matcher, but for those `filler`
    /// matches.
    void setTitle(QStringView title, Pattern filler);
    /// Takes up to `batchSize` sentences.
    void load(const QList<QStringView> &sentences);
    /// Turns to a sentence of the batch.
    void select(qsizetype sentence);

    /// The last word of each match in the selected sentence. With AND, of the first part.
    Places find(Pattern pattern) const { return isPossible(pattern) ? advance(pattern, m_everywhere) >> 1 : Places(); }
    bool holds(Pattern pattern) const { return isPossible(pattern) && advance(pattern, m_everywhere).any(); }
    int wordCount() const { return m_scans[m_selected].places - 2; }

private:
    /// A bit for each sentence of the batch.
    using Sentences = quint64;

    struct Scan
    {
        std::vector<Occurrence> occurrences;
        int places = 0;
    };

    bool isPossible(Pattern pattern) const { return (m_possible[pattern] >> m_selected & 1U) != 0; }
    Sentences possibleIn(const PatternNode &node) const;
    /// The places that follow a match which begins at one of `starts`.
    Places advance(Pattern pattern, Places starts) const;

    const Patterns &m_patterns;
    TitleWords m_title;
    std::array<Scan, batchSize> m_scans;
    std::vector<Sentences> m_sentencesOfTerm;
    std::vector<Sentences> m_possible;
    std::vector<Places> m_placesOfTerm;
    qsizetype m_selected = 0;
    Places m_everywhere;
};

} // namespace caveat::cues
