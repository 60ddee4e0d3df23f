#pragma once

#include "core/appraisal/Paper.h"

namespace caveat {

/// In UTF-8. Tags go out as keywords, which reference managers take in as tags.
QByteArray risOf(const QList<Paper> &papers);

} // namespace caveat
