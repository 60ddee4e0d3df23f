#pragma once

#include "core/report/Report.h"

#include <QColor>
#include <QFont>

// How reports look, for all writers and for the charts in them.
namespace caveat::report {

/// On white paper.
QColor colorOf(Ink ink);
/// A faint wash, to stand behind text.
QColor washOf(Ink ink);

/// In order of preference.
QStringList fontFamilies();
/// Unhinted, so that it measures the same at any scale.
QFont paperFont(int pixelSize);

} // namespace caveat::report
