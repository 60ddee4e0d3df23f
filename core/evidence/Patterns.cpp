#include "core/evidence/Patterns.h"

#include "core/base/Tr.h"

#include <algorithm>

namespace caveat::cues {

/// Recursive descent. After an error it consumes nothing more, and what it has built is never used.
class Patterns::Parser
{
public:
    Parser(Patterns &patterns, QStringView text, int depth) : m_patterns(patterns), m_rest(text), m_depth(depth) {}

    Expected<Pattern> wholeQuery() { return finished(query()); }

private:
    using Kind = PatternNode::Kind;
    static constexpr int maxDepth = 16;
    static constexpr int maxGap = 40;

    Expected<Pattern> finished(Pattern pattern)
    {
        if (!m_rest.isEmpty())
            fail(Tr::tr("“%1” is out of place.").arg(m_rest.left(30)));
        if (!m_error.isEmpty())
            return failure(m_error);
        return pattern;
    }

    Pattern query()
    {
        std::vector<Pattern> parts{phrases()};
        while (atOperator()) {
            const bool wanted = m_rest.startsWith(u"AND");
            m_rest = m_rest.sliced(3);
            const Pattern part = phrases();
            parts.push_back(wanted ? part : node({Kind::Absent, 0, {part}}));
        }
        return joined(Kind::All, std::move(parts));
    }

    Pattern phrases()
    {
        std::vector<Pattern> parts{phrase()};
        while (take(u','))
            parts.push_back(phrase());
        return joined(Kind::Choice, std::move(parts));
    }

    Pattern phrase()
    {
        std::vector<Pattern> parts{step()};
        while (!atOperator() && !m_rest.isEmpty() && m_rest[0] != u',' && m_rest[0] != u')')
            parts.push_back(step());
        return joined(Kind::Sequence, std::move(parts));
    }

    Pattern step()
    {
        if (take(u'~')) {
            const int reach = token().toInt();
            if (reach < 1 || reach > maxGap)
                return fail(Tr::tr("“~” needs a number from 1 to %1.").arg(maxGap));
            return node({Kind::Gap, reach});
        }
        const bool other = take(u'!');
        std::vector<Pattern> parts{atom()};
        while (take(u'|'))
            parts.push_back(atom());
        Pattern pattern = joined(Kind::Choice, std::move(parts));
        if (other)
            pattern = node({Kind::Other, 0, {pattern}});
        return take(u'?') ? node({Kind::Optional, 0, {pattern}}) : pattern;
    }

    Pattern atom()
    {
        if (take(u'('))
            return group();
        const QString text = token().toString();
        if (const auto known = m_patterns.m_compiled.constFind(text); known != m_patterns.m_compiled.cend())
            return *known;
        const Pattern pattern = text.startsWith(u'@') ? list(text.sliced(1)) : word(text);
        if (m_error.isEmpty())
            m_patterns.m_compiled.insert(text, pattern);
        return pattern;
    }

    Pattern group()
    {
        if (++m_depth > maxDepth)
            return fail(Tr::tr("Brackets are nested too deeply."));
        const Pattern pattern = phrases();
        --m_depth;
        return take(u')') ? pattern : fail(Tr::tr("A closing bracket is missing."));
    }

    Pattern list(const QString &name)
    {
        const QString text = m_patterns.m_lists.value(name);
        if (text.isEmpty())
            return fail(Tr::tr("There is no word list “@%1”.").arg(name));
        if (m_depth >= maxDepth)
            return fail(Tr::tr("The word list “@%1” includes itself.").arg(name));
        Parser inner(m_patterns, text, m_depth + 1);
        const Expected<Pattern> pattern = inner.finished(inner.phrases());
        if (pattern)
            return *pattern;
        const QString &cause = pattern.error().message;
        return fail(m_depth > 0 ? cause : Tr::tr("In the word list “@%1”: %2").arg(name, cause));
    }

    Pattern word(const QString &text)
    {
        for (Term mark = 0; mark < MarkCount; ++mark) {
            if (text == QLatin1StringView(markNames.at(mark)))
                return node({Kind::Word, mark});
        }
        if (text.isEmpty())
            return fail(Tr::tr("A word is missing."));
        const bool isStem = text.endsWith(u'*');
        const QString bare = text.chopped(isStem ? 1 : 0);
        const auto isPlain = [](QChar c) { return c.isLetterOrNumber() || QStringView(u"-.'%±").contains(c); };
        if (wordsOf(bare).isEmpty() || !std::ranges::all_of(bare, isPlain) || std::ranges::any_of(bare, isCapital))
            return fail(Tr::tr("“%1” is not a lower-case word, a stem or a mark.").arg(text));
        const Pattern apart = words(bare, isStem);
        if (!bare.contains(u'-'))
            return apart;
        return joined(Kind::Choice, {apart, words(QString(bare).remove(u'-'), isStem)});
    }

    static bool isCapital(QChar c) { return c.isUpper(); }

    Pattern words(const QString &text, bool endsInStem)
    {
        Lexicon &lexicon = m_patterns.m_lexicon;
        const QList<QStringView> pieces = wordsOf(text);
        std::vector<Pattern> parts;
        for (const QStringView &piece : pieces) {
            const bool isStem = endsInStem && &piece == &pieces.last();
            parts.push_back(node({Kind::Word, isStem ? lexicon.addStem(piece) : lexicon.addWord(piece)}));
        }
        return joined(Kind::Sequence, std::move(parts));
    }

    QStringView token()
    {
        m_rest = m_rest.trimmed();
        const auto *end =
            std::ranges::find_if(m_rest, [](QChar c) { return c.isSpace() || QStringView(u",|()?~!").contains(c); });
        const QStringView text(m_rest.begin(), end);
        m_rest = m_rest.sliced(text.size());
        return text;
    }

    bool take(QChar symbol)
    {
        m_rest = m_rest.trimmed();
        if (!m_rest.startsWith(symbol))
            return false;
        m_rest = m_rest.sliced(1);
        return true;
    }

    bool atOperator()
    {
        m_rest = m_rest.trimmed();
        return m_rest.startsWith(u"AND") || m_rest.startsWith(u"NOT");
    }

    Pattern node(PatternNode added)
    {
        m_patterns.m_nodes.push_back(std::move(added));
        return static_cast<Pattern>(m_patterns.m_nodes.size()) - 1;
    }

    Pattern joined(Kind kind, std::vector<Pattern> parts)
    {
        return parts.size() == 1 ? parts.front() : node({kind, 0, std::move(parts)});
    }

    Pattern fail(const QString &message)
    {
        if (m_error.isEmpty())
            m_error = message;
        m_rest = {};
        return node({Kind::Choice});
    }

    Patterns &m_patterns;
    QStringView m_rest;
    int m_depth;
    QString m_error;
};

Patterns::Patterns(QHash<QString, QString> lists) : m_lists(std::move(lists)) {}

Expected<Pattern> Patterns::add(QStringView text)
{
    return Parser(*this, text, 0).wholeQuery();
}

} // namespace caveat::cues
