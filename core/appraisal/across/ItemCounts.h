#pragma once

#include "core/appraisal/across/Cohort.h"
#include "core/appraisal/across/Figures.h"

namespace caveat {

/// How each question was answered, among the units to which it applies.
ShareBars adherence(const Cohort &cohort);

/// The findings flagged in most papers, each out of the papers in which it was answered.
ShareBars commonestFlags(const Cohort &cohort, qsizetype most = 20);

} // namespace caveat
