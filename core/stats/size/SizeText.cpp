#include "core/stats/size/SizeText.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <QJsonArray>

#include <cmath>

namespace caveat {
namespace {

double quotient(qint64 count, qint64 by)
{
    return static_cast<double>(count) / static_cast<double>(by);
}

/// Up to four significant decimals, without trailing zeros.
QString settingText(double value)
{
    int decimals = 0;
    while (decimals < 9 && std::abs(roundedTo(value, decimals) - value) > 5e-4 * std::abs(value))
        ++decimals;
    return decimalText(value, decimals);
}

QString targetText(Criterion criterion, const SizeInput &input)
{
    const ValidationTargets &targets = input.targets;
    const QString width = Tr::tr("a 95% interval no wider than %1");
    switch (criterion) {
    case Criterion::Shrinkage:
        return Tr::tr("shrinkage of at least %1").arg(settingText(input.shrinkage));
    case Criterion::Optimism:
        return Tr::tr("apparent R² at most 0.05 too high");
    case Criterion::OverallRisk:
        return Tr::tr("within 5 percentage points");
    case Criterion::RiskAtTimepoint:
        return Tr::tr("reported, not enforced");
    case Criterion::ResidualSd:
        return Tr::tr("within 10%");
    case Criterion::MeanOutcome:
        return Tr::tr("within %1").arg(percentText(input.outcome->margin, 0));
    case Criterion::ObservedExpected:
        return width.arg(settingText(targets.observedExpectedWidth));
    case Criterion::CalibrationSlope:
        return width.arg(settingText(targets.slopeWidth));
    case Criterion::CStatistic:
        return width.arg(settingText(targets.cStatisticWidth));
    case Criterion::NetBenefit:
        return width.arg(settingText(targets.netBenefit->width));
    }
    Q_UNREACHABLE();
}

QString strengthText(const SizeInput &input)
{
    const std::array texts{Tr::tr("a Cox-Snell R² of %1"), Tr::tr("a Nagelkerke R² of %1"),
                           Tr::tr("a C statistic of %1"), Tr::tr("an R² of %1")};
    return texts.at(static_cast<size_t>(input.strength)).arg(settingText(input.expected));
}

QString peopleText(qint64 patients, std::optional<qint64> events)
{
    return events ? Tr::tr("%1 patients with %2 events").arg(countText(patients), countText(*events))
                  : Tr::tr("%1 patients").arg(countText(patients));
}

QString sizeSentence(const SizeInput &input, const SampleSize &size)
{
    const QString needed = peopleText(
        size.n, size.events ? std::optional(static_cast<qint64>(std::ceil(*size.events - 1e-9))) : std::nullopt);
    QString minimum =
        input.kind == SizeKind::Validation
            ? Tr::tr("To test a model precisely, Riley's method asks for at least %1, assuming %2.")
                  .arg(needed, strengthText(input))
            : Tr::tr(
                  "To develop a model with %1 candidate parameters, Riley's method asks for at least %2, assuming %3.")
                  .arg(countText(input.parameters), needed, strengthText(input));
    if (!input.patients)
        return minimum;
    const QString had = peopleText(*input.patients, input.events);
    if (*input.patients >= size.n)
        return minimum + u' ' + Tr::tr("The study had %1, which meets that minimum.").arg(had);
    return minimum + u' '
           + Tr::tr("The study had %1, which is %2 of that minimum.")
                 .arg(had, percentText(quotient(*input.patients, size.n), 0));
}

QStringList ratioLines(const SizeInput &input)
{
    QStringList lines;
    if (input.kind == SizeKind::Validation || !input.patients)
        return lines;
    if (input.events) {
        const qint64 others = *input.patients - *input.events;
        lines << Tr::tr("Events per parameter: %1. The old rule of thumb asks for 10.")
                     .arg(decimalText(quotient(*input.events, input.parameters), 1));
        if (input.kind == SizeKind::Binary && others < *input.events) {
            lines << Tr::tr("The smaller class is the one without the event, with %1 per parameter.")
                         .arg(decimalText(quotient(others, input.parameters), 1));
        }
    }
    return lines << Tr::tr("Patients per parameter: %1. PRIME asks for 5 to 10, a weaker test since it ignores events.")
                        .arg(decimalText(quotient(*input.patients, input.parameters), 1));
}

QString risksText(const RiskSpread &risks)
{
    if (risks.kind == RiskSpread::FromCStatistic)
        return Tr::tr("a calibrated model whose linear predictor is normal within each class");
    return (risks.kind == RiskSpread::Normal ? Tr::tr("a normal linear predictor with mean %1 and SD %2")
                                             : Tr::tr("risks that follow a beta distribution with shapes %1 and %2"))
        .arg(settingText(risks.first), settingText(risks.second));
}

QString assumptionsLine(const SizeInput &input, const SampleSize &size)
{
    QStringList parts{strengthText(input)};
    if (input.kind == SizeKind::Binary || input.kind == SizeKind::Survival) {
        parts.last() += u' '
                        + Tr::tr("(Cox-Snell %1, of a possible %2)")
                              .arg(decimalText(size.coxSnell, 3), decimalText(size.maxCoxSnell, 3));
    }
    if (input.kind == SizeKind::Survival) {
        parts << Tr::tr("a steady rate of %1 events per unit of time").arg(settingText(input.followUp.rate))
              << Tr::tr("a mean follow-up of %1").arg(settingText(input.followUp.mean));
    } else if (input.kind != SizeKind::Continuous) {
        parts << Tr::tr("a prevalence of %1").arg(percentText(input.prevalence));
    } else if (input.outcome) {
        parts << Tr::tr("an outcome with mean %1 and SD %2")
                     .arg(settingText(input.outcome->mean), settingText(input.outcome->sd));
    }
    if (input.kind == SizeKind::Validation)
        parts << risksText(input.targets.risks);
    if (const std::optional<NetBenefitTarget> &target = input.targets.netBenefit) {
        parts << Tr::tr("sensitivity %1 with specificity %2 at a threshold of %3")
                     .arg(percentText(target->sensitivity), percentText(target->specificity),
                          percentText(target->threshold));
    }
    return Tr::tr("Assumed: %1.").arg(listText(parts));
}

void addDevelopment(QJsonObject &json, const SizeInput &input, const SampleSize &size)
{
    const auto parameters = static_cast<double>(input.parameters);
    if (input.kind == SizeKind::Continuous) {
        json[u"shrinkage"] = roundedTo(size.shrinkage, 3);
        json[u"subjects_per_parameter"] = roundedTo(static_cast<double>(size.n) / parameters, 2);
        if (size.limits) {
            json[u"intercept_lower"] = roundedTo(size.limits->lower, 2);
            json[u"intercept_upper"] = roundedTo(size.limits->upper, 2);
        }
        return;
    }
    json[u"shrinkage"] = size.shrinkage;
    json[u"cox_snell_r2"] = size.coxSnell;
    json[u"max_cox_snell_r2"] = size.maxCoxSnell;
    json[u"nagelkerke_r2"] = size.coxSnell / size.maxCoxSnell;
    json[u"events_per_parameter"] = roundedTo(*size.events / parameters, 2);
    if (input.kind == SizeKind::Survival)
        json[u"person_time"] = roundedTo(input.followUp.mean * static_cast<double>(size.n), 1);
    if (size.risk) {
        json[u"risk"] = roundedTo(*size.risk, 3);
        json[u"risk_lower"] = roundedTo(size.limits->lower, 3);
        json[u"risk_upper"] = roundedTo(size.limits->upper, 3);
    }
}

} // namespace

QString criterionName(Criterion criterion)
{
    const std::array names{Tr::tr("Little overfitting"),      Tr::tr("Little optimism"),   Tr::tr("Overall risk"),
                           Tr::tr("Risk at the time point"),  Tr::tr("Residual SD"),       Tr::tr("Mean outcome"),
                           Tr::tr("Observed over expected"),  Tr::tr("Calibration slope"), Tr::tr("C statistic"),
                           Tr::tr("Standardised net benefit")};
    return names.at(static_cast<size_t>(criterion));
}

Explanation explainSize(const SizeInput &input, const SampleSize &size)
{
    Explanation explanation{Tr::tr("At least %1 patients are needed").arg(countText(size.n)), sizeSentence(input, size),
                            ratioLines(input)};
    if (input.patients && *input.patients >= size.n) {
        explanation.headline = Tr::tr("The sample meets Riley's minimum");
    } else if (input.patients) {
        explanation.headline = input.kind == SizeKind::Validation
                                   ? Tr::tr("Too few patients to test the model precisely")
                                   : Tr::tr("Too few patients to develop the model");
        // The minimum rests on assumptions, so a near miss is a small matter.
        explanation.concern = quotient(*input.patients, size.n) < 0.8 ? Severity::Major : Severity::Minor;
    }
    QStringList &lines = explanation.working;
    for (const auto &[criterion, n] : size.requirements) {
        if (criterion != Criterion::RiskAtTimepoint)
            lines << Tr::tr("%1 (%2): %3 patients.")
                         .arg(criterionName(criterion), targetText(criterion, input), countText(n));
    }
    if (size.risk) {
        lines << Tr::tr("With that minimum, the risk at time %1 would be estimated as %2 (95% CI %3 to %4).")
                     .arg(settingText(*input.followUp.timepoint), percentText(*size.risk),
                          percentText(size.limits->lower), percentText(size.limits->upper));
    }
    lines << assumptionsLine(input, size);
    if (input.kind != SizeKind::Validation)
        lines << Tr::tr("The method is made for regression; forests, boosting and neural networks usually need more.");
    return explanation;
}

QJsonObject sizeJson(const SizeInput &input, const SampleSize &size)
{
    QJsonObject json{{u"n"_s, size.n}};
    QJsonArray byCriterion;
    for (const Requirement &requirement : size.requirements)
        byCriterion << requirement.n;
    json[u"n_by_criterion"] = byCriterion;
    if (size.events)
        json[u"events"] = *size.events;
    if (input.kind == SizeKind::Validation) {
        const QStringList names{u"n_oe"_s, u"n_slope"_s, u"n_cstatistic"_s, u"n_net_benefit"_s};
        for (qsizetype i = 0; i < byCriterion.size(); ++i)
            json[names[i]] = byCriterion[i];
        return json;
    }
    addDevelopment(json, input, size);
    if (input.patients)
        json[u"study_patients_per_parameter"] = quotient(*input.patients, input.parameters);
    if (input.events)
        json[u"study_events_per_parameter"] = quotient(*input.events, input.parameters);
    return json;
}

} // namespace caveat
