#include "app/TableArguments.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/exchange/RatingsFile.h"
#include "core/stats/AgreementText.h"

#include <QJsonArray>

namespace caveat {
namespace {

QStringList listIn(const Arguments &arguments, const QString &option)
{
    QStringList entries;
    for (const QString &entry : arguments.values(option).join(u',').split(u','))
        entries << entry.trimmed();
    entries.removeAll(QString());
    return entries;
}

QJsonArray categoriesJson(const QStringList &categories)
{
    QJsonArray json;
    for (const QString &category : categories) {
        const QJsonValue number = category.toDouble();
        json << (QString::number(number.toDouble(), 'g', 15) == category ? number : category);
    }
    return json;
}

} // namespace

Expected<> runNumbersAgreement(const QStringList &words)
{
    TableArguments arguments(
        u"numbers agreement FILE.csv"_s,
        Tr::tr("Agreement between raters, from a row for each subject and a column for each rater."),
        u"--raters, --categories"_s);
    arguments.addOptions({
        {u"categories"_s, Tr::tr("The whole scale in order, such as no,partly,yes (default: the answers found)."),
         u"LIST"_s},
        {u"raters"_s, Tr::tr("The raters' columns (default: all but those named like “subject” or “id”)."), u"LIST"_s},
    });
    const Expected<TableReader> table =
        arguments.read(words, 1, 1).and_then([&] { return arguments.openTable(listIn(arguments, u"raters"_s)); });
    if (!table)
        return failure(table.error());
    const Read<RatingsFile> file =
        readRatings(*table, {listIn(arguments, u"categories"_s), listIn(arguments, u"raters"_s)});
    if (!file)
        return failure(arguments.namingOption(file.error()));
    const Agreement agreement = agreementOf(file->ratings);
    if (agreement.subjects == 0)
        return failure(Tr::tr("No row of %1 has ratings from two raters.").arg(table->name()));

    Explanation explanation = explainAgreement(agreement);
    explanation.working << Tr::tr("Columns: %1.").arg(file->raters.join(", "_L1))
                        << Tr::tr("Scale: %1. If it has others that no one chose, or another order, give --categories. "
                                  "An empty cell or NA is no rating, unless NA is among the categories.")
                               .arg(file->categories.join(", "_L1));
    QJsonObject json = agreementJson(agreement);
    json[u"categories"] = categoriesJson(file->categories);
    json[u"columns"] = QJsonArray::fromStringList(file->raters);
    arguments.printResult(explanation, json);
    return {};
}

} // namespace caveat
