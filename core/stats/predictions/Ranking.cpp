#include "core/stats/predictions/Ranking.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

namespace caveat {

Ranking::Ranking(std::span<const quint8> outcomes, std::span<const double> probabilities) : m_tieOfRow(outcomes.size())
{
    struct Patient
    {
        double p;
        quint32 row;
        quint32 isEvent;
    };
    std::vector<Patient> patients;
    patients.reserve(outcomes.size());
    for (quint32 row = 0; row < outcomes.size(); ++row)
        patients.push_back({probabilities[row], row, outcomes[row]});
    boost::sort::pdqsort_branchless(patients.begin(), patients.end(),
                                    [](const Patient &a, const Patient &b) { return a.p < b.p; });

    size_t distinct = 1;
    for (size_t i = 1; i < patients.size(); ++i)
        distinct += patients[i].p != patients[i - 1].p;
    m_ties.reserve(distinct);
    m_ties.push_back({.p = patients.front().p});
    for (const Patient &patient : patients) {
        if (const Tie last = m_ties.back(); patient.p != last.p)
            m_ties.push_back({patient.p, 0, 0, last.eventsBelow + last.events, last.nonEventsBelow + last.nonEvents});
        m_ties.back().events += static_cast<qint32>(patient.isEvent);
        m_ties.back().nonEvents += static_cast<qint32>(1 - patient.isEvent);
        m_tieOfRow[patient.row] = static_cast<quint32>(m_ties.size() - 1);
    }
}

double Ranking::atRank(qint64 rank) const
{
    return std::prev(std::ranges::upper_bound(m_ties, rank, {}, [](const Tie &tie) { return qint64(tie.below()); }))->p;
}

TwoByTwo Ranking::tableAt(double threshold) const
{
    const auto first = std::ranges::lower_bound(m_ties, threshold, {}, &Tie::p);
    return first == m_ties.end() ? TwoByTwo{.fn = events(), .tn = nonEvents()} : tableFrom(*first);
}

TwoByTwo Ranking::tableFrom(const Tie &tie) const
{
    return {events() - tie.eventsBelow, nonEvents() - tie.nonEventsBelow, tie.eventsBelow, tie.nonEventsBelow};
}

} // namespace caveat
