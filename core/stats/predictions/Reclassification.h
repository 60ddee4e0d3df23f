#pragma once

#include "core/stats/predictions/Defined.h"

#include <QList>

#include <span>

namespace caveat {

// Pencina and others, Stat Med 2008;27:157. A positive value always favours the new model.

struct PairedPredictions
{
    std::span<const quint8> outcomes;
    std::span<const double> baseline;
    std::span<const double> newer;
};

/// The integrated discrimination improvement.
struct Idi
{
    Defined<> events;    ///< the mean rise in probability
    Defined<> nonEvents; ///< the mean fall
    Defined<WithError> total;
};
Idi idiOf(const PairedPredictions &predictions);

/// How the patients with one outcome moved.
struct Moves
{
    qint64 up = 0;
    qint64 down = 0;
    qint64 patients = 0;
};

/// The net reclassification improvement.
struct Nri
{
    QList<double> cuts; ///< rising; none if any change in probability counts as a move
    Moves events;
    Moves nonEvents;

    Defined<WithError> forEvents() const;
    Defined<WithError> forNonEvents() const;
};
/// A probability equal to a cut is in the category above it.
Nri nriOf(const PairedPredictions &predictions, const QList<double> &cuts = {});

} // namespace caveat
