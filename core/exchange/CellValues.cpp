#include "core/exchange/CellValues.h"

#include "core/base/Literals.h"

#include <QStringList>

#include <array>
#include <charconv>
#include <cmath>

namespace caveat {
namespace {

std::optional<double> plainNumber(std::string_view text)
{
    double value = 0;
    const QByteArrayView bytes(text);
    const auto [stop, error] = std::from_chars(bytes.begin(), bytes.end(), value);
    if (error != std::errc() || stop != bytes.end() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

/// Whether `mark` splits the digits as in 1,234 or 12,345,678.
bool isGroupedBy(std::string_view digits, char mark)
{
    if (digits.starts_with('-'))
        digits.remove_prefix(1);
    if (digits.size() < 5 || digits.size() % 4 == 0 || digits.front() == '0')
        return false;
    for (size_t i = 0; i < digits.size(); ++i) {
        const bool wantsMark = (digits.size() - i) % 4 == 0;
        if (wantsMark ? digits[i] != mark : digits[i] < '0' || digits[i] > '9')
            return false;
    }
    return true;
}

/// Spells a number as C does, apart from its decimal mark, and notes what was taken off.
void simplifyNumber(std::string &text, CellNumber &number)
{
    const auto replace = [&text](std::string_view from, char to) {
        for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at))
            text.erase(at + 1, from.size() - 1)[at] = to;
    };
    replace("\u2212", '-');
    replace("\u00a0", ' ');
    replace("\u202f", ' ');
    if (text.starts_with('+'))
        text.erase(0, 1);
    number.isPercent = text.ends_with('%');
    if (number.isPercent)
        text.resize(text.find_last_not_of(' ', text.size() - 2) + 1);

    for (const char mark : {',', '.', ' ', '\''}) {
        const size_t wholeEnd = text.find_first_of(mark == ',' ? "." : mark == '.' ? "," : ".,");
        const bool couldBeDecimal =
            (mark == ',' || mark == '.') && wholeEnd == std::string::npos && text.find(mark) == text.rfind(mark);
        if (couldBeDecimal || !isGroupedBy(std::string_view(text).substr(0, wholeEnd), mark))
            continue;
        text.erase(std::remove(text.begin(), text.begin() + std::min(wholeEnd, text.size()), mark),
                   text.begin() + std::min(wholeEnd, text.size()));
        if (mark == ',' || mark == '.')
            number.mark = mark == ',' ? DecimalMark::Point : DecimalMark::Comma;
        return;
    }
    number.mayBeThousands = isGroupedBy(text, ',') || isGroupedBy(text, '.');
}

} // namespace

QString cellText(std::string_view cell)
{
    return QString::fromUtf8(QByteArrayView(cell));
}

bool isMissingCell(std::string_view cell)
{
    if (cell.empty())
        return true;
    if (cell.front() >= '0' && cell.front() <= '9')
        return false;
    static constexpr std::array marks{"na", "n/a", "#n/a", "#nv", "nan", "null", "<na>", ".", "-", "?"};
    return std::any_of(marks.begin(), marks.end(), [cell](const char *mark) {
        return QByteArrayView(cell).compare(mark, Qt::CaseInsensitive) == 0;
    });
}

std::optional<bool> cellTruth(std::string_view cell)
{
    static const QStringList yes = u"yes y true t ja oui sí si sì sim tak да wahr vrai verdadero vero verdadeiro waar "
                                   u"sant sand sann tosi prawda pravda igaz истина doğru αληθεσ"_s.split(u' ');
    static const QStringList no =
        u"no n false f nein nee nej nei non não nie нет falsch faux falso onwaar falskt falsk "
        u"usann epätosi fałsz nepravda hamis ложь yanliş yanlış ψευδεσ"_s.split(u' ');
    if (const auto number = cellNumber(cell)) {
        if (number->isPercent || (number->value != 0 && number->value != 1))
            return std::nullopt;
        return number->value == 1;
    }
    const QString word = cellText(cell).toCaseFolded();
    if (!yes.contains(word) && !no.contains(word))
        return std::nullopt;
    return yes.contains(word);
}

std::optional<CellNumber> cellNumber(std::string_view cell)
{
    CellNumber number;
    std::optional<double> value = plainNumber(cell);
    if (value) {
        number.mayBeThousands = isGroupedBy(cell, '.');
        if (cell.find('.') != std::string_view::npos)
            number.mark = DecimalMark::Point;
    } else {
        std::string text(cell);
        simplifyNumber(text, number);
        if (const size_t at = text.find_first_of(".,"); at != std::string::npos) {
            number.mark = text[at] == ',' ? DecimalMark::Comma : DecimalMark::Point;
            text[at] = '.';
        }
        value = plainNumber(text);
    }
    if (!value)
        return std::nullopt;
    number.value = *value + 0.0; // no minus zero
    return number;
}

double shiftDecimal(double value, int places)
{
    // Multiplying would round twice; the shortest text of a double is the decimal that was typed.
    std::array<char, 48> text{};
    char *end = std::to_chars(text.data(), text.data() + 32, value, std::chars_format::scientific).ptr;
    char *exponentText = std::find(text.data(), end, 'e') + 1;
    int exponent = 0;
    std::from_chars(exponentText + (*exponentText == '+' ? 1 : 0), end, exponent);
    end = std::to_chars(exponentText, text.data() + text.size(), exponent + places).ptr;
    return plainNumber({text.data(), end}).value_or(0);
}

} // namespace caveat
