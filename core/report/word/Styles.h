#pragma once

#include "core/report/Report.h"

// Lengths in a Word file are in twips, twentieths of a point.
namespace caveat::report::word {

inline constexpr int twipsPerPoint = 20;
inline constexpr int listIndent = 420;
inline constexpr const char *hairline = "D5D9DF";

QString hexOf(const QColor &color);

/// For a report that must stay on one page, the type is no larger than a PDF's and its lines are of a fixed height.
QByteArray stylesPart(bool onePage);

/// List `n` of the document, from 1, has the `n`th of these first numbers. It is bulleted without one.
QByteArray numberingPart(const QList<std::optional<int>> &lists);

} // namespace caveat::report::word
