#pragma once

#include "core/base/Severity.h"

#include <QStringList>

namespace caveat {

/// The outcome of a calculation in words that stand alone, in the window, on the command line and in a report.
struct Explanation
{
    QString headline; ///< a few words; the title of a flag
    QString sentence;
    QStringList working;
    std::optional<Severity> concern; ///< set if something is amiss: the severity to suggest for a flag
};

} // namespace caveat
