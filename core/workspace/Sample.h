#pragma once

#include "core/workspace/Workspace.h"

namespace caveat {

/// Whose the sample's finished appraisal is. Not a person.
Reviewer workedExample();

/// Adds the fictional study with its finished appraisal, unless the project has it already.
PaperId addSample(Workspace &workspace);

} // namespace caveat
