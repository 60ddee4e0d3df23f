#pragma once

#include <QStringView>

namespace caveat::pdf {

/// The letters of a glyph named "f_i" or "ffl". Empty for any other name.
QStringView ligatureNamed(const char *glyphName);

/// The letters of a Unicode ligature. Empty for any other character.
QStringView ligatureCoded(int code);

/// The ligature that an unknown glyph must be for English words to result, given the letters on each side. May be
/// empty.
QStringView ligatureBetween(QStringView before, QStringView after);

} // namespace caveat::pdf
