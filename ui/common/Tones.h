#pragma once

#include "core/checklist/Checklist.h"
#include "ui/common/Theme.h"

namespace caveat {

inline Tone toneOf(Severity severity)
{
    return std::array{Tone::Minor, Tone::Major, Tone::Critical}.at(static_cast<size_t>(severity));
}

inline Tone toneOf(Meaning meaning)
{
    return std::array{Tone::Good, Tone::Major, Tone::Critical, Tone::Query, Tone::Muted}.at(
        static_cast<size_t>(meaning));
}

} // namespace caveat
