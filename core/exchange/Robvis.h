#pragma once

#include "core/appraisal/across/Figures.h"
#include "core/exchange/DataTable.h"

namespace caveat {

/// One group of judgements as robvis's generic template reads it: the study, its domains, Overall and Weight.
struct RobvisTable
{
    DataTable table;
    /// Rows with a judgement still to be made. robvis has no way to show one: it would draw some rating.
    QStringList unfinished;
};

RobvisTable robvisTable(const TrafficLights &lights, const TrafficLights::Group &group);

} // namespace caveat
