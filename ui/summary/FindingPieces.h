#pragma once

#include "ui/summary/PointCard.h"

namespace caveat {

/// The main column of the Summary screen below the verdict, critical flags first.
QList<ColumnPiece> findingPieces(const CardContext &context);

} // namespace caveat
