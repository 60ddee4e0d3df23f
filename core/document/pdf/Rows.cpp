#include "core/document/pdf/Rows.h"

#include "core/document/text/Headings.h"
#include "core/document/text/Wording.h"

#include <map>

namespace caveat::pdf {

namespace {

constexpr float narrowestCellGap = 1.5F; // in ems

bool isDropCapital(const Line &capital, const Line &next)
{
    return capital.text.size() == 1 && capital.text.front().isUpper() && capital.type.size > 1.9F * next.type.size
           && std::abs(next.left - capital.right) < 1.5F * next.type.size && next.baseline <= capital.baseline + 1
           && next.baseline > capital.top();
}

bool isColumnOfText(const Line &line)
{
    return line.wideGaps == 0 && line.width() > 13 * line.type.size;
}

/// Where the columns after the first begin. Some files draw a page row by row, across its columns.
std::vector<float> columnEdgesOf(const Sheet &sheet)
{
    std::map<int, int> starts;
    for (const Line &line : sheet.lines) {
        if (line.left > 0.33F * sheet.width && isColumnOfText(line))
            ++starts[qRound(line.left)];
    }
    std::vector<float> edges;
    for (const auto &[left, count] : starts) {
        if (count >= 6)
            edges.push_back(float(left));
    }
    return edges;
}

bool continuesRow(const Line &row, const Line &piece)
{
    const float size = std::max(row.type.size, piece.type.size);
    if (std::abs(row.baseline - piece.baseline) > 0.35F * size || piece.left < row.right - 0.5F * size)
        return false;
    const bool far = piece.left - row.right > narrowestCellGap * size;
    // Some abstracts have their labels in a narrow column of their own.
    if (far && isColumnOfText(piece) && piece.left - row.left < 14 * size
        && headingKind(row.text) != HeadingKind::Other)
        return true;
    if (far && (!row.type.sameSize(piece.type) || headingKind(piece.text) == HeadingKind::Abstract))
        return false;
    return !isColumnOfText(piece) || (!isColumnOfText(row) && piece.left - row.right <= 6 * size);
}

void appendPiece(Line &row, const Line &piece, bool spaced)
{
    const bool isMarker = row.text.size() <= 8 && wording::lettersOf(row.text).isEmpty();
    const bool wasUniform = row.isUniform();
    if (!isMarker && piece.left - row.right > narrowestCellGap * row.type.size)
        ++row.wideGaps;
    if (piece.text.size() > row.text.size()) {
        row.type = piece.type;
        row.baseline = piece.baseline;
    }
    if (spaced)
        row.text += u' ';
    else
        row.edges.pop_back();

    const qsizetype offset = row.text.size();
    if (isMarker || !spaced)
        row.opening = piece.opening;
    if (wasUniform && row.opening.font == piece.opening.font)
        row.openingLength = offset + piece.openingLength;
    for (const qsizetype citation : piece.citations)
        row.citations.push_back(offset + citation);
    row.text += piece.text;
    row.edges.insert(row.edges.end(), piece.edges.begin(), piece.edges.end());
    row.right = piece.right;
    row.number = row.number ? row.number : piece.number;
}

} // namespace

void joinRows(Sheet &sheet)
{
    std::vector<Line> rows;
    rows.reserve(sheet.lines.size());
    const std::vector<float> columnEdges = columnEdgesOf(sheet);
    const auto opensColumn = [&](const Line &line) {
        return std::ranges::any_of(columnEdges, [&](float edge) { return std::abs(line.left - edge) < 1; });
    };
    for (Line &line : sheet.lines) {
        Line *row = rows.empty() ? nullptr : &rows.back();
        if (row && row->text == line.text && std::hypot(row->left - line.left, row->baseline - line.baseline) < 1.5F)
            continue; // drawn twice, to look bold
        if (row && isDropCapital(*row, line))
            appendPiece(*row, line, false);
        else if (row && continuesRow(*row, line) && (row->text.size() <= 4 || !opensColumn(line)))
            appendPiece(*row, line, true);
        else if (line.text.count(u'.') + line.text.count(u' ') < line.text.size()) // rules may be drawn as dots
            rows.push_back(std::move(line));
    }
    sheet.lines = std::move(rows);
}

} // namespace caveat::pdf
