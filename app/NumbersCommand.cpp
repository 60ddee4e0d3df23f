#include "app/NumbersCommand.h"

#include "app/Commands.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <QJsonArray>
#include <QJsonObject>

namespace caveat {
namespace {

struct Calculator
{
    QLatin1StringView name;
    Expected<> (*run)(const QStringList &);
    QString summary;
};

QList<Calculator> calculators()
{
    return {
        {"fit"_L1, runNumbersFit, Tr::tr("Whether reported scores can come from one 2×2 table")},
        {"table"_L1, runNumbersTable, Tr::tr("Every measure of a 2×2 table, with intervals")},
        {"size"_L1, runNumbersSize, Tr::tr("Whether the sample was large enough")},
        {"predictions"_L1, runNumbersPredictions, Tr::tr("Performance from a file of outcomes and predicted risks")},
        {"agreement"_L1, runNumbersAgreement, Tr::tr("Agreement between raters: kappa, AC1 and alpha")},
    };
}

QString numbersUsage()
{
    QStringList lines{Tr::tr("Usage: caveat numbers TOOL [options]")};
    for (const Calculator &calculator : calculators())
        lines << u"  %1%2"_s.arg(QString(calculator.name).leftJustified(13), calculator.summary);
    return lines.join(u'\n');
}

} // namespace

Expected<> runNumbers(const QStringList &words)
{
    if (words.isEmpty())
        return failure(Tr::tr("Name a tool.") + u'\n' + numbersUsage());
    for (const Calculator &calculator : calculators()) {
        if (words.first() == calculator.name)
            return calculator.run(words.mid(1));
    }
    if (words.first() != "--help"_L1 && words.first() != "-h"_L1)
        return failure(Tr::tr("There is no tool “%1”.").arg(words.first()) + u'\n' + numbersUsage());
    printLine(numbersUsage());
    return {};
}

CalculatorArguments::CalculatorArguments(const QString &usage, const QString &description)
    : Arguments(usage, description)
{
    addOption({u"json"_s, Tr::tr("Print JSON.")});
}

void CalculatorArguments::addField(const QString &name, const QString &valueName, const QString &help)
{
    addOption({name, help, valueName});
    m_fieldNames << name;
}

Fields CalculatorArguments::fields() const
{
    Fields typed;
    for (const QString &name : m_fieldNames) {
        if (isSet(name))
            typed[name] = value(name);
    }
    return typed;
}

void CalculatorArguments::print(const Explanation &explanation, QJsonObject json) const
{
    if (isSet(u"json"_s)) {
        json[u"sentence"] = explanation.sentence;
        json[u"working"] = QJsonArray::fromStringList(explanation.working);
        printJson(json);
        return;
    }
    printLine(explanation.headline + u'\n' + explanation.sentence + u'\n');
    for (const QString &line : explanation.working)
        printLine("  "_L1 + line);
}

tl::unexpected<Error> failure(const FieldError &error)
{
    return failure(error.field.isEmpty() ? error.message : u"--%1: %2"_s.arg(error.field, error.message));
}

} // namespace caveat
