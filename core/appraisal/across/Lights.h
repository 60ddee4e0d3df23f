#pragma once

#include "core/appraisal/across/Cohort.h"
#include "core/appraisal/across/Figures.h"

namespace caveat {

/// Only an answer that was given has a rating: what a judgement's rule suggests is Unanswered.
FigureMark markOf(const Row *row);

/// A row for each unit. The columns are the checklist's judgements or, if it has none, its sections.
TrafficLights trafficLights(const Cohort &cohort);

/// The share of units with each light, for each column.
ShareBars summaryBars(const Cohort &cohort);

} // namespace caveat
