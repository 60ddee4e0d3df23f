#include "ui/shell/Appearance.h"

#include "core/base/Literals.h"
#include "ui/common/Theme.h"

#include <QApplication>
#include <QSettings>

namespace caveat {
namespace {

constexpr auto colorSchemeKey = "window/colorScheme"_L1;

QPalette paletteFor(bool dark)
{
    const auto pick = [dark](QRgb light, QRgb night) { return QColor::fromRgb(dark ? night : light); };
    QPalette palette(pick(0xf1f2f4, 0x363a40), pick(0xf4f5f7, 0x25282c));
    palette.setColor(QPalette::Base, pick(0xffffff, 0x1b1d20));
    palette.setColor(QPalette::AlternateBase, pick(0xf7f8fa, 0x212428));
    palette.setColor(QPalette::Midlight, pick(0xd9dce1, 0x41464d));
    palette.setColor(QPalette::Mid, pick(0xb4b9c1, 0x5a6068));
    palette.setColor(QPalette::Highlight, pick(0x1a5fb4, 0x2f6fc0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, toneColor(Tone::Accent, palette));
    palette.setColor(QPalette::PlaceholderText, pick(0x767d87, 0x8d949e));
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, pick(0x1c2026, 0xe6e8eb));
        palette.setColor(QPalette::Disabled, role, pick(0x9aa0a9, 0x737982));
    }
    return palette;
}

} // namespace

ColorScheme savedColorScheme()
{
    return fromName<ColorScheme>(QSettings().value(colorSchemeKey).toString()).value_or(ColorScheme::System);
}

void setColorScheme(ColorScheme scheme)
{
    // Asked once, before our own palette hides the system's.
    static const bool systemIsDark = [] {
        const bool dark = isDark(QApplication::palette());
        QApplication::setStyle(u"Fusion"_s);
        return dark;
    }();
    QApplication::setPalette(paletteFor(scheme == ColorScheme::System ? systemIsDark : scheme == ColorScheme::Dark));
    if (scheme != savedColorScheme())
        QSettings().setValue(colorSchemeKey, nameOf(scheme));
}

} // namespace caveat
