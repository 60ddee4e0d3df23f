#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/stats/size/SampleSize.h"

#include <QRegularExpression>

namespace caveat {
namespace {

SizeKind readKind(FieldReader &reader)
{
    reader.require(u"type"_s, Tr::tr("Name the type: binary, survival, continuous or validation."));
    const QString type = reader.text(u"type"_s);
    // The published tools use the first letter, and call a validation "b" too.
    const qsizetype byLetter = type.size() == 1 ? u"bsc"_s.indexOf(type) : -1;
    const SizeKind kind =
        byLetter >= 0 ? static_cast<SizeKind>(byLetter) : reader.choice<SizeKind>(u"type"_s).value_or(SizeKind::Binary);
    const bool hasRisks = reader.has(u"lpnormal"_s) || reader.has(u"lpbeta"_s);
    return kind == SizeKind::Binary && hasRisks ? SizeKind::Validation : kind;
}

void readStrength(FieldReader &reader, SizeInput &input)
{
    using enum Strength;
    const std::array<QList<Strength>, 4> byKind{
        {{Nagelkerke, CoxSnell, CStatistic}, {Nagelkerke, CoxSnell}, {RSquared}, {CStatistic}}};
    const QList<Strength> &usable = byKind.at(static_cast<size_t>(input.kind));
    std::optional<Strength> given;
    for (const Strength strength : {CoxSnell, Nagelkerke, CStatistic, RSquared}) {
        if (!reader.has(nameOf(strength)))
            continue;
        if (!usable.contains(strength))
            reader.refuse(nameOf(strength),
                          Tr::tr("This does not apply to this type; give %1.").arg(nameOf(usable.first())));
        else if (given)
            reader.refuse(nameOf(strength), Tr::tr("Give only one of the R² values and the C statistic."));
        given = strength;
    }
    input.strength = given.value_or(usable.first());
    const QString field = nameOf(input.strength);
    reader.require(field,
                   input.strength == CStatistic
                       ? Tr::tr("The expected C statistic is needed.")
                       : Tr::tr("The expected R² is needed. With no better guide, 0.15 is the usual assumption."));
    input.expected = reader.proportion(field).value_or(0.75);
    if (input.strength == CStatistic && input.expected <= 0.5)
        reader.refuse(field, Tr::tr("The C statistic must be above 0.5, which is what guessing gives."));
}

/// The study's own share of events stands in for a field that is left empty.
std::optional<double> observedShare(const SizeInput &input)
{
    if (!input.patients || !input.events || *input.events == 0 || *input.events >= *input.patients)
        return std::nullopt;
    return static_cast<double>(*input.events) / static_cast<double>(*input.patients);
}

void readPrevalence(FieldReader &reader, SizeInput &input)
{
    if (!observedShare(input))
        reader.require(u"prevalence"_s, Tr::tr("Give the patients and the events among them, or the prevalence."));
    input.prevalence = reader.proportion(u"prevalence"_s).value_or(observedShare(input).value_or(0));
}

void readFollowUp(FieldReader &reader, SizeInput &input)
{
    if (!observedShare(input))
        reader.require(u"rate"_s, Tr::tr("Give the patients and the events among them, or the event rate."));
    reader.require(u"meanfup"_s, Tr::tr("The mean follow-up is needed."));
    const double mean = reader.positive(u"meanfup"_s).value_or(1);
    input.followUp = {reader.positive(u"rate"_s).value_or(observedShare(input).value_or(0) / mean), mean,
                      reader.positive(u"timepoint"_s)};
}

void readOutcome(FieldReader &reader, SizeInput &input)
{
    if (!reader.has(u"intercept"_s) && !reader.has(u"sd"_s))
        return;
    for (const QString &field : {u"intercept"_s, u"sd"_s})
        reader.require(field, Tr::tr("Give both the mean and the standard deviation of the outcome, or neither."));
    input.outcome = {reader.number(u"intercept"_s).value_or(1), reader.positive(u"sd"_s).value_or(1)};
    if (input.outcome->mean == 0)
        reader.refuse(u"intercept"_s, Tr::tr("The mean cannot be zero, since its error is judged as a share of it."));
    if (const std::optional<double> factor = reader.number(u"mmoe"_s)) {
        input.outcome->margin = *factor - 1;
        if (*factor <= 1)
            reader.refuse(u"mmoe"_s, Tr::tr("The margin must be above 1; 1.1 stands for 10%."));
    }
}

RiskSpread readRisks(FieldReader &reader)
{
    const bool isBeta = reader.has(u"lpbeta"_s);
    const QString field = isBeta ? u"lpbeta"_s : u"lpnormal"_s;
    if (!reader.has(field))
        return {};
    if (isBeta && reader.has(u"lpnormal"_s))
        reader.refuse(field, Tr::tr("Give one distribution, normal or beta."));
    // A comma parts the two numbers unless something else does.
    static const QRegularExpression gap(uR"(\s*;\s*|,?\s+)"_s);
    QStringList parts = reader.text(field).split(gap);
    if (parts.size() == 1)
        parts = parts.first().split(u',');
    FieldReader pair({{u"a"_s, parts.value(0)}, {u"b"_s, parts.value(1)}});
    const std::optional<double> first = isBeta ? pair.positive(u"a"_s) : pair.number(u"a"_s);
    const std::optional<double> second = pair.positive(u"b"_s);
    if (parts.size() != 2 || !first || !second || (!isBeta && *second > 50)) {
        reader.refuse(field, isBeta ? Tr::tr("Give two shapes above zero, such as 1.33, 1.75.")
                                    : Tr::tr("Give a mean and a standard deviation of up to 50, such as -5, 2.5."));
    }
    return {isBeta ? RiskSpread::Beta : RiskSpread::Normal, first.value_or(1), second.value_or(1)};
}

void readTargets(FieldReader &reader, ValidationTargets &targets)
{
    const auto setFrom = [&reader](const QString &field, double &value) {
        value = reader.positive(field).value_or(value);
    };
    setFrom(u"oe"_s, targets.observedExpected);
    setFrom(u"oeciwidth"_s, targets.observedExpectedWidth);
    setFrom(u"csciwidth"_s, targets.slopeWidth);
    setFrom(u"cstatciwidth"_s, targets.cStatisticWidth);
    targets.risks = readRisks(reader);

    const QStringList fields{u"sensitivity"_s, u"specificity"_s, u"threshold"_s};
    if (std::ranges::none_of(fields, [&reader](const QString &field) { return reader.has(field); }))
        return;
    const auto share = [&reader](const QString &field) {
        reader.require(field, Tr::tr("Net benefit needs the threshold, with the sensitivity and specificity there."));
        return reader.proportion(field).value_or(0);
    };
    targets.netBenefit = {share(fields[0]), share(fields[1]), share(fields[2])};
    setFrom(u"nbciwidth"_s, targets.netBenefit->width);
}

} // namespace

FromFields<SizeInput> readSizeInput(const Fields &fields)
{
    FieldReader reader(fields);
    SizeInput input{readKind(reader), reader.count(u"patients"_s), reader.count(u"events"_s)};
    if (input.patients == 0)
        reader.refuse(u"patients"_s, Tr::tr("There must be at least one patient."));
    if (input.patients && input.events > input.patients)
        reader.refuse(u"events"_s, Tr::tr("There cannot be more events than patients."));
    if (input.kind != SizeKind::Validation) {
        reader.require(u"parameters"_s, Tr::tr("The number of candidate parameters is needed."));
        input.parameters = reader.count(u"parameters"_s).value_or(1);
        if (input.parameters == 0)
            reader.refuse(u"parameters"_s, Tr::tr("There must be at least one parameter."));
        input.shrinkage = reader.proportion(u"shrinkage"_s).value_or(input.shrinkage);
    }
    if (input.kind == SizeKind::Survival)
        readFollowUp(reader, input);
    else if (input.kind == SizeKind::Continuous)
        readOutcome(reader, input);
    else
        readPrevalence(reader, input);
    if (input.kind == SizeKind::Validation)
        readTargets(reader, input.targets);
    readStrength(reader, input);
    return reader.finish(input);
}

} // namespace caveat
