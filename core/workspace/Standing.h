#pragma once

#include "core/appraisal/Summary.h"

namespace caveat {

/// What a list of papers shows of a summary.
struct Standing
{
    Progress progress;
    std::array<int, 3> flags{}; ///< by Severity
    int queries = 0;
    QStringList flaggedPoints; ///< names each item or remark behind a flag
    QString overview;
};

Standing standingOf(const Summary &summary);

enum class ProgressFilter { Any, NotStarted, UnderWay, Finished, NoDocument };
enum class FlagFilter { Any, Critical, CriticalOrMajor, Flagged, Queried, Unflagged, OnPoint };

/// Every part must hold.
struct PaperFilter
{
    QString words;
    TagName tag; ///< null for any
    FlagFilter flags = FlagFilter::Any;
    QString point; ///< for FlagFilter::OnPoint
    ProgressFilter progress = ProgressFilter::Any;

    /// Leaves `words` aside. A paper whose standing is not known yet passes no test of it.
    bool admits(const Paper &paper, const Standing *standing) const;
    bool operator==(const PaperFilter &) const = default;
};

} // namespace caveat
