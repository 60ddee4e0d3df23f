#pragma once

#include "core/report/Findings.h"
#include "ui/common/Widgets.h"
#include "ui/summary/PieceColumn.h"
#include "ui/summary/SummaryActions.h"

namespace caveat {

/// What the cards of one summary share.
struct CardContext
{
    std::shared_ptr<const Findings> findings;
    SummaryActions *actions = nullptr;
    /// False for someone else's work.
    bool editable = true;
};

enum class PointKind { Flag, Query, Strength };

/// A flag, query or strength, with its evidence and the way back to its questions.
ColumnPiece pointPiece(const Point &point, PointKind kind, const CardContext &context);

/// A link to the question; or plain text in someone else's work, which the Appraise screen does not show.
QWidget *questionLink(Label *label, const AnswerId &id, const CardContext &context);

/// An answer's id as part of a piece's key.
QString keyOf(const AnswerId &id);

} // namespace caveat
