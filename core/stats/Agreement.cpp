#include "core/stats/Agreement.h"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <numeric>
#include <span>

namespace caveat {
namespace {

/// The ratings given to one subject.
struct Rated
{
    std::vector<int> given;   ///< sorted
    double agreeingPairs = 0; ///< ordered pairs

    double count() const { return static_cast<double>(given.size()); }
    bool isPaired() const { return given.size() > 1; }
    double agreement() const { return isPaired() ? agreeingPairs / (count() * (count() - 1)) : 0; }
    double sumOf(const std::vector<double> &perCategory) const
    {
        return std::accumulate(given.begin(), given.end(), 0.0,
                               [&](double sum, int category) { return sum + perCategory[category]; });
    }
};
using Subjects = std::vector<Rated>;

/// Below this, a difference is rounding error.
constexpr double negligible = 1e-12;

Subjects ratedSubjects(const Ratings &ratings)
{
    Subjects subjects;
    for (size_t start = 0; ratings.raters > 0 && start < ratings.cells.size(); start += ratings.raters) {
        Rated subject;
        for (const Rating &rating : std::span(ratings.cells).subspan(start, ratings.raters)) {
            if (rating)
                subject.given.push_back(*rating);
        }
        std::ranges::sort(subject.given);
        for (const int category : subject.given)
            subject.agreeingPairs += static_cast<double>(std::ranges::equal_range(subject.given, category).size() - 1);
        if (!subject.given.empty())
            subjects.push_back(std::move(subject));
    }
    return subjects;
}

template <typename Term>
double meanOver(const Subjects &subjects, const Term &term)
{
    return std::transform_reduce(subjects.begin(), subjects.end(), 0.0, std::plus(), term)
           / static_cast<double>(subjects.size());
}

Coefficient beyondChance(double observed, double chance)
{
    Coefficient coefficient{.observed = observed, .chance = chance};
    if (1 - chance > negligible)
        coefficient.value = (observed - chance) / (1 - chance);
    return coefficient;
}

void setVariance(Coefficient &coefficient, double variance, double subjects)
{
    if (subjects < 2)
        return;
    coefficient.standardError = variance > negligible * negligible ? std::sqrt(variance) : 0;
    // An interval of no width would claim a certainty that a few like subjects do not give.
    if (coefficient.standardError == 0)
        return;
    const double reach = quantile(boost::math::students_t(subjects - 1), 0.975) * *coefficient.standardError;
    const double value = coefficient.value.value();
    coefficient.limits = {std::max(std::min(value, -1.0), value - reach), std::min(1.0, value + reach)};
}

/// From each subject's contribution to the estimate, which the linearised variance treats as a sample.
template <typename Contribution>
void setSpread(Coefficient &coefficient, const Subjects &subjects, double centre, const Contribution &contribution)
{
    const auto n = static_cast<double>(subjects.size());
    const double squares =
        meanOver(subjects, [&](const Rated &subject) { return std::pow(contribution(subject) - centre, 2); });
    setVariance(coefficient, squares / std::max(n - 1, 1.0), n);
}

/// Percent agreement, Fleiss' kappa and AC1 differ only in the chance that they give a rating of each category
/// of being matched.
Coefficient againstChance(const Subjects &subjects, const std::vector<double> &chanceOf)
{
    const auto chanceFor = [&](const Rated &subject) { return subject.sumOf(chanceOf) / subject.count(); };
    const double paired = meanOver(subjects, [](const Rated &subject) { return subject.isPaired() ? 1.0 : 0.0; });
    const double chance = meanOver(subjects, chanceFor);
    Coefficient coefficient = beyondChance(meanOver(subjects, std::mem_fn(&Rated::agreement)) / paired, chance);
    if (const std::optional<double> value = coefficient.value) {
        setSpread(coefficient, subjects, *value, [&](const Rated &subject) {
            const double own = subject.isPaired() ? (subject.agreement() - chance) / paired : 0;
            return (own - 2 * (1 - *value) * (chanceFor(subject) - chance)) / (1 - chance);
        });
    }
    return coefficient;
}

/// The share of each category, where a subject's ratings together weigh `count() / divisor(subject)`.
template <typename Divisor>
std::vector<double> categoryShares(const Subjects &subjects, int categories, const Divisor &divisor)
{
    std::vector<double> shares(categories);
    for (const Rated &subject : subjects) {
        for (const int category : subject.given)
            shares[category] += 1 / divisor(subject);
    }
    for (double &share : shares)
        share /= static_cast<double>(subjects.size());
    return shares;
}

Coefficient krippendorffAlpha(Subjects subjects, int categories)
{
    std::erase_if(subjects, std::not_fn(&Rated::isPaired));
    const double meanCount = meanOver(subjects, std::mem_fn(&Rated::count));
    const std::vector<double> shares = categoryShares(subjects, categories, [&](const Rated &) { return meanCount; });
    const auto agreementIn = [&](const Rated &subject) { return subject.agreement() * subject.count() / meanCount; };
    const double uncorrected = meanOver(subjects, agreementIn);
    const double correction = 1 / (meanCount * static_cast<double>(subjects.size()));
    const double observed = (1 - correction) * uncorrected + correction;
    const double chance = std::inner_product(shares.begin(), shares.end(), shares.begin(), 0.0);

    Coefficient alpha = beyondChance(observed, chance);
    if (const std::optional<double> centre = beyondChance(uncorrected, chance).value) {
        setSpread(alpha, subjects, *centre, [&](const Rated &subject) {
            const double excess = subject.count() / meanCount - 1;
            const double ownChance = subject.sumOf(shares) / meanCount - chance * excess;
            return (agreementIn(subject) - observed * excess - chance - 2 * (1 - *centre) * (ownChance - chance))
                   / (1 - chance);
        });
    }
    return alpha;
}

/// Cohen 1960 and 1968, with the large-sample variance of Fleiss, Cohen and Everitt 1969. `power` 0 is unweighted.
Coefficient cohenKappa(const std::vector<std::array<int, 2>> &pairs, int categories, int power)
{
    const auto weight = [&](int a, int b) {
        return a == b ? 1 : 1 - std::pow(std::abs(a - b) / (categories - 1.0), power);
    };
    const auto n = static_cast<double>(pairs.size());
    std::vector<std::array<double, 2>> counts(categories);
    for (const auto &[first, second] : pairs) {
        ++counts[first][0];
        ++counts[second][1];
    }
    // What each rater's choice of a category would score against the other's choices at random.
    std::vector<std::array<double, 2>> expected(categories);
    for (int own = 0; own < categories; ++own) {
        for (int other = 0; other < categories; ++other) {
            expected[own][0] += weight(own, other) * counts[other][1] / n;
            expected[own][1] += weight(own, other) * counts[other][0] / n;
        }
    }
    double observed = 0;
    double chance = 0;
    for (const auto &[first, second] : pairs) {
        observed += weight(first, second);
        chance += expected[first][0];
    }
    Coefficient kappa = beyondChance(observed / n, chance / n);
    if (!kappa.value)
        return kappa;

    const double shortfall = 1 - *kappa.value;
    const double centre = kappa.observed - 2 * shortfall * kappa.chance;
    double squares = 0;
    for (const auto &[first, second] : pairs)
        squares += std::pow(weight(first, second) - shortfall * (expected[first][0] + expected[second][1]) - centre, 2);
    setVariance(kappa, squares / std::pow(n * (1 - kappa.chance), 2), n);
    return kappa;
}

CohenKappa cohenKappas(const Ratings &ratings)
{
    std::vector<std::array<int, 2>> pairs;
    for (size_t i = 0; i < ratings.cells.size(); i += 2) {
        if (ratings.cells[i] && ratings.cells[i + 1])
            pairs.push_back({*ratings.cells[i], *ratings.cells[i + 1]});
    }
    if (!ratings.isOrdered)
        return {cohenKappa(pairs, ratings.categories, 0)};
    return {cohenKappa(pairs, ratings.categories, 0), cohenKappa(pairs, ratings.categories, 1),
            cohenKappa(pairs, ratings.categories, 2)};
}

} // namespace

Agreement agreementOf(const Ratings &ratings)
{
    const Subjects subjects = ratedSubjects(ratings);
    Agreement agreement{.raters = ratings.raters, .subjects = std::ranges::count_if(subjects, &Rated::isPaired)};
    if (agreement.subjects == 0)
        return agreement;

    double unanimous = 0;
    for (const Rated &subject : subjects) {
        if (std::ssize(subject.given) == ratings.raters) {
            ++agreement.completeSubjects;
            unanimous += subject.given.front() == subject.given.back() ? 1 : 0;
        }
    }
    if (agreement.completeSubjects > 0)
        agreement.unanimous = unanimous / static_cast<double>(agreement.completeSubjects);

    agreement.pairwise = againstChance(subjects, std::vector<double>(ratings.categories));
    if (agreement.pairwise.limits)
        agreement.pairwise.limits->lower = std::max(0.0, agreement.pairwise.limits->lower);
    if (ratings.raters == 2)
        agreement.cohen = cohenKappas(ratings);

    std::vector<double> chanceOf = categoryShares(subjects, ratings.categories, std::mem_fn(&Rated::count));
    agreement.fleiss = againstChance(subjects, chanceOf);
    for (double &share : chanceOf)
        share = (1 - share) / std::max(ratings.categories - 1, 1);
    agreement.gwet = againstChance(subjects, chanceOf);
    agreement.krippendorff = krippendorffAlpha(subjects, ratings.categories);
    return agreement;
}

} // namespace caveat
