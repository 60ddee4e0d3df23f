#pragma once

namespace caveat {

/// Call once the application exists. English needs a catalogue too, for its plurals.
void installTranslations();

} // namespace caveat
