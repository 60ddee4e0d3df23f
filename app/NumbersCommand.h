#pragma once

#include "app/Console.h"
#include "core/stats/Explanation.h"
#include "core/stats/Fields.h"

namespace caveat {

// The sub-commands of `caveat numbers`. Each takes the words after its own name.
Expected<> runNumbersFit(const QStringList &words);
Expected<> runNumbersSize(const QStringList &words);
Expected<> runNumbersAgreement(const QStringList &words);
Expected<> runNumbersTable(const QStringList &words);
Expected<> runNumbersPredictions(const QStringList &words);

/// The arguments of a calculator: `--json`, and an option for each field.
class CalculatorArguments : public Arguments
{
public:
    CalculatorArguments(const QString &usage, const QString &description);

    void addField(const QString &name, const QString &valueName, const QString &help);
    Fields fields() const;
    /// Prints the JSON, with the sentence and working added, if it was asked for; otherwise the words alone.
    void print(const Explanation &explanation, QJsonObject json) const;

private:
    QStringList m_fieldNames;
};

/// The error as a message that names its option.
tl::unexpected<Error> failure(const FieldError &error);

} // namespace caveat
