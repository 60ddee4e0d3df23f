#include "core/exchange/TableLayout.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/exchange/CellValues.h"
#include "core/exchange/CsvParser.h"

#include <QRegularExpression>
#include <QSet>

#include <map>

namespace caveat {
namespace {

constexpr qsizetype sampleRowCount = 200;

struct SampleRow
{
    qint64 number = 0;
    qsizetype cellCount = 0;
    QStringList cells; ///< up to the last that holds something

    qsizetype filled() const { return cells.size() - cells.count(QString()); }
};

/// The first rows of a file as one separator splits them.
struct Sample
{
    char separator = ',';
    QList<SampleRow> rows;
};

QString columnKey(const QString &name)
{
    return name.normalized(QString::NormalizationForm_KC).simplified().toCaseFolded();
}

Sample sampleOf(const QByteArray &start, char separator, qint64 firstRow)
{
    Sample sample{separator, {}};
    CsvParser parser(separator, CsvParser::Quotes::Lenient, [&](const TableRow &row) {
        if (row.number >= firstRow) {
            sample.rows.append({row.number, std::ssize(row.cells), {}});
            for (const std::string_view cell : row.cells.first(row.width()))
                sample.rows.last().cells << cellText(cell);
        }
        return sample.rows.size() < sampleRowCount;
    });
    parser.feed(start);
    parser.finish();
    return sample;
}

struct Commonest
{
    qsizetype value = 0;
    qsizetype rows = 0;
};

/// The commonest value above one, and the larger of two that are as common.
template <typename Measure>
Commonest commonest(const Sample &sample, Measure measure)
{
    std::map<qsizetype, qsizetype> counts;
    for (const SampleRow &row : sample.rows)
        ++counts[std::invoke(measure, row)];
    Commonest best;
    for (const auto &[value, rows] : counts) {
        if (value > 1 && rows >= best.rows)
            best = {value, rows};
    }
    return best;
}

qsizetype likelyNamesIn(const SampleRow &row, const QStringList &likelyColumns)
{
    QSet<QString> keys;
    for (const QString &cell : row.cells)
        keys << columnKey(cell);
    return std::count_if(likelyColumns.begin(), likelyColumns.end(),
                         [&keys](const QString &name) { return keys.contains(columnKey(name)); });
}

/// The first row with the most of the likely names, and how many it has. One alone may be a title.
std::pair<qsizetype, qsizetype> rowOfLikelyNames(const Sample &sample, const QStringList &likelyColumns)
{
    std::pair<qsizetype, qsizetype> best{-1, 1};
    for (qsizetype i = 0; i < sample.rows.size() && !likelyColumns.isEmpty(); ++i) {
        if (const qsizetype found = likelyNamesIn(sample.rows[i], likelyColumns); found > best.second)
            best = {i, found};
    }
    return best;
}

Sample bestSample(const QByteArray &start, const TableOptions &options)
{
    static const QRegularExpression excelLine(uR"re(^"?sep=([,;\t|])"?[,;\t ]*[\r\n])re"_s,
                                              QRegularExpression::CaseInsensitiveOption);
    if (const auto stated = excelLine.match(QString::fromUtf8(start.left(200))); stated.hasMatch())
        return sampleOf(start, stated.captured(1).front().toLatin1(), std::max<qint64>(2, options.headerRow));

    // The comma is last and loses ties, as decimal commas split rows evenly too.
    Sample best;
    std::pair<qsizetype, qsizetype> bestScore{-1, -1};
    for (const char separator : {'\t', ';', ','}) {
        Sample sample = sampleOf(start, separator, options.headerRow);
        const std::pair score{rowOfLikelyNames(sample, options.likelyColumns).second,
                              commonest(sample, &SampleRow::cellCount).rows};
        if (score > bestScore) {
            best = std::move(sample);
            bestScore = score;
        }
    }
    return best;
}

/// Titles are narrower than the table. A header may be one short, for want of a name above the row names.
qsizetype firstFullRow(const Sample &sample)
{
    const qsizetype usual = commonest(sample, &SampleRow::filled).value;
    for (qsizetype i = 0; i < sample.rows.size(); ++i) {
        const SampleRow &row = sample.rows[i];
        if (row.filled() >= usual)
            return i;
        if (row.filled() < 2 || row.filled() + 1 != usual || i + 1 == sample.rows.size())
            continue;
        // Unless the next row can be a header itself: all words, none of them repeated below.
        const QStringList &next = sample.rows[i + 1].cells;
        const auto isValue = [&](const QString &cell) {
            return cellNumber(cell.toStdString())
                   || std::any_of(sample.rows.begin() + i + 2, sample.rows.end(),
                                  [&cell](const SampleRow &below) { return below.cells.contains(cell); });
        };
        if (std::any_of(next.begin(), next.end(),
                        [&](const QString &cell) { return !cell.isEmpty() && isValue(cell); }))
            return i;
    }
    return 0;
}

bool isMostlyNumbers(const SampleRow &row)
{
    const auto isNumber = [](const QString &cell) { return cellNumber(cell.toStdString()).has_value(); };
    return 2 * std::count_if(row.cells.begin(), row.cells.end(), isNumber) >= row.filled();
}

/// R's `write.table` gives each row a name and the header no cell for it. A stray decimal comma also makes a row one
/// longer, so the names must look like R's: all different and, where they are numbers, rising.
bool rowsHaveUnheadedNames(const Sample &sample, qsizetype header)
{
    QSet<QString> names;
    qint64 previous = 0;
    for (const SampleRow &row : sample.rows.mid(header + 1, sampleRowCount / 2)) {
        bool isWhole = false;
        const qint64 number = row.cells.first().toLongLong(&isWhole);
        if (row.cellCount != sample.rows[header].cellCount + 1 || names.contains(row.cells.first())
            || (isWhole && number <= std::exchange(previous, number)))
            return false;
        names << row.cells.first();
    }
    return names.size() > 1;
}

} // namespace

QList<qsizetype> TableLayout::columnsNamed(const QString &name) const
{
    QList<qsizetype> exact;
    QList<qsizetype> alike;
    for (qsizetype i = 0; i < columns.size() && !name.isEmpty(); ++i) {
        if (columns[i] == name)
            exact << i;
        if (columnKey(columns[i]) == columnKey(name))
            alike << i;
    }
    return exact.isEmpty() ? alike : exact;
}

Read<TableLayout> findTableLayout(const QByteArray &start, const QString &name, const TableOptions &options)
{
    const Sample sample = bestSample(start, options);
    qsizetype header = 0;
    if (options.headerRow > 0) {
        if (sample.rows.isEmpty() || sample.rows.first().number != options.headerRow)
            return readFailure(
                Tr::tr("%1 has no column names in row %2.").arg(name, QString::number(options.headerRow)),
                Remedy::HeaderRow);
    } else if (sample.rows.isEmpty()) {
        return readFailure(Tr::tr("%1 is empty.").arg(name));
    } else if (header = rowOfLikelyNames(sample, options.likelyColumns).first; header < 0) {
        header = firstFullRow(sample);
        if (isMostlyNumbers(sample.rows[header]))
            return readFailure(Tr::tr("%1 seems to have no header: row %2 holds numbers, not column names. Add a row "
                                      "of names, or say which row holds them.")
                                   .arg(name, QString::number(sample.rows[header].number)),
                               Remedy::HeaderRow);
    }

    const SampleRow &names = sample.rows[header];
    TableLayout layout{sample.separator, names.number, names.cellCount, {}};
    for (const QString &cell : names.cells)
        layout.columns << cell.simplified();
    const auto endsEmpty = [](const SampleRow &row) { return row.cells.size() < row.cellCount; };
    if (rowsHaveUnheadedNames(sample, header)
        && !std::all_of(sample.rows.begin() + header + 1, sample.rows.end(), endsEmpty)) {
        layout.columns.prepend({});
        ++layout.headerCells;
    }
    return layout;
}

} // namespace caveat
