#include "core/base/Operation.h"

#include "core/base/Tr.h"

#include <QMutex>

#include <algorithm>
#include <atomic>

namespace caveat {

struct Operation::State
{
    enum Phase { Running, Cancelled, Committed };

    /// Only the first to leave `Running` succeeds.
    bool endAs(Phase wanted)
    {
        Phase found = Running;
        return phase.compare_exchange_strong(found, wanted) || found == wanted;
    }

    std::atomic<Phase> phase = Running;
    QMutex mutex;
    std::function<double()> share = [] { return 0.0; };
};

Operation::Operation() : m_state(std::make_shared<State>()) {}

double Operation::share() const
{
    const QMutexLocker lock(&m_state->mutex);
    return m_state->share();
}

bool Operation::canCancel() const
{
    return m_state->phase != State::Committed;
}

bool Operation::cancel() const
{
    return m_state->endAs(State::Cancelled);
}

bool Operation::isCancelled() const
{
    return m_state->phase == State::Cancelled;
}

Error Operation::cancellation()
{
    return {Tr::tr("Cancelled. Nothing was changed.")};
}

Operation Operation::stage(double from, double to) const
{
    Operation part = *this;
    part.m_from = m_from + m_width * from;
    part.m_width = m_width * (to - from);
    return part;
}

Expected<> Operation::reach(qsizetype done, qsizetype total) const
{
    gaugeBy([share = total > 0 ? double(done) / double(total) : 1] { return share; });
    return isCancelled() ? failure(cancellation()) : Expected<>();
}

void Operation::gaugeBy(const std::function<double()> &gauge) const
{
    const QMutexLocker lock(&m_state->mutex);
    m_state->share = [gauge, from = m_from, width = m_width] { return from + width * std::clamp(gauge(), 0.0, 1.0); };
}

Expected<> Operation::commit() const
{
    return m_state->endAs(State::Committed) ? Expected<>() : failure(cancellation());
}

} // namespace caveat
