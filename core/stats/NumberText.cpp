#include "core/stats/NumberText.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace caveat {
namespace {

constexpr int mostDecimals = 9;
constexpr int mostWholeDigits = 7;

} // namespace

qint64 PrintedNumber::scale() const
{
    qint64 power = 1;
    for (int i = 0; i < decimals; ++i)
        power *= 10;
    return power;
}

QString PrintedNumber::text() const
{
    return textOf(value());
}

QString PrintedNumber::textOf(double other, int moreDecimals) const
{
    QLocale locale;
    // Ungrouped, so that `readNumber` gives the same number back.
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    if (isPercent)
        return locale.toString(100 * other, 'f', decimals - 2 + moreDecimals) + u'%';
    return locale.toString(other, 'f', decimals + moreDecimals);
}

Expected<PrintedNumber> readNumber(const QString &text)
{
    static const QRegularExpression form(uR"(^([-+−–]?)\s*([0-9]*)(?:[.,·]([0-9]*))?\s*([%％]?)$)"_s);
    const QRegularExpressionMatch match = form.match(text.simplified());
    const QString whole = match.captured(2);
    const QString fraction = match.captured(3);
    if (whole.isEmpty() && fraction.isEmpty())
        return failure(Tr::tr("“%1” is not a number such as 0.81 or 81%.").arg(text.trimmed()));
    if (whole.size() > mostWholeDigits || fraction.size() > mostDecimals) {
        return failure(Tr::tr("“%1” has too many digits: the limit is %2 before the decimal point and %3 after it.")
                           .arg(text.trimmed(), countText(mostWholeDigits), countText(mostDecimals)));
    }
    const bool negative = match.capturedLength(1) > 0 && match.captured(1) != u'+';
    const PrintedNumber number{(negative ? -1 : 1) * (whole + fraction).toLongLong(),
                               static_cast<int>(fraction.size())};
    return match.capturedLength(4) > 0 ? number.asPercent() : number;
}

Expected<qint64> readCount(const QString &text)
{
    static const QRegularExpression form(uR"(^(?:[0-9]+|[1-9][0-9]{0,2}([,. '’])[0-9]{3}(?:\1[0-9]{3})*)$)"_s);
    QString digits = text.simplified();
    if (!form.match(digits).hasMatch())
        return failure(Tr::tr("“%1” is not a count, which is a whole number such as 250.").arg(digits));
    digits.removeIf([](QChar character) { return !character.isDigit(); });
    bool fits = false;
    const qint64 count = digits.toLongLong(&fits);
    if (!fits || count > largestCount)
        return failure(Tr::tr("“%1” is above the limit of %2.").arg(text.trimmed(), countText(largestCount)));
    return count;
}

QString countText(qint64 count)
{
    return QLocale().toString(count);
}

QString decimalText(double value, int decimals)
{
    return std::isinf(value) ? Tr::tr("infinite") : QLocale().toString(value, 'f', decimals);
}

QString percentText(double proportion, int decimals)
{
    const double gap = 100 * std::min(std::abs(proportion), std::abs(1 - proportion));
    while (gap > 0 && decimals < 6 && gap < 0.5 * std::pow(10, -decimals))
        ++decimals;
    return Tr::tr("%1%").arg(decimalText(100 * proportion, decimals));
}

QString listText(const QStringList &parts)
{
    if (parts.size() < 2)
        return parts.value(0);
    return Tr::tr("%1 and %2").arg(parts.first(parts.size() - 1).join(", "_L1), parts.last());
}

} // namespace caveat
