#include "core/exchange/references/TaggedReader.h"

#include "core/exchange/references/Draft.h"
#include "core/exchange/references/LineCursor.h"

namespace caveat {
namespace {

struct TaggedLine
{
    QStringView tag;
    QStringView value;
    /// Not laid out as the format prescribes, so it may be a wrapped line such as "CT - computed tomography".
    bool isLoose = false;
};

/// The length of the tag that the line would begin with.
qsizetype tagLength(QStringView line)
{
    const auto isTagCharacter = [](QChar c) { return (c >= u'A' && c <= u'Z') || (c >= u'0' && c <= u'9'); };
    const qsizetype length = std::ranges::find_if_not(line, isTagCharacter) - line.begin();
    return length >= 2 && length <= 4 && line.front() >= u'A' ? length : 0;
}

/// "TY  - JOUR" and "PMID- 123".
std::optional<TaggedLine> dashedLine(QStringView text)
{
    const QStringView line = text.trimmed();
    const qsizetype length = tagLength(line);
    const QStringView rest = line.sliced(length).trimmed();
    // A word processor turns a hyphen between spaces into a dash.
    if (length == 0 || !(rest.startsWith(u'-') || rest.startsWith(u'–')))
        return std::nullopt;
    const qsizetype dash = line.size() - rest.size();
    const bool isSpaced = rest.size() == 1 || rest.at(1).isSpace();
    if (!isSpaced && dash == length)
        return std::nullopt;
    return TaggedLine{line.first(length), rest.sliced(1).trimmed(), dash < 4 || text.front().isSpace()};
}

/// "TI Title".
std::optional<TaggedLine> spacedLine(QStringView line)
{
    if (tagLength(line) != 2 || (line.size() > 2 && !line.at(2).isSpace()))
        return std::nullopt;
    return TaggedLine{line.first(2), line.sliced(2).trimmed()};
}

/// "%T Title".
std::optional<TaggedLine> percentLine(QStringView line)
{
    if (line.size() < 3 || line.front() != u'%' || !line.at(2).isSpace())
        return std::nullopt;
    return TaggedLine{line.first(2), line.sliced(2).trimmed()};
}

/// "TI: Title".
std::optional<TaggedLine> colonLine(QStringView line)
{
    const qsizetype length = tagLength(line);
    if (length == 0 || !line.sliced(length).startsWith(u':'))
        return std::nullopt;
    return TaggedLine{line.first(length), line.sliced(length + 1).trimmed()};
}

struct Dialect
{
    std::optional<TaggedLine> (*split)(QStringView);
    QStringView firstTag;
    QStringView lastTag; ///< empty if nothing marks the end of a record
    FieldNames names;
    /// Whether an untagged line under authors or keywords is one more of them, and not the rest of the one before.
    bool listsByLine = true;
};

const Dialect &dialectOf(TaggedFormat format)
{
    using enum ReferencePart;
    // clang-format off
    static const std::array<Dialect, 5> dialects{{
        {dashedLine, u"TY", u"ER",
         {{Title, u"TI T1 CT BT ST TT"}, {Authors, u"AU A1 ED A2"}, {Date, u"PY Y1 DA YR"},
          {Journal, u"JF T2 JO JA J2 J1 T3"}, {Doi, u"DO DI DOI"}, {Link, u"L3 M3 UR L1 L2 N1"}, {Abstract, u"AB N2"},
          {Volume, u"VL VO"}, {Issue, u"IS CP"}, {Pages, u"SP C7"}, {LastPage, u"EP"}, {Pmid, u"PM"}, {Keywords, u"KW"}}},
        {dashedLine, u"PMID", u"",
         {{Title, u"TI BTI TT"}, {Authors, u"FAU FA AU CN FED ED"}, {Date, u"DP YR DEP"}, {Journal, u"JT TA JN CTI"},
          {Doi, u"DO DOI"}, {Link, u"LID AID"}, {Abstract, u"AB OAB"}, {Volume, u"VI"}, {Issue, u"IP"}, {Pages, u"PG"},
          {Pmid, u"PMID"}, {Keywords, u"OT MH"}},
         false},
        {spacedLine, u"PT", u"ER",
         {{Title, u"TI FT"}, {Authors, u"AF AU CA GP BE"}, {Date, u"PY EA PD"}, {Journal, u"SO JI SE"}, {Doi, u"DI"},
          {Abstract, u"AB"}, {Volume, u"VL"}, {Issue, u"IS"}, {Pages, u"BP AR"}, {LastPage, u"EP"}, {Pmid, u"PM"},
          {Keywords, u"DE ID"}}},
        {percentLine, u"%0", u"",
         {{Title, u"%T"}, {Authors, u"%A %E"}, {Date, u"%D %8"}, {Journal, u"%J %B"}, {Doi, u"%R"}, {Link, u"%U"},
          {Abstract, u"%X"}, {Volume, u"%V"}, {Issue, u"%N"}, {Pages, u"%P"}, {Keywords, u"%K"}}},
        {colonLine, u"ID", u"",
         {{Title, u"TI"}, {Authors, u"AU"}, {Date, u"YR"}, {Journal, u"SO"}, {Doi, u"DOI"}, {Abstract, u"AB"},
          {Volume, u"VL"}, {Issue, u"NO"}, {Pages, u"PG"}, {Keywords, u"KY"}}},
    }};
    // clang-format on
    return dialects.at(static_cast<size_t>(format));
}

class TaggedRecords
{
public:
    explicit TaggedRecords(TaggedFormat format) : m_format(format), m_dialect(dialectOf(format)) {}

    ReferenceList read(QStringView text)
    {
        for (LineCursor cursor(text); !m_list.excess() && cursor.next();) {
            const QStringView line = cursor.line().trimmed();
            if (line.isEmpty()) {
                m_afterBlank = true;
                continue;
            }
            if (const auto tagged = m_dialect.split(cursor.line()); tagged && isField(*tagged))
                takeField(*tagged, cursor.number());
            else
                takeUntagged(line);
        }
        // Some programs leave out the last end tag, but none stops in the middle of a line.
        if (m_start > 0 && !m_dialect.lastTag.isEmpty() && !text.endsWith(u'\n'))
            m_list.unreadable.append({m_start, UnreadableRecord::Cause::CutShort});
        else
            finishRecord();
        return std::move(m_list);
    }

private:
    /// A loose tag counts in a file that is loose throughout, and in RIS, which people edit, if we know the tag.
    bool isField(const TaggedLine &line)
    {
        if (m_openingTag.isEmpty() || line.tag == m_dialect.firstTag)
            m_isLoose = line.isLoose;
        if (!line.isLoose || m_isLoose)
            return true;
        return m_format == TaggedFormat::Ris && (line.tag == m_dialect.lastTag || m_dialect.names.meaningOf(line.tag));
    }

    bool beginsRecord(QStringView tag) const
    {
        if (m_dialect.lastTag.isEmpty())
            return (tag == m_openingTag && m_afterBlank) || (tag == m_dialect.firstTag && m_hasFirstTag);
        return tag == m_dialect.firstTag && m_hasFirstTag;
    }

    void takeField(const TaggedLine &line, qint64 number)
    {
        if (m_openingTag.isEmpty())
            m_openingTag = line.tag;
        if (line.tag == m_dialect.lastTag || beginsRecord(line.tag))
            finishRecord();
        m_afterBlank = false;
        m_current = m_dialect.names.meaningOf(line.tag);
        const bool isFirstTag = line.tag == m_dialect.firstTag;
        m_hasFirstTag = m_hasFirstTag || isFirstTag;
        // Other tags can stand outside any record, as at the top of a Web of Science file.
        if (m_start == 0 && (isFirstTag || m_current || (m_dialect.lastTag.isEmpty() && line.tag == m_openingTag)))
            m_start = number;
        if (m_current)
            m_draft.add(*m_current, line.value.toString());
    }

    void takeUntagged(QStringView line)
    {
        // Where records have no end tag, a heading such as "Record #2 of 18" follows the last field of the one before.
        if (m_afterBlank && m_dialect.lastTag.isEmpty() && (line.startsWith(u"Record #") || line.startsWith(u'<')))
            m_current.reset();
        if (!m_current)
            return;
        const bool isEntry = m_current->part == ReferencePart::Authors
                             || (m_current->part == ReferencePart::Keywords && m_format != TaggedFormat::WebOfScience);
        if (isEntry && m_dialect.listsByLine)
            m_draft.add(*m_current, line.toString());
        else
            m_draft.extend(line);
    }

    void finishRecord()
    {
        if (m_start > 0)
            m_draft.finish(m_start, m_list);
        m_start = 0;
        m_hasFirstTag = false;
        m_current.reset();
    }

    TaggedFormat m_format;
    const Dialect &m_dialect;
    ReferenceList m_list;
    Draft m_draft;
    QStringView m_openingTag; ///< the first in the file
    std::optional<FieldMeaning> m_current;
    qint64 m_start = 0; ///< the line of the record being read; 0 between records
    bool m_hasFirstTag = false;
    bool m_afterBlank = false; ///< since the last field
    bool m_isLoose = false;
};

} // namespace

std::optional<TaggedFormat> taggedFormatShownBy(QStringView line)
{
    if (const auto dashed = dashedLine(line)) {
        if (dashed->tag == u"TY")
            return TaggedFormat::Ris;
        return dashed->tag == u"PMID" ? std::optional(TaggedFormat::Medline) : std::nullopt;
    }
    if (line.startsWith(u"PT ") && line.trimmed().size() == 4)
        return TaggedFormat::WebOfScience;
    if (line.startsWith(u"%0 "))
        return TaggedFormat::EndNote;
    if (line.startsWith(u"ID: CN-") || line.startsWith(u"ID: CD"))
        return TaggedFormat::Cochrane;
    return std::nullopt;
}

bool isMedlineTitle(QStringView line)
{
    const auto dashed = dashedLine(line);
    return dashed && dashed->tag == u"TI";
}

ReferenceList readTagged(QStringView text, TaggedFormat format)
{
    return TaggedRecords(format).read(text);
}

} // namespace caveat
