#pragma once

#include "core/report/Findings.h"
#include "ui/summary/PieceColumn.h"

namespace caveat {

using SaveSectionChart = std::function<void(const SectionChart &, ChartKind)>;

/// A card for each radar, and then one for each set of bars.
QList<ColumnPiece> chartPieces(const Findings &findings, const SaveSectionChart &save);

} // namespace caveat
