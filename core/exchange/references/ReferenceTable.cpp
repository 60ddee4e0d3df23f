#include "core/exchange/references/ReferenceTable.h"

#include "core/base/Literals.h"
#include "core/document/text/PersonNames.h"
#include "core/exchange/CellValues.h"
#include "core/exchange/CsvParser.h"
#include "core/exchange/TableLayout.h"
#include "core/exchange/references/Draft.h"
#include "core/exchange/references/FieldText.h"
#include "core/exchange/references/LineCursor.h"

namespace caveat {
namespace {

std::optional<FieldMeaning> columnMeaning(const QString &name)
{
    using enum ReferencePart;
    // clang-format off
    static const FieldNames names{
        {Title, u"title articletitle documenttitle itemtitle papertitle primarytitle studytitle ti t1 originaltitle"},
        {Authors, u"authorfullnames authors author authornames af au a1 contributors firstauthors firstauthor"},
        {Date, u"year publicationyear publishedyear pubyear yearpublished py yr y1 publicationdate dateofpublication "
               "datepublished pubdate date"},
        {Journal, u"journal journaltitle sourcetitle journalbook publicationtitle journalname pubtitle secondarytitle "
                  "jn so t2 jf publication venue source"},
        {Doi, u"doi itemdoi digitalobjectidentifier di do doilink"}, {Link, u"url link articleurl"},
        {Abstract, u"abstract abstractnote ab"}, {Volume, u"volume journalvolume vl"}, {Issue, u"issue journalissue is"},
        {Pages, u"pages pagestart firstpage startpage bp"}, {LastPage, u"pageend lastpage endpage ep"},
        {Pmid, u"pmid pubmedid medlinepmid pm"}, {Keywords, u"authorkeywords keywords de"}};
    // clang-format on
    return names.meaningOf(matchingKey(name));
}

void addCell(Draft &draft, const std::optional<FieldMeaning> &meaning, std::string_view cell)
{
    // R writes NA for an empty cell, and Scopus a note.
    if (!meaning || cell.empty() || cell == "NA" || cell == "[No abstract available]")
        return;
    if (meaning->part != ReferencePart::Authors) {
        draft.add(*meaning, cellText(cell));
        return;
    }
    const QString people = cellText(cell);
    for (const QString &person : splitNames(people.contains(u'&') ? withoutMarkup(people) : people))
        draft.add(*meaning, person);
}

/// Passes on each row with the line on which it begins. A stray quotation mark costs one row at most.
class ForgivingRows
{
public:
    using Handler = std::function<void(const TableRow &, qint64 line)>;

    /// `cellCount` is that of a sound row.
    ForgivingRows(char separator, qsizetype cellCount, Handler handler)
        : m_separator(separator), m_cellCount(cellCount), m_handler(std::move(handler))
    {
    }

    /// Reads the lines after the cursor, until the list is past a limit. A row that is lost goes in it as unreadable.
    void read(LineCursor cursor, ReferenceList &list)
    {
        while (!readSoundRows(cursor, list) && !list.excess()) {
            cursor.next();
            const bool isRead =
                readAlone(cursor, CsvParser::Quotes::Lenient) || readAlone(cursor, CsvParser::Quotes::Plain);
            if (!isRead && !m_recovering)
                list.unreadable.append({cursor.number(), UnreadableRecord::Cause::Syntax});
            m_recovering = !isRead;
        }
    }

private:
    /// False if it met a fault, and then the cursor stands before that row.
    bool readSoundRows(LineCursor &beforeRow, const ReferenceList &list)
    {
        LineCursor cursor = beforeRow;
        CsvParser parser(m_separator, CsvParser::Quotes::Strict, [&](const TableRow &row) {
            // What is left of a lost row of several lines would pass for short rows.
            m_recovering = m_recovering && std::ssize(row.cells) != m_cellCount;
            if (!m_recovering)
                m_handler(row, beforeRow.number() + 1);
            return !list.excess();
        });
        while (parser.status() == CsvParser::Status::Reading && cursor.next()) {
            const qint64 row = parser.rowNumber();
            parser.feed(cursor.line().toUtf8() + '\n');
            if (parser.rowNumber() != row)
                beforeRow = cursor;
        }
        parser.finish();
        return parser.status() == CsvParser::Status::Reading;
    }

    bool readAlone(const LineCursor &cursor, CsvParser::Quotes quotes)
    {
        bool isRead = false;
        CsvParser parser(m_separator, quotes, [&](const TableRow &row) {
            isRead = row.width() <= m_cellCount && std::ssize(row.cells) >= m_cellCount;
            if (isRead)
                m_handler(row, cursor.number());
            return true;
        });
        // Between tabs a quotation mark is text, as Web of Science quotes nothing. Between commas it may hide one.
        if (quotes != CsvParser::Quotes::Plain || m_separator == '\t')
            parser.feed(cursor.line().toUtf8() + '\n');
        return isRead;
    }

    char m_separator;
    qsizetype m_cellCount;
    Handler m_handler;
    bool m_recovering = false;
};

LineCursor cursorAtRow(QStringView text, char separator, qint64 row)
{
    LineCursor cursor(text);
    CsvParser parser(separator, CsvParser::Quotes::Lenient, [](const TableRow &) { return true; });
    while (parser.rowNumber() <= row && cursor.next())
        parser.feed(cursor.line().toUtf8() + '\n');
    return cursor;
}

ReferenceList readRowPerRecord(QStringView text, const TableLayout &layout,
                               const QList<std::optional<FieldMeaning>> &meanings)
{
    ReferenceList list;
    Draft draft;
    ForgivingRows rows(layout.separator, layout.headerCells, [&](const TableRow &row, qint64 line) {
        if (row.width() > layout.headerCells) {
            list.unreadable.append({line, UnreadableRecord::Cause::CellCount});
            return;
        }
        // Files that were joined end to end repeat the header.
        if (cellText(row.cell(0)) == layout.columns.first() && cellText(row.cell(1)) == layout.columns.value(1))
            return;
        for (qsizetype column = 0; column < std::min(meanings.size(), row.width()); ++column)
            addCell(draft, meanings.at(column), row.cell(column));
        draft.finish(line, list);
    });
    rows.read(cursorAtRow(text, layout.separator, layout.headerRow), list);
    return list;
}

/// Embase's other layout, in which each row is a field's name and then its values.
ReferenceList readRowPerField(QStringView text)
{
    ReferenceList list;
    Draft draft;
    qint64 start = 0;
    ForgivingRows rows(',', 2, [&](const TableRow &row, qint64 line) {
        if (row.cell(0) == "TITLE") {
            if (start > 0)
                draft.finish(start, list);
            start = line;
        }
        const std::optional<FieldMeaning> meaning = start > 0 ? columnMeaning(cellText(row.cell(0))) : std::nullopt;
        for (qsizetype column = 1; meaning && column < row.width(); ++column)
            draft.add(*meaning, cellText(row.cell(column)));
    });
    rows.read(LineCursor(text), list);
    if (start > 0)
        draft.finish(start, list);
    return list;
}

} // namespace

std::optional<ReferenceList> readReferenceTable(QStringView text)
{
    const QStringView start = text.left(1 << 18);
    if (start.contains(u"\"TITLE\",") && start.contains(u"\n\"AUTHOR NAMES\","))
        return readRowPerField(text);

    const QStringList likely = u"Title,Article Title,Document Title,Item Title,Authors,Author,Author Names,Year,"
                               "Publication Year,Journal,Source title,DOI,Abstract,TI,AU,PY,SO,DI"_s.split(u',');
    const Read<TableLayout> layout = findTableLayout(start.toUtf8(), {}, {.likelyColumns = likely});
    if (!layout)
        return std::nullopt;
    QList<std::optional<FieldMeaning>> meanings;
    for (const QString &column : layout->columns)
        meanings << columnMeaning(column);
    const auto namesPapers = [](const std::optional<FieldMeaning> &meaning) {
        return meaning && (meaning->part == ReferencePart::Title || meaning->part == ReferencePart::Doi);
    };
    if (std::ranges::none_of(meanings, namesPapers))
        return std::nullopt;
    return readRowPerRecord(text, *layout, meanings);
}

} // namespace caveat
