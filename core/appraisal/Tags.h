#pragma once

#include "core/appraisal/Paper.h"

namespace caveat {

inline QStringList tagNames(const Paper &paper)
{
    QStringList names;
    for (const Tag &tag : paper.tags.inOrder())
        names << tag.id.text;
    return names;
}

} // namespace caveat
