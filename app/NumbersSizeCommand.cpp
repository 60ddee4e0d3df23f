#include "app/NumbersCommand.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/stats/size/SizeText.h"

namespace caveat {
namespace {

void addSizeFields(CalculatorArguments &arguments)
{
    const auto add = [&arguments](const char *name, const char *value, const QString &help) {
        arguments.addField(QString::fromLatin1(name), QString::fromLatin1(value), help);
    };
    add("type", "TYPE", Tr::tr("binary, survival or continuous, to develop a model; validation, to test one."));
    add("patients", "N", Tr::tr("The patients that the study had, to set against the minimum."));
    add("events", "N", Tr::tr("The events among them."));
    add("parameters", "N", Tr::tr("Candidate predictor parameters."));
    add("prevalence", "P", Tr::tr("The share with the outcome; by default, events over patients."));
    add("csrsquared", "X", Tr::tr("The expected Cox-Snell R²."));
    add("nagrsquared", "X", Tr::tr("The expected Nagelkerke R²; 0.15 with no better guide."));
    add("cstatistic", "X", Tr::tr("Binary or validation: the expected C statistic."));
    add("shrinkage", "X", Tr::tr("The least shrinkage factor (0.9)."));
    add("rate", "X", Tr::tr("Survival: events per person and unit of time."));
    add("meanfup", "X", Tr::tr("Survival: the mean follow-up."));
    add("timepoint", "X", Tr::tr("Survival: the time at which risk is predicted."));
    add("rsquared", "X", Tr::tr("Continuous: the expected R²."));
    add("intercept", "X", Tr::tr("Continuous: the mean outcome."));
    add("sd", "X", Tr::tr("Continuous: its standard deviation."));
    add("mmoe", "X", Tr::tr("Continuous: the factor by which the mean may be off (1.1)."));
    add("lpnormal", "MEAN,SD", Tr::tr("Validation: a normal linear predictor."));
    add("lpbeta", "A,B", Tr::tr("Validation: the beta shapes of the risks."));
    add("oe", "X", Tr::tr("Validation: the expected O:E ratio (1)."));
    add("oeciwidth", "X", Tr::tr("Validation: the width of the interval for O:E (0.2)."));
    add("csciwidth", "X", Tr::tr("Validation: the same for the calibration slope (0.2)."));
    add("cstatciwidth", "X", Tr::tr("Validation: the same for the C statistic (0.1)."));
    add("nbciwidth", "X", Tr::tr("Validation: the same for standardised net benefit (0.2)."));
    add("threshold", "P", Tr::tr("Validation: the risk threshold for net benefit."));
    add("sensitivity", "P", Tr::tr("Validation: the sensitivity at that threshold."));
    add("specificity", "P", Tr::tr("Validation: the specificity at that threshold."));
}

/// Lets a pair be given as two words, as in `--lpnormal -5 2.5`.
QStringList withPairsJoined(QStringList words)
{
    for (qsizetype i = 0; i + 2 < words.size(); ++i) {
        if (words[i].startsWith("--lp"_L1) && !words[i].contains(u'=') && !words[i + 2].startsWith(u'-')) {
            const QString second = words.takeAt(i + 2);
            words[i + 1] += u' ' + second;
        }
    }
    return words;
}

} // namespace

Expected<> runNumbersSize(const QStringList &words)
{
    CalculatorArguments arguments(u"numbers size --type TYPE"_s,
                                  Tr::tr("Riley's minimum sample size to develop or to validate a prediction model."));
    addSizeFields(arguments);
    if (const Expected<> read = arguments.read(withPairsJoined(words), 0, 0); !read)
        return failure(read.error());
    const FromFields<SizeInput> input = readSizeInput(arguments.fields());
    const FromFields<SampleSize> size = input.and_then(rileyMinimum);
    if (!size)
        return failure(size.error());
    arguments.print(explainSize(*input, *size), sizeJson(*input, *size));
    return {};
}

} // namespace caveat
