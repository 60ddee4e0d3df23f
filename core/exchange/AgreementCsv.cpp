#include "core/exchange/AgreementCsv.h"

#include "core/base/Literals.h"
#include "core/exchange/CsvWriter.h"

namespace caveat {
namespace {

QByteArray agreementLine(const QString &level, const QString &id, const QString &name, const Agreement &agreement)
{
    if (agreement.subjects == 0)
        return {};
    QList<CsvCell> cells{level, id, name, static_cast<double>(agreement.subjects),
                         static_cast<double>(agreement.raters)};
    for (const Coefficient &figure : {agreement.pairwise, agreement.cohen.value_or(CohenKappa()).unweighted,
                                      agreement.fleiss, agreement.gwet, agreement.krippendorff}) {
        // One subject has a share of pairs that agree, but nothing from which to tell chance.
        const bool isGiven = figure.value && (agreement.subjects > 1 || cells.size() == 5);
        cells << (isGiven ? CsvCell(*figure.value) : CsvCell())
              << (figure.limits ? CsvCell(figure.limits->lower) : CsvCell())
              << (figure.limits ? CsvCell(figure.limits->upper) : CsvCell());
    }
    return csvRow(cells);
}

} // namespace

QByteArray agreementCsv(const Checklist &checklist, const AgreementTable &table)
{
    QList<CsvCell> header{u"level"_s, u"id"_s, u"name"_s, u"subjects"_s, u"raters"_s};
    for (const QString &figure : u"agreement cohen_kappa fleiss_kappa gwet_ac1 krippendorff_alpha"_s.split(u' '))
        header << figure << QString(figure + "_lower"_L1) << QString(figure + "_upper"_L1);
    QByteArray text = csvRow(header) + agreementLine(u"overall"_s, checklist.id.text, checklist.name, table.overall);
    for (qsizetype i = 0; i < checklist.sections.size(); ++i)
        text += agreementLine(u"section"_s, checklist.sections.at(i).id.text, checklist.sections.at(i).name,
                              table.sections.at(i));
    for (qsizetype i = 0; i < checklist.items.size(); ++i)
        text += agreementLine(u"item"_s, checklist.items.at(i).id.text, checklist.items.at(i).title, table.items.at(i));
    return csvByteOrderMark.toByteArray() + text;
}

} // namespace caveat
