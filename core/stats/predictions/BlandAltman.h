#pragma once

#include "core/stats/Interval.h"
#include "core/stats/predictions/Defined.h"
#include "core/stats/predictions/Predictions.h"

namespace caveat {

/// What needs at least two pairs.
struct LimitsOfAgreement
{
    double sd = 0;
    Interval limits; ///< the bias ± 1.96 SD
    Interval ofBias; ///< this and the next two are 95% confidence intervals
    Interval ofLower;
    Interval ofUpper;
};

/// The differences a − b (Bland and Altman, Lancet 1986;1:307).
struct BlandAltman
{
    DataSource source;
    QString columnA;
    QString columnB;
    qint64 pairs = 0;
    double bias = 0;
    Defined<LimitsOfAgreement> agreement;

    /// How many suit the size of the differences.
    int decimals() const;
};

BlandAltman blandAltman(const Measurements &measurements);

} // namespace caveat
