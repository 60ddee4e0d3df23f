#pragma once

#include "core/appraisal/Records.h"

namespace caveat {

/// The reviewer in the user's settings, made on first use. Fails if the settings cannot be saved, since a
/// reviewer who changed with each start would never see their answers again.
Expected<Reviewer> currentUser();
void saveUserName(const QString &name);

/// The project that the window uses when none is named. Its folder is made if need be.
QString defaultProjectPath();

} // namespace caveat
