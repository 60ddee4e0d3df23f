#include "app/TableArguments.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <QJsonObject>

namespace caveat {

TableArguments::TableArguments(const QString &usage, const QString &description, QString columnOptions)
    : CalculatorArguments(usage, description), m_columnOptions(std::move(columnOptions))
{
    addOptions({
        {u"header-row"_s, Tr::tr("The row that holds the columns' names."), u"N"_s},
        {u"encoding"_s, Tr::tr("The file's encoding, such as windows-1252 (default: UTF-8)."), u"NAME"_s},
    });
}

Expected<TableReader> TableArguments::openTable(QStringList likelyColumns) const
{
    likelyColumns.removeAll(QString());
    const TableOptions options{value(u"encoding"_s), value(u"header-row"_s).toLongLong(), likelyColumns};
    if (isSet(u"header-row"_s) && options.headerRow < 1)
        return failure(Tr::tr("--header-row takes a row's number, from 1."));
    return TableReader::open(positionalArguments().first(), options).map_error([this](const ReadError &error) {
        return namingOption(error);
    });
}

Error TableArguments::namingOption(const ReadError &error) const
{
    const std::map<Remedy, QString> options{
        {Remedy::Encoding, u"--encoding NAME"_s},
        {Remedy::HeaderRow, u"--header-row N"_s},
        {Remedy::Columns, m_columnOptions},
        {Remedy::Event, u"--event VALUE"_s},
        {Remedy::LeaveOutIncomplete, u"--leave-out-incomplete"_s},
        {Remedy::Scale, u"--scale proportion|percent"_s},
        {Remedy::DecimalMark, u"--decimal-mark point|comma"_s},
    };
    if (error.remedy == Remedy::None)
        return {error.message};
    return {Tr::tr("%1 (See %2.)").arg(error.message, options.at(error.remedy))};
}

void TableArguments::printResult(const Explanation &explanation, const QJsonObject &json) const
{
    if (isSet(u"json"_s))
        printJson(json);
    else
        print(explanation, {});
}

} // namespace caveat
