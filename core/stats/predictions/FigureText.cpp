#include "core/stats/predictions/FigureText.h"

#include "core/base/Tr.h"
#include "core/stats/NumberText.h"

namespace caveat {

QString reasonText(Undefined reason)
{
    switch (reason) {
    case Undefined::OneClass:
        return Tr::tr("All patients have the same outcome.");
    case Undefined::NoEvents:
        return Tr::tr("No patient had the event.");
    case Undefined::NoNonEvents:
        return Tr::tr("Every patient had the event.");
    case Undefined::TooFew:
        return Tr::tr("One patient in a group is too few to estimate a spread.");
    case Undefined::CertainPrediction:
        return Tr::tr("Some probabilities are exactly 0 or 1, and those have no log-odds.");
    case Undefined::CertainAndWrong:
        return Tr::tr("A probability of exactly 0 or 1 proved wrong, so the likelihood is zero.");
    case Undefined::Constant:
        return Tr::tr("The model gives everyone the same probability.");
    case Undefined::Separation:
        return Tr::tr("The predictions separate the two outcomes without overlap, so the slope has no finite value.");
    case Undefined::NoVariance:
        return Tr::tr("The statistic has a variance of zero in these data.");
    case Undefined::TooFewGroups:
        return Tr::tr("The predictions form fewer than three groups of risk.");
    case Undefined::ZeroExpected:
        return Tr::tr("Probabilities of exactly 0 or 1 make an expected count zero.");
    case Undefined::PerfectBaseline:
        return Tr::tr("The baseline's Brier score is zero.");
    case Undefined::OutOfRange:
        return Tr::tr("The predictions are too extreme for this to be computed.");
    }
    Q_UNREACHABLE();
}

QString figureText(double value, int decimals)
{
    const QString digits = decimalText(std::abs(value), decimals);
    return value < 0 && digits != decimalText(0, decimals) ? u'−' + digits : digits;
}

QString rangeText(Interval limits, int decimals)
{
    return Tr::tr("%1 to %2").arg(figureText(limits.lower, decimals), figureText(limits.upper, decimals));
}

QString figureText(double value, const Defined<Interval> &limits, int decimals)
{
    if (!limits)
        return figureText(value, decimals);
    return Tr::tr("%1 (%2)").arg(figureText(value, decimals), rangeText(*limits, decimals));
}

QString pText(double p)
{
    if (p < 0.001)
        return Tr::tr("p < %1").arg(decimalText(0.001, 3));
    return Tr::tr("p = %1").arg(decimalText(p, p < 0.1 ? 3 : 2));
}

QString riskText(double risk)
{
    int decimals = 0;
    for (double scaled = 100 * risk; decimals < 3 && std::abs(scaled - std::round(scaled)) > 1e-6; scaled *= 10)
        ++decimals;
    return percentText(risk, decimals);
}

int decimalsFor(double size)
{
    return size == 0 ? 2 : std::clamp(2 - static_cast<int>(std::floor(std::log10(std::abs(size)))), 0, 12);
}

} // namespace caveat
