#pragma once

#include "core/report/Findings.h"

// The first wording of a referee report. It speaks to the authors, where the checklists speak to the reviewer.
namespace caveat {

/// With a full stop, unless it ends in some other way.
QString asSentence(const QString &text);

PointKey keyOf(const Point &point);
PointText proposedText(const Point &point, const Paper &paper);
QString proposedOpening(const Findings &findings);
QString proposedClosing(const Findings &findings);
/// Each once, with the reviewer's own first.
QStringList strengthLines(const Findings &findings);

} // namespace caveat
