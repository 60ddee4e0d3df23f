#include "core/exchange/PredictionColumns.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/stats/NumberText.h"

#include <QMap>

namespace caveat {
namespace {

constexpr size_t maxSpellings = 32;
constexpr auto meansYes = "1"_L1;
constexpr auto meansNo = "0"_L1;

/// The same for all spellings of one value: Yes, TRUE and 1.0, or Dead and dead.
QString meaningOf(std::string_view cell)
{
    if (const auto truth = cellTruth(cell))
        return *truth ? meansYes : meansNo;
    if (const auto number = cellNumber(cell); number && !number->isPercent)
        return QString::number(number->value, 'g', 17);
    return cellText(cell).normalized(QString::NormalizationForm_C).toCaseFolded();
}

QString quotedCell(std::string_view cell)
{
    constexpr qsizetype longest = 40;
    const QString text = cellText(cell).simplified();
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

} // namespace

Read<> OutcomeColumn::add(const TableRow &row)
{
    const std::string_view cell = row.cell(m_column);
    auto known =
        std::find_if(m_spellings.begin(), m_spellings.end(), [cell](const Spelling &s) { return s.text == cell; });
    if (known == m_spellings.end()) {
        if (m_spellings.size() == maxSpellings)
            return tooManyValues();
        known = m_spellings.insert(known, {std::string(cell), meaningOf(cell), row.number, 0});
    }
    ++known->count;
    m_rows.push_back(static_cast<quint8>(known - m_spellings.begin()));
    return {};
}

QStringList OutcomeColumn::values() const
{
    QStringList meanings;
    QStringList texts;
    for (const Spelling &spelling : m_spellings) {
        if (!meanings.contains(spelling.meaning)) {
            meanings << spelling.meaning;
            texts << cellText(spelling.text);
        }
    }
    return texts;
}

tl::unexpected<ReadError> OutcomeColumn::tooManyValues() const
{
    // The two expected values are yes and no where both occur, and otherwise the two commonest.
    QMap<QString, qint64> counts;
    for (const Spelling &spelling : m_spellings)
        counts[spelling.meaning] += spelling.count;
    if (counts.contains(meansYes) && counts.contains(meansNo))
        counts[meansYes] = counts[meansNo] = std::numeric_limits<qint64>::max();
    const QStringList seen = values();
    QStringList ranked = seen;
    std::ranges::sort(ranked, {}, [&](const QString &value) {
        return std::pair(-counts.value(meaningOf(value.toStdString())), seen.indexOf(value));
    });
    const std::string first = ranked.value(0).toStdString();
    const std::string second = ranked.value(1).toStdString();
    const auto odd = std::find_if(m_spellings.begin(), m_spellings.end() - 1, [&](const Spelling &spelling) {
        return spelling.meaning != meaningOf(first) && spelling.meaning != meaningOf(second);
    });
    return readFailure(
        Tr::tr("%1: an outcome has two values, but “%2” is neither “%3” nor “%4”.")
            .arg(m_table.place(odd->firstRow, m_column), quotedCell(odd->text), quotedCell(first), quotedCell(second)));
}

Read<std::vector<quint8>> OutcomeColumn::finish(const QString &event)
{
    const QStringList seen = values();
    if (seen.size() > 2)
        return tooManyValues();

    const auto has = [this](const QString &meaning) {
        return std::any_of(m_spellings.begin(), m_spellings.end(),
                           [&](const Spelling &s) { return s.meaning == meaning; });
    };
    const bool isPlain = std::all_of(m_spellings.begin(), m_spellings.end(),
                                     [](const Spelling &s) { return s.meaning == meansYes || s.meaning == meansNo; });
    const QString wanted = event.isEmpty() ? meansYes : meaningOf(event.trimmed().toStdString());
    if (event.isEmpty() ? !isPlain : !has(wanted) && !(isPlain && wanted == meansYes)) {
        QStringList choices;
        for (const Spelling &spelling : m_spellings) {
            if (seen.contains(cellText(spelling.text)))
                choices << Tr::tr("“%1” (first in row %2)")
                               .arg(quotedCell(spelling.text), QString::number(spelling.firstRow));
        }
        return readFailure(Tr::tr("%1, column “%2” holds %3. Say which value is the event.")
                               .arg(m_table.name(), m_table.columnLabel(m_column), listText(choices)),
                           Remedy::Event);
    }

    std::array<quint8, maxSpellings> isEvent{};
    for (size_t i = 0; i < m_spellings.size(); ++i)
        isEvent.at(i) = m_spellings[i].meaning == wanted;
    for (quint8 &row : m_rows)
        row = isEvent[row];
    return std::move(m_rows);
}

tl::unexpected<ReadError> NumberColumn::refuse(const Cell &cell, const QString &message, Remedy remedy) const
{
    return readFailure(message.arg(m_table.place(cell.row, m_column), quotedCell(cell.text)), remedy);
}

Read<> NumberColumn::add(const TableRow &row)
{
    const std::string_view cell = row.cell(m_column);
    const std::optional<CellNumber> number = cellNumber(cell);
    if (!number)
        return refuse({row.number, std::string(cell)}, Tr::tr("%1: “%2” is not a number."));
    // Beyond this, sums of squares overflow.
    if (std::abs(number->value) > 1e100)
        return refuse({row.number, std::string(cell)}, Tr::tr("%1: “%2” is too large."));

    const auto note = [&](std::optional<Cell> &first, bool applies) {
        if (applies && !first)
            first = {row.number, std::string(cell)};
    };
    note(m_firstPercent, number->isPercent);
    note(m_firstBare, !number->isPercent && number->value != 0);
    note(m_firstNegative, number->value < 0);
    note(m_firstAboveOne, number->value > 1);
    note(m_firstAboveHundred, number->value > 100);
    if (number->mark) {
        MarkUse &use = m_marks.at(static_cast<size_t>(*number->mark));
        note(use.firstDoubtful, number->mayBeThousands);
        if (number->mayBeThousands)
            use.doubtful.push_back(m_values.size());
        else
            use.isSurelyDecimal = true;
    }
    m_values.push_back(number->value);

    if (m_firstPercent && m_firstBare)
        return refuse({row.number, std::string(cell)},
                      Tr::tr("%1: “%2” is unlike the rows above it. Give a percent sign to all values or to none."));
    return {};
}

Read<std::vector<double>> NumberColumn::finishAsProbabilities(std::optional<ProbabilityScale> scale)
{
    const QString name = m_table.columnLabel(m_column);
    const bool isNamedPercent = name.endsWith(u'%') || name.contains("(%)"_L1) || name.contains("[%]"_L1);
    if (m_firstPercent || (!scale && isNamedPercent && m_firstAboveOne))
        scale = ProbabilityScale::Percent;

    if (m_firstNegative || m_firstAboveHundred)
        return refuse(m_firstNegative ? *m_firstNegative : *m_firstAboveHundred,
                      Tr::tr("%1: “%2” is not a probability."));
    if (scale != ProbabilityScale::Percent && m_firstAboveOne)
        return refuse(*m_firstAboveOne,
                      Tr::tr("%1: “%2” is above 1, so it is not a probability unless the column holds percentages."),
                      Remedy::Scale);
    if (!scale && isNamedPercent && m_firstBare)
        return refuse(*m_firstBare,
                      Tr::tr("%1: “%2” could be a proportion or a percentage, as the column's name has a percent sign "
                             "but no value is above 1. Say which it is."),
                      Remedy::Scale);
    if (scale == ProbabilityScale::Percent) {
        for (double &value : m_values)
            value = shiftDecimal(value, -2);
    }
    return std::move(m_values);
}

std::optional<DecimalMark> NumberColumn::evidentMark(const NumberColumn &partner) const
{
    for (const NumberColumn *column : {this, &partner}) {
        const auto &[point, comma] = column->m_marks;
        if (point.isSurelyDecimal && comma.isSurelyDecimal)
            return std::nullopt;
        if (point.isSurelyDecimal || comma.isSurelyDecimal)
            return point.isSurelyDecimal ? DecimalMark::Point : DecimalMark::Comma;
    }
    // Spreadsheets separate cells by commas only where the point is the decimal mark.
    if (m_table.layout().separator == ',' && !m_marks.back().firstDoubtful)
        return DecimalMark::Point;
    return std::nullopt;
}

Read<std::vector<double>> NumberColumn::finishAsMeasurements(std::optional<DecimalMark> mark,
                                                             const NumberColumn &partner)
{
    if (m_firstPercent && partner.m_firstBare)
        return refuse(*m_firstPercent, Tr::tr("%1: “%2” has a percent sign, but the other column has none. Give both "
                                              "columns the same unit."));
    if (!mark)
        mark = evidentMark(partner);
    for (const DecimalMark used : {DecimalMark::Point, DecimalMark::Comma}) {
        const MarkUse &use = m_marks.at(static_cast<size_t>(used));
        if (!use.firstDoubtful || mark == used)
            continue;
        if (!mark)
            return refuse(*use.firstDoubtful,
                          Tr::tr("%1: the mark in “%2” could stand before decimals or between thousands. Say which "
                                 "mark is the decimal one."),
                          Remedy::DecimalMark);
        for (const size_t index : use.doubtful)
            m_values[index] = shiftDecimal(m_values[index], 3);
    }
    return std::move(m_values);
}

} // namespace caveat
