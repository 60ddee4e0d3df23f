#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/stats/fit/Fit.h"

#include <numeric>

namespace caveat {
namespace {

/// Tables print 80.2 for 80.2%. A bare number just above 1 is a percentage only in the company of others.
void recognisePercentages(QMap<Measure, PrintedNumber> &scores)
{
    bool anyPercent = false;
    for (const auto &[measure, score] : scores.asKeyValueRange())
        anyPercent = anyPercent || (!isRatio(measure) && (score.isPercent || std::abs(score.value()) >= 2));
    for (auto [measure, score] : scores.asKeyValueRange()) {
        if (anyPercent && !isRatio(measure) && !score.isPercent && std::abs(score.value()) > 1)
            score = score.asPercent();
    }
}

void readCounts(FieldReader &reader, FitInput &input)
{
    auto &positives = input.positives = reader.count(u"positives"_s);
    auto &negatives = input.negatives = reader.count(u"negatives"_s);
    auto &total = input.total = reader.count(u"total"_s);
    const qint64 sum = positives.value_or(0) + negatives.value_or(0);
    if (total && (sum > *total || (positives && negatives && sum != *total))) {
        reader.refuse(
            u"total"_s,
            Tr::tr("The class sizes come to %1, but the total is %2.").arg(countText(sum), countText(*total)));
    } else if (positives && negatives) {
        total = sum;
    } else if (total && (positives || negatives)) {
        (positives ? negatives : positives) = *total - sum;
    }
    if (total == 0)
        reader.refuse({}, Tr::tr("There must be at least one case."));
    if (total.value_or(sum) > largestFitTotal)
        reader.refuse({}, Tr::tr("The fit check takes up to %1 cases.").arg(countText(largestFitTotal)));
}

Ratio reduced(qint64 over, qint64 under)
{
    const qint64 common = std::gcd(over, under);
    return {over / common, under / common};
}

} // namespace

QString fieldOf(Measure measure)
{
    static constexpr std::array names{"sens", "spec", "ppv", "npv", "acc", "f1",  "bacc",
                                      "mcc",  "lrp",  "lrn", "dor", "fm",  "fpr", "prevalence"};
    static_assert(names.size() == enumNames<Measure>.size());
    return QString::fromLatin1(names.at(static_cast<size_t>(measure)));
}

FromFields<FitInput> readFitInput(const Fields &fields)
{
    FieldReader reader(fields);
    FitInput input;
    for (const Measure measure : fitMeasures) {
        if (const std::optional<PrintedNumber> score = reader.printed(fieldOf(measure)))
            input.scores[measure] = *score;
    }
    recognisePercentages(input.scores);
    readCounts(reader, input);
    input.averaging = reader.choice<Averaging>(u"averaged"_s).value_or(Averaging::None);
    if (const std::optional<double> units = reader.number(u"tolerance-units"_s)) {
        if (*units >= 0 && *units <= 1000 && std::abs(*units * 100 - qRound(*units * 100)) < 1e-6)
            input.tolerance = qRound(*units * 100);
        else
            reader.refuse(u"tolerance-units"_s, Tr::tr("The tolerance is 0 to 1,000, with up to two decimals."));
    }
    return reader.finish(input);
}

ScoreRanges rangesOf(const FitInput &input, Digits digits)
{
    // Cutting digits moves a score towards zero, by up to one unit.
    const int outwards = digits == Digits::Rounded ? input.tolerance : std::max(input.tolerance, 100);
    const bool stopsShort = digits == Digits::MayBeCut && outwards > input.tolerance;
    ScoreRanges ranges;
    for (const auto &[measure, score] : input.scores.asKeyValueRange()) {
        const qint64 low = 100 * score.digits - (score.digits <= 0 ? outwards : input.tolerance);
        const qint64 high = 100 * score.digits + (score.digits >= 0 ? outwards : input.tolerance);
        ranges << ScoreRange{measure, reduced(low, 100 * score.scale()), reduced(high, 100 * score.scale()),
                             stopsShort && score.digits <= 0, stopsShort && score.digits >= 0};
    }
    return ranges;
}

std::optional<qint64> casesBehind(Measure measure, const FitInput &input)
{
    if (measure == Measure::Accuracy || measure == Measure::Prevalence)
        return input.total;
    if (measure == Measure::Sensitivity)
        return input.positives;
    return measure == Measure::Specificity ? input.negatives : std::nullopt;
}

} // namespace caveat
