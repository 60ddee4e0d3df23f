#include "core/exchange/CsvWriter.h"

#include <QLocale>
#include <QStringList>

#include <algorithm>
#include <cmath>

namespace caveat {
namespace {

QString csvField(QString text)
{
    const auto beginsWith = [](QStringView part, QStringView characters) {
        return !part.isEmpty() && characters.contains(part.front());
    };
    const bool looksLikeFormula =
        beginsWith(text, u"\t\r\n") || beginsWith(QStringView(text).trimmed(), u"=+-@＝＋－＠");
    if (looksLikeFormula)
        text.prepend(u'\'');
    // Some locales split at semicolons, and some programs at tabs.
    const auto needsQuotes = [](QChar c) {
        return c == u'"' || c == u',' || c == u';' || c == u'\t' || c == u'\r' || c == u'\n';
    };
    if (looksLikeFormula || std::ranges::any_of(std::as_const(text), needsQuotes))
        return u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"';
    return text;
}

QString csvField(double number)
{
    const bool isWhole = std::abs(number) < 1e15 && number == std::trunc(number);
    return std::isfinite(number) ? QString::number(number, isWhole ? 'f' : 'g', QLocale::FloatingPointShortest)
                                 : QString();
}

QString csvField(std::monostate)
{
    return {};
}

} // namespace

QByteArray csvRow(const QList<CsvCell> &cells)
{
    QStringList fields;
    for (const CsvCell &cell : cells)
        fields << std::visit([](const auto &value) { return csvField(value); }, cell);
    return fields.join(u',').toUtf8() + "\r\n";
}

} // namespace caveat
