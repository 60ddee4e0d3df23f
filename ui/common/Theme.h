#pragma once

#include <QColor>
#include <QPalette>

namespace caveat {

/// What a colour says. Each use also needs a symbol or a word.
enum class Tone { Critical, Major, Minor, Query, Good, Accent, Muted };

bool isDark(const QPalette &palette);

/// Readable as text on the palette's background.
QColor toneColor(Tone tone, const QPalette &palette);

/// A faint wash of the tone, to stand behind ordinary text.
QColor toneBackground(Tone tone, const QPalette &palette);

} // namespace caveat
