#pragma once

#include "core/stats/predictions/Ranking.h"

#include <QPolygonF>

namespace caveat {

/// The spread of predicted risk among patients with one outcome.
struct Violin
{
    QPolygonF profile; ///< x is the density as a share of its peak, y the risk, from the lowest to the highest
    double median = 0;
};

/// A Gaussian kernel estimate with Silverman's bandwidth. Some patient has that outcome.
Violin violinOf(const Ranking &ranking, bool ofEvents);

} // namespace caveat
