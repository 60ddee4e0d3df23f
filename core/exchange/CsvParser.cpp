#include "core/exchange/CsvParser.h"

#include <csv.h>

namespace caveat {
namespace {

/// libcsv trims only unquoted cells, and knows no no-break space.
std::string_view withoutSpacesAround(std::string_view cell)
{
    constexpr std::string_view noBreak = "\u00a0";
    while (cell.starts_with(' ') || cell.starts_with(noBreak))
        cell.remove_prefix(cell.front() == ' ' ? 1 : noBreak.size());
    while (cell.ends_with(' ') || cell.ends_with(noBreak))
        cell.remove_suffix(cell.back() == ' ' ? 1 : noBreak.size());
    return cell;
}

} // namespace

qsizetype TableRow::width() const
{
    qsizetype count = std::ssize(cells);
    while (count > 0 && cells[count - 1].empty())
        --count;
    return count;
}

CsvParser::CsvParser(char separator, Quotes quotes, RowHandler handler)
    : m_parser(std::make_unique<csv_parser>()), m_handler(std::move(handler))
{
    csv_init(m_parser.get(), CSV_REPALL_NL | (quotes == Quotes::Strict ? CSV_STRICT | CSV_STRICT_FINI : 0));
    csv_set_delim(m_parser.get(), static_cast<unsigned char>(separator));
    if (quotes == Quotes::Plain)
        csv_set_quote(m_parser.get(), 0);
    csv_set_blk_size(m_parser.get(), 1 << 14);
}

CsvParser::~CsvParser()
{
    csv_free(m_parser.get());
}

void CsvParser::feed(QByteArrayView text)
{
    if (m_status != Status::Reading)
        return;
    const auto size = static_cast<size_t>(text.size());
    const size_t parsed = csv_parse(m_parser.get(), text.data(), size, addCell, endRow, this);
    if (m_status != Status::Reading)
        return;
    if (parsed != size)
        m_status = Status::StrayQuote;
    else if (csv_get_buffer_size(m_parser.get()) > maxRowBytes)
        m_status = Status::RowTooLong;
}

void CsvParser::finish()
{
    if (m_status == Status::Reading && csv_fini(m_parser.get(), addCell, endRow, this) != 0)
        m_status = Status::StrayQuote;
}

void CsvParser::addCell(void *text, size_t size, void *parser)
{
    auto &self = *static_cast<CsvParser *>(parser);
    if (self.m_status != Status::Reading)
        return;
    self.m_text += withoutSpacesAround({static_cast<const char *>(text), size});
    self.m_cellEnds.push_back(self.m_text.size());
    if (self.m_text.size() + self.m_cellEnds.size() > maxRowBytes)
        self.m_status = Status::RowTooLong;
}

void CsvParser::endRow(int terminator, void *parser)
{
    auto &self = *static_cast<CsvParser *>(parser);
    const bool endsWindowsLine = self.m_afterReturn && terminator == CSV_LF && self.m_cellEnds.empty();
    self.m_afterReturn = terminator == CSV_CR;
    if (self.m_status != Status::Reading || endsWindowsLine)
        return;

    self.m_cells.clear();
    size_t start = 0;
    for (const size_t end : self.m_cellEnds) {
        self.m_cells.emplace_back(self.m_text.data() + start, end - start);
        start = end;
    }
    if (!self.m_text.empty() && !self.m_handler({self.m_rowNumber, self.m_cells})) {
        self.m_status = Status::Stopped;
        return;
    }
    self.m_text.clear();
    self.m_cellEnds.clear();
    ++self.m_rowNumber;
}

} // namespace caveat
