#include "ui/common/Theme.h"

#include <array>

namespace caveat {

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Base).lightness() < 128;
}

QColor toneColor(Tone tone, const QPalette &palette)
{
    static constexpr std::array<QRgb, 7> light{0xb3261e, 0xa85400, 0x756300, 0x5b4bb7, 0x1b7340, 0x1a5fb4, 0x5c6470};
    static constexpr std::array<QRgb, 7> dark{0xff8a80, 0xffb066, 0xe0cd6a, 0xb9adff, 0x74d69b, 0x80b5ff, 0xa6adb8};
    return QColor::fromRgb((isDark(palette) ? dark : light).at(static_cast<size_t>(tone)));
}

QColor toneBackground(Tone tone, const QPalette &palette)
{
    const QColor base = palette.color(QPalette::Base);
    const QColor ink = toneColor(tone, palette);
    const float share = isDark(palette) ? 0.16F : 0.09F;
    const auto mix = [share](float under, float over) { return under + (over - under) * share; };
    return QColor::fromRgbF(mix(base.redF(), ink.redF()), mix(base.greenF(), ink.greenF()),
                            mix(base.blueF(), ink.blueF()));
}

} // namespace caveat
