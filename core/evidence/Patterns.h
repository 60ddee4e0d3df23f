#pragma once

#include "core/base/Expected.h"
#include "core/evidence/Lexicon.h"

namespace caveat::cues {

/// An index into `Patterns::nodes`.
using Pattern = int;

struct PatternNode
{
    enum class Kind {
        Word,     ///< `value` is the term
        Gap,      ///< up to `value` words of any kind
        Sequence, ///< the parts, one after another
        Choice,   ///< any of the parts
        Optional, ///< the part, or nothing
        Other,    ///< one word at which the part does not end
        All,      ///< the first part, if the others hold anywhere in the sentence
        Absent,   ///< holds if the part is nowhere in the sentence
    };

    Kind kind = Kind::Word;
    int value = 0;
    std::vector<Pattern> parts;
};

/// Search patterns, compiled together so that they share words and lists. docs/evidence.md gives the syntax.
class Patterns
{
public:
    /// `lists` gives the phrases that each `@name` stands for.
    explicit Patterns(QHash<QString, QString> lists = {});

    Expected<Pattern> add(QStringView text);

    /// Each node comes after its parts.
    const std::vector<PatternNode> &nodes() const { return m_nodes; }
    const Lexicon &lexicon() const { return m_lexicon; }

private:
    class Parser;

    Lexicon m_lexicon;
    std::vector<PatternNode> m_nodes;
    QHash<QString, QString> m_lists;
    QHash<QString, Pattern> m_compiled; ///< words and lists, as written
};

} // namespace caveat::cues
