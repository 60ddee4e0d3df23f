#pragma once

#include "core/base/Expected.h"

#include <functional>
#include <memory>

namespace caveat {

/// Long work, which one thread does while another follows it and may cancel it. Copies share their state.
/// Unlike a cancelled QFuture, it tells for certain whether the work has had its effect.
class Operation
{
public:
    Operation();

    /// From 0 to 1.
    double share() const;
    bool canCancel() const;
    /// True if the work will now leave nothing behind, though it may take a moment to stop. False if it is too late.
    bool cancel() const;
    bool isCancelled() const;
    static Error cancellation();

    // For the thread that does the work. Those with a result fail once it has been cancelled.

    /// The same operation, for a stage that takes up that stretch of it.
    Operation stage(double from, double to) const;
    Expected<> reach(qsizetype done, qsizetype total) const;
    /// For one long call into a library. Until the next `reach`, `gauge` gives the share, on whichever thread asks.
    void gaugeBy(const std::function<double()> &gauge) const;
    /// Call it just before the step that cannot be taken back.
    Expected<> commit() const;

private:
    struct State;

    std::shared_ptr<State> m_state;
    double m_from = 0;
    double m_width = 1;
};

} // namespace caveat
