#include "core/exchange/TableReader.h"

#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/exchange/TextDecoding.h"
#include "core/stats/NumberText.h"

#include <QDir>
#include <QFileInfo>

namespace caveat {
namespace {

constexpr qint64 pieceBytes = 1 << 16;
/// Enough for titles, the widest header and some rows.
constexpr qsizetype layoutBytes = 1 << 18;

bool isWorkbook(const QByteArray &start)
{
    return start.startsWith("PK\x03\x04") || start.startsWith("\xd0\xcf\x11\xe0");
}

} // namespace

Read<TableReader> TableReader::open(const QString &path, const TableOptions &options)
{
    // For these, readFile has the words and reads nothing.
    if (const QFileInfo info(path); !info.isFile() || info.size() > maxMegabytes * qint64(1'000'000)) {
        if (const auto refused = readFile(path, maxMegabytes); !refused)
            return readFailure(refused.error().message);
    }

    TableReader reader(path, options.encoding);
    QByteArray start;
    const Read<> begun = reader.forEachPiece([&start](const QByteArray &piece) {
        start += piece;
        return start.size() < layoutBytes;
    });
    if (!begun)
        return tl::unexpected(begun.error());
    Read<TableLayout> layout = findTableLayout(start, reader.name(), options);
    if (!layout)
        return tl::unexpected(layout.error());
    if (layout->columns.size() > maxColumns)
        return readFailure(
            Tr::tr("%1 has more than the limit of %2 columns.").arg(reader.name(), countText(maxColumns)));
    reader.m_layout = std::move(*layout);
    return reader;
}

QString TableReader::name() const
{
    return QDir::toNativeSeparators(m_path);
}

Read<qsizetype> TableReader::column(const QString &name) const
{
    const QList<qsizetype> found = m_layout.columnsNamed(name);
    if (found.size() == 1)
        return found.first();
    if (found.size() > 1)
        return readFailure(
            Tr::tr("%1 has more than one column named “%2”. Rename all but one.").arg(this->name(), name));

    constexpr qsizetype namesShown = 20;
    QStringList names;
    for (const QString &column : m_layout.columns.mid(0, namesShown)) {
        if (!column.isEmpty())
            names << Tr::tr("“%1”").arg(column.left(60));
    }
    if (m_layout.columns.size() > namesShown)
        names << u"…"_s;
    return readFailure(Tr::tr("%1 has no column named “%2”. The names in row %3 are %4.")
                           .arg(this->name(), name, QString::number(m_layout.headerRow), names.join(", "_L1)),
                       Remedy::Columns);
}

QString TableReader::columnLabel(qsizetype column) const
{
    const QString name = m_layout.columns.value(column);
    return name.isEmpty() ? QString::number(column + 1) : name;
}

QString TableReader::place(qint64 row, qsizetype column) const
{
    return Tr::tr("%1, row %2, column “%3”").arg(name(), QString::number(row), columnLabel(column));
}

Read<> TableReader::forEachPiece(const std::function<bool(const QByteArray &)> &take) const
{
    QFile file(m_path);
    const auto unreadable = [&] {
        return readFailure(Tr::tr("%1 cannot be read: %2.").arg(name(), file.errorString()));
    };
    if (!file.open(QIODevice::ReadOnly))
        return unreadable();
    QByteArray bytes = file.read(pieceBytes);
    if (isWorkbook(bytes))
        return readFailure(Tr::tr("%1 is a workbook or an archive, not text. Save the sheet as CSV.").arg(name()));
    Read<TextDecoder> decoder = TextDecoder::create(bytes, name(), m_encoding);
    if (!decoder)
        return tl::unexpected(decoder.error());

    QStringEncoder toUtf8(QStringEncoder::Utf8);
    for (; !bytes.isEmpty(); bytes = file.read(pieceBytes)) {
        const Read<QString> text = decoder->decode(bytes);
        if (!text)
            return tl::unexpected(text.error());
        if (!take(toUtf8.encode(*text)))
            return {};
    }
    if (file.error() != QFile::NoError)
        return unreadable();
    return decoder->finish();
}

Read<> TableReader::checkShape(const TableRow &row) const
{
    if (std::ssize(row.cells) <= m_layout.headerCells || row.width() <= m_layout.columns.size())
        return {};
    return readFailure(Tr::tr("%1, row %2 has %3 cells, but the header in row %4 has %5. A value that contains the "
                              "separator, such as a decimal comma, must be in quotation marks.")
                           .arg(name(), QString::number(row.number), QString::number(row.width()),
                                QString::number(m_layout.headerRow), QString::number(m_layout.columns.size())));
}

Read<> TableReader::forEachRow(const std::function<Read<>(const TableRow &)> &handler) const
{
    Read<> outcome;
    qint64 rows = 0;
    CsvParser parser(m_layout.separator, CsvParser::Quotes::Strict, [&](const TableRow &row) {
        if (row.number <= m_layout.headerRow)
            return true;
        if (++rows > maxRows)
            outcome = readFailure(Tr::tr("%1 has more than the limit of %2 rows.").arg(name(), countText(maxRows)));
        else if (Read<> handled = checkShape(row).and_then([&] { return handler(row); }); !handled)
            outcome = std::move(handled);
        return outcome.has_value();
    });
    if (Read<> read = forEachPiece([&parser](const QByteArray &piece) {
            parser.feed(piece);
            return parser.status() == CsvParser::Status::Reading;
        });
        !read)
        return read;
    parser.finish();

    const QString row = QString::number(parser.rowNumber());
    if (parser.status() == CsvParser::Status::StrayQuote)
        return readFailure(
            Tr::tr("%1, row %2 has a quotation mark that is out of place or never closed.").arg(name(), row));
    if (parser.status() == CsvParser::Status::RowTooLong)
        return readFailure(Tr::tr("%1, row %2 is longer than the limit of 1 MB. A quotation mark may not be closed.")
                               .arg(name(), row));
    return outcome;
}

} // namespace caveat
