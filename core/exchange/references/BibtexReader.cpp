#include "core/exchange/references/BibtexReader.h"

#include "core/base/Literals.h"
#include "core/exchange/references/Draft.h"
#include "core/exchange/references/Latex.h"
#include "core/exchange/references/LineCursor.h"

namespace caveat {
namespace {

/// Of an abbreviation, and of a value pieced together, so that a few lines cannot grow to fill the memory.
constexpr qsizetype maxJoinedLength = 20'000;

/// What `@string` has defined. Each use counts towards the limit of the list.
class Abbreviations
{
public:
    explicit Abbreviations(ReferenceList &list) : m_list(list) {}

    void define(const QString &name, const QString &value) { m_values.insert(name, value.left(maxJoinedLength)); }

    /// A word that is no abbreviation stands for itself.
    QString expand(const QString &word)
    {
        const auto found = m_values.constFind(word.toLower());
        if (found == m_values.cend() || m_list.excess())
            return word;
        m_list.abbreviatedCharacters += found->size();
        return *found;
    }

private:
    ReferenceList &m_list;
    QHash<QString, QString> m_values;
};

struct BibtexEntry
{
    QString type;
    QList<std::pair<QString, QString>> fields;
    qsizetype length = 0;
};

/// Programs differ on whether "\}" closes a brace: a path may end in a backslash, and a title may hold "\{".
enum class Backslash { Escapes, IsPlain };

/// Parses one entry from its "@".
class EntryParser
{
public:
    EntryParser(QStringView text, Abbreviations &abbreviations, Backslash backslash)
        : m_text(text), m_abbreviations(abbreviations), m_backslash(backslash)
    {
    }

    std::optional<BibtexEntry> parse()
    {
        BibtexEntry entry{takeUntil(u"{(").sliced(1).trimmed().toString().toLower()};
        m_close = peek() == u'(' ? u')' : u'}';
        if (entry.type == "comment"_L1 || entry.type == "preamble"_L1) {
            takeEnclosed(m_close);
        } else {
            ++m_at;
            skipKey();
            if (!takeFields(entry))
                return std::nullopt;
        }
        entry.length = m_at;
        return entry;
    }

private:
    QChar peek() const { return m_at < m_text.size() ? m_text.at(m_at) : QChar(); }

    QStringView takeUntil(QStringView stops)
    {
        const qsizetype start = m_at;
        while (m_at < m_text.size() && !stops.contains(peek()))
            ++m_at;
        return m_text.sliced(start, m_at - start);
    }

    void skipSpace()
    {
        for (; peek().isSpace() || peek() == u'%'; m_at = std::min(m_at + 1, m_text.size())) {
            if (peek() == u'%')
                takeUntil(u"\n");
        }
    }

    /// EndNote writes no key, and then the first field comes at once.
    void skipKey()
    {
        const qsizetype start = m_at;
        const bool isFieldName = !takeUntil(u",=}").isEmpty() && peek() == u'=';
        if (isFieldName)
            m_at = start;
    }

    bool takeFields(BibtexEntry &entry)
    {
        for (skipSpace(); peek() != m_close; skipSpace()) {
            if (peek() == u',') {
                ++m_at;
                continue;
            }
            const QStringView name = takeUntil(u"={},").trimmed();
            if (peek() != u'=')
                return false;
            std::optional<QString> value = takeValue();
            if (!value)
                return false;
            // A key that lacks its comma stands on the line above.
            entry.fields.append(
                {name.sliced(name.lastIndexOf(u'\n') + 1).trimmed().toString().toLower(), std::move(*value)});
        }
        ++m_at;
        return true;
    }

    /// From the "=": pieces in braces or quotes, numbers and abbreviations, with "#" between them.
    std::optional<QString> takeValue()
    {
        QString value;
        do {
            ++m_at;
            skipSpace();
            if (value.size() > maxJoinedLength)
                return std::nullopt;
            if (peek() == u'{' || peek() == u'"') {
                const std::optional<QStringView> piece = takeEnclosed(peek() == u'{' ? u'}' : u'"');
                if (!piece)
                    return std::nullopt;
                value += *piece;
            } else {
                const QString word = takeUntil(m_close == u')' ? u",#\n)" : u",#\n}").trimmed().toString();
                value += m_abbreviations.expand(word);
            }
            skipSpace();
        } while (peek() == u'#');
        return value;
    }

    std::optional<QStringView> takeEnclosed(QChar close)
    {
        const qsizetype start = ++m_at;
        for (int depth = 0; m_at < m_text.size(); ++m_at) {
            const QChar character = m_text.at(m_at);
            if (character == u'\\' && m_backslash == Backslash::Escapes)
                ++m_at;
            else if (character == close && depth == 0)
                return m_text.sliced(start, m_at++ - start);
            else
                depth += (character == u'{') - (character == u'}');
        }
        m_at = m_text.size();
        return std::nullopt;
    }

    QStringView m_text;
    Abbreviations &m_abbreviations;
    Backslash m_backslash;
    qsizetype m_at = 0;
    QChar m_close;
};

/// An "and" inside braces is part of a name.
QList<QStringView> bibtexNames(QStringView list)
{
    QList<QStringView> names;
    qsizetype start = 0;
    int depth = 0;
    for (qsizetype i = 0; i + 4 < list.size(); ++i) {
        depth += (list.at(i) == u'{') - (list.at(i) == u'}');
        if (depth == 0 && i >= start && list.at(i).isSpace() && list.at(i + 4).isSpace()
            && list.sliced(i + 1, 3).compare(u"and", Qt::CaseInsensitive) == 0) {
            names << list.sliced(start, i - start);
            start = i + 4;
        }
    }
    return names << list.sliced(start);
}

void addBibtexEntry(const BibtexEntry &entry, qint64 line, ReferenceList &list)
{
    using enum ReferencePart;
    // clang-format off
    static const FieldNames names{
        {Title, u"title shorttitle"}, {Subtitle, u"subtitle"}, {Authors, u"author authors editor"}, {Date, u"year date"},
        {Journal, u"journal journaltitle booktitle school"}, {Doi, u"doi"}, {Link, u"url ee note"},
        {Abstract, u"abstract abstractnote"}, {Volume, u"volume"}, {Issue, u"number issue"}, {Pages, u"pages"},
        {Pmid, u"pmid"}, {Keywords, u"author_keywords keywords"}};
    // clang-format on
    Draft draft;
    for (const auto &[name, value] : entry.fields) {
        const std::optional<FieldMeaning> meaning = names.meaningOf(name);
        if (!meaning)
            continue;
        if (meaning->part == Authors) {
            for (const QStringView person : bibtexNames(value))
                draft.add(*meaning, textOfLatex(person));
        } else if (meaning->part == Doi || meaning->part == Link) {
            // Two hyphens in a DOI are not a dash.
            draft.add(*meaning, textOfLatex(QString(value).replace(u'-', "{-}"_L1)));
        } else {
            const QString text = textOfLatex(value);
            draft.add(*meaning,
                      meaning->part == Keywords && !text.contains(u';') ? QString(text).replace(u',', u';') : text);
        }
    }
    draft.finish(line, list);
}

/// The next "@type{" that begins a line. No entry is read past it, so one with a brace missing spoils no other.
qsizetype nextEntryLine(QStringView text, qsizetype from)
{
    for (qsizetype end = text.indexOf(u'\n', from); end >= 0; end = text.indexOf(u'\n', end + 1)) {
        if (beginsBibtexEntry(text.sliced(end + 1)))
            return end + 1;
    }
    return text.size();
}

} // namespace

bool beginsBibtexEntry(QStringView text)
{
    const auto isBlank = [](QChar c) { return c != u'\n' && (c.isSpace() || c == QChar::ByteOrderMark); };
    const auto at = std::ranges::find_if_not(text, isBlank);
    if (at == text.end() || *at != u'@')
        return false;
    const auto typeEnd = std::find_if_not(at + 1, text.end(),
                                          [](QChar c) { return c.isLetter() || c == u'_' || c == u'-' || c == u' '; });
    const auto open = std::find_if_not(typeEnd, text.end(), [](QChar c) { return c.isSpace(); });
    return typeEnd > at + 1 && open != text.end()
           && (*open == u'{' || (*open == u'(' && !QStringView(at, typeEnd).trimmed().contains(u' ')));
}

ReferenceList readBibtex(QStringView text)
{
    ReferenceList list;
    Abbreviations abbreviations(list);
    LineCounter lines(text);
    qsizetype limit = 0;
    for (qsizetype at = 0; at < text.size() && !list.excess();) {
        if (at >= limit)
            limit = nextEntryLine(text, at);
        // Whatever stands between entries is a comment, but entries may follow each other on one line.
        if (!beginsBibtexEntry(text.sliced(at))) {
            const bool isGap = text.at(at) == u',' || text.at(at) == u'\n';
            at = isGap ? at + 1 : limit;
            continue;
        }
        at = text.indexOf(u'@', at);
        const QStringView source = text.sliced(at, limit - at);
        std::optional<BibtexEntry> entry = EntryParser(source, abbreviations, Backslash::Escapes).parse();
        if (!entry)
            entry = EntryParser(source, abbreviations, Backslash::IsPlain).parse();

        if (!entry) {
            const bool isCut = limit == text.size() && !source.trimmed().endsWith(u'}');
            list.unreadable.append(
                {lines.lineAt(at), isCut ? UnreadableRecord::Cause::CutShort : UnreadableRecord::Cause::Syntax});
        } else if (entry->type == "string"_L1) {
            for (const auto &[name, value] : std::as_const(entry->fields))
                abbreviations.define(name, value);
        } else if (entry->type != "comment"_L1 && entry->type != "preamble"_L1) {
            addBibtexEntry(*entry, lines.lineAt(at), list);
        }
        at = entry ? at + entry->length : limit;
    }
    return list;
}

} // namespace caveat
