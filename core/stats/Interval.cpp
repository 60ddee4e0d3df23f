#include "core/stats/Interval.h"

#include <boost/math/special_functions/beta.hpp>

namespace caveat {

Interval wilsonInterval(qint64 count, qint64 total)
{
    const auto k = static_cast<double>(count);
    const auto n = static_cast<double>(total);
    const double centre = (k + z95 * z95 / 2) / (n + z95 * z95);
    const double margin = z95 * std::sqrt(k * (n - k) / n + z95 * z95 / 4) / (n + z95 * z95);
    return {count == 0 ? 0 : centre - margin, count == total ? 1 : centre + margin};
}

Interval clopperPearsonInterval(qint64 count, qint64 total)
{
    const auto k = static_cast<double>(count);
    const auto n = static_cast<double>(total);
    return {count == 0 ? 0 : boost::math::ibeta_inv(k, n - k + 1, 0.025),
            count == total ? 1 : boost::math::ibeta_inv(k + 1, n - k, 0.975)};
}

} // namespace caveat
