#pragma once

#include <QHash>
#include <QStringView>

#include <array>
#include <vector>

namespace caveat::cues {

/// A word, a stem or a mark that some pattern names.
using Term = int;

/// Terms that every lexicon has. `Comma`, `Pause` and `Cited` belong to the word before them.
enum Mark : Term { Start, End, Number, Year, Decimal, Capitalised, InTitle, Comma, Pause, Cited, MarkCount };
inline constexpr std::array markNames{"^",     "$",      "#",      "#year",  "#decimal",
                                      "#name", "#title", "#comma", "#pause", "#citation"};

/// Places in a sentence, its start and end among them. Words beyond these are not searched.
inline constexpr int maxPlaces = 128;

struct Occurrence
{
    Term term = 0;
    int place = 0;
};

/// Splits text into words as `Lexicon::scan` does: runs of letters, numbers, "%" and "±".
QList<QStringView> wordsOf(QStringView text);

/// The words of a paper's title that say what it is about. They tell its outcome from other things that it defines.
class TitleWords
{
public:
    void add(QStringView word, bool isTelling);
    /// True of a word that begins as a telling one does, and of initials such as AKI for "acute kidney injury".
    bool contains(QStringView word) const;

private:
    QList<QStringView> m_beginnings;
    QString m_initials;
};

/// The words that patterns name. Case, accents and -ise or -ize make no difference.
class Lexicon
{
public:
    /// The word or its regular plural.
    Term addWord(QStringView word);
    /// Any word that begins so.
    Term addStem(QStringView stem);
    int termCount() const { return m_termCount; }

    /// Appends the terms of a sentence, and returns the number of its places.
    int scan(QStringView text, const TitleWords &title, std::vector<Occurrence> &found) const;

private:
    static constexpr Term none = -1;

    /// A node of the trie: the terms that end at this letter.
    struct Prefix
    {
        Term stem = none;
        Term word = none;
        std::vector<Term> singulars; ///< "analyses" is the plural of two words
    };

    Prefix &insert(QStringView word);
    void lookUp(QStringView word, int place, std::vector<Occurrence> &found) const;

    std::vector<Prefix> m_prefixes{1};
    QHash<quint64, int> m_next; ///< from a prefix and a letter to the longer prefix
    int m_termCount = MarkCount;
};

} // namespace caveat::cues
