#pragma once

#include "core/stats/predictions/Defined.h"
#include "core/stats/predictions/Ranking.h"

#include <QList>

namespace caveat {

/// Measures of the probabilities as they stand, with nothing refitted.
struct ProbabilityScores
{
    double brier = 0;
    Defined<> brierSkill; ///< against giving everyone the prevalence
    Defined<> logLikelihood;
    Defined<> observedToExpected;
    Defined<ZTest> spiegelhalter; ///< Stat Med 1986;5:421
};
ProbabilityScores scoreProbabilities(const Ranking &ranking);

/// The log-likelihood of giving everyone the prevalence.
double nullLogLikelihood(const Ranking &ranking);
/// Nagelkerke's R² (Biometrika 1991;78:691); negative if the probabilities do worse than the prevalence.
Defined<> nagelkerkeR2(const Ranking &ranking, double logLikelihood);

struct RiskGroup
{
    qint64 size = 0;
    qint64 observed = 0;
    double expected = 0;
};
/// Patients by tenths of predicted risk, each closed on the right. Ties are never split, so there may be fewer groups.
QList<RiskGroup> riskGroups(const Ranking &ranking);

struct HosmerLemeshow
{
    Defined<> statistic;
    Defined<> degreesOfFreedom; ///< two fewer than the groups
    Defined<> p;
};
HosmerLemeshow hosmerLemeshow(const QList<RiskGroup> &groups);

} // namespace caveat
