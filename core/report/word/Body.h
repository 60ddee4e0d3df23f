#pragma once

#include "core/report/Report.h"

#include <QPageSize>

namespace caveat::report::word {

/// The text of a Word file, with what it needs from the other parts.
struct Body
{
    QByteArray document;
    QByteArray footer;
    QList<std::optional<int>> lists; ///< for `numberingPart`
    QList<QByteArray> pictures;      ///< PNG; the `n`th, from 1, has the relationship id "picture`n`"
};

/// The footer has the relationship id "footer".
Body bodyOf(const Report &report, const QPageSize &pageSize);

} // namespace caveat::report::word
