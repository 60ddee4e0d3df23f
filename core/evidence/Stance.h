#pragma once

#include "core/evidence/CueBook.h"
#include "core/evidence/Matcher.h"

namespace caveat::cues {

/// How a sentence speaks, whatever its topic.
struct Stance
{
    Places negated;  ///< words under "did not", "was not assessed" and the like
    Places future;   ///< words under "future studies should", "is needed" and the like
    Places setAside; ///< words under "rather than" and the like, which neither state nor deny
    bool ownWork = false;
    bool otherWork = false;
};

/// Of the sentence that the matcher has selected.
Stance stanceOf(const Matcher &matcher, const Grammar &grammar);

} // namespace caveat::cues
