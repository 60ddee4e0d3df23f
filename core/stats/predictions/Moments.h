#pragma once

#include "core/stats/predictions/Defined.h"

namespace caveat {

/// A running mean and variance (Welford), which stay accurate however large the mean.
class Moments
{
public:
    /// Adds a value `times` times.
    void add(double value, qint64 times = 1)
    {
        if (times == 0)
            return;
        m_count += times;
        const double gap = value - m_mean;
        m_mean += gap * (static_cast<double>(times) / static_cast<double>(m_count));
        m_squares += static_cast<double>(times) * gap * (value - m_mean);
    }

    qint64 count() const { return m_count; }
    double mean() const { return m_mean; }
    /// With n − 1.
    Defined<> variance() const
    {
        if (m_count < 2)
            return undefined(Undefined::TooFew);
        return m_squares / static_cast<double>(m_count - 1);
    }

private:
    qint64 m_count = 0;
    double m_mean = 0;
    double m_squares = 0;
};

/// The standard error of the sum or difference of the means of two independent groups.
inline Defined<> seOfTwoMeans(const Moments &a, const Moments &b)
{
    if (!a.variance() || !b.variance())
        return undefined(Undefined::TooFew);
    return std::sqrt(*a.variance() / static_cast<double>(a.count()) + *b.variance() / static_cast<double>(b.count()));
}

} // namespace caveat
