#include "core/base/Tr.h"
#include "core/stats/TwoByTwo.h"

namespace caveat {

MeasureNames namesOf(Measure measure)
{
    switch (measure) {
    case Measure::Sensitivity:
        return {Tr::tr("Sensitivity"), Tr::tr("Recall"), Tr::tr("sensitivity"),
                Tr::tr("Of those with the condition, the share that the model finds.")};
    case Measure::Specificity:
        return {Tr::tr("Specificity"), Tr::tr("True negative rate"), Tr::tr("specificity"),
                Tr::tr("Of those without the condition, the share that the model clears.")};
    case Measure::Ppv:
        return {Tr::tr("Positive predictive value"), Tr::tr("Precision"), Tr::tr("PPV"),
                Tr::tr("Of those called positive, the share who have the condition. It changes with prevalence.")};
    case Measure::Npv:
        return {Tr::tr("Negative predictive value"), Tr::tr("Negative-class precision"), Tr::tr("NPV"),
                Tr::tr("Of those called negative, the share who are free of it. It changes with prevalence.")};
    case Measure::Accuracy:
        return {Tr::tr("Accuracy"),
                {},
                Tr::tr("accuracy"),
                Tr::tr("The share of all calls that are right. It changes with prevalence.")};
    case Measure::F1:
        return {Tr::tr("Dice coefficient"), Tr::tr("F1 score"), Tr::tr("F1"),
                Tr::tr("The harmonic mean of PPV and sensitivity. It changes with prevalence.")};
    case Measure::BalancedAccuracy:
        return {Tr::tr("Balanced accuracy"), Tr::tr("Macro recall"), Tr::tr("balanced accuracy"),
                Tr::tr("The mean of sensitivity and specificity. Guessing gives 50%.")};
    case Measure::Mcc:
        return {Tr::tr("Phi coefficient"), Tr::tr("Matthews correlation (MCC)"), Tr::tr("MCC"),
                Tr::tr("The correlation of the calls with the truth: 0 for guessing, 1 for no mistakes.")};
    case Measure::LrPositive:
        return {Tr::tr("Positive likelihood ratio"),
                {},
                Tr::tr("LR+"),
                Tr::tr("A positive call multiplies the odds of the condition by this. Higher is better.")};
    case Measure::LrNegative:
        return {Tr::tr("Negative likelihood ratio"),
                {},
                Tr::tr("LR−"),
                Tr::tr("A negative call multiplies the odds of the condition by this. Lower is better.")};
    case Measure::OddsRatio:
        return {Tr::tr("Diagnostic odds ratio"),
                {},
                Tr::tr("odds ratio"),
                Tr::tr("The positive likelihood ratio over the negative one. Guessing gives 1.")};
    case Measure::FowlkesMallows:
        return {Tr::tr("Fowlkes-Mallows index"),
                {},
                Tr::tr("Fowlkes-Mallows index"),
                Tr::tr("The geometric mean of PPV and sensitivity. It changes with prevalence.")};
    case Measure::FalsePositiveRate:
        return {Tr::tr("1 − specificity"), Tr::tr("False positive rate"), Tr::tr("false positive rate"),
                Tr::tr("Of those without the condition, the share who get a false alarm.")};
    case Measure::Prevalence:
        return {Tr::tr("Prevalence"), Tr::tr("Class balance"), Tr::tr("prevalence"),
                Tr::tr("The share of everyone in the table who has the condition.")};
    }
    Q_UNREACHABLE();
}

} // namespace caveat
