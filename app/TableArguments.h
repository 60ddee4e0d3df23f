#pragma once

#include "app/NumbersCommand.h"
#include "core/exchange/TableReader.h"

namespace caveat {

/// The arguments of a calculator whose first argument is a table in a text file.
class TableArguments : public CalculatorArguments
{
public:
    /// `columnOptions` lists the options that choose columns, for messages.
    TableArguments(const QString &usage, const QString &description, QString columnOptions);

    Expected<TableReader> openTable(QStringList likelyColumns) const;
    /// Leaves out the sentence and working, so that the JSON is the same in every locale.
    void printResult(const Explanation &explanation, const QJsonObject &json) const;
    /// With the option by which the user can get past it.
    Error namingOption(const ReadError &error) const;

private:
    QString m_columnOptions;
};

} // namespace caveat
