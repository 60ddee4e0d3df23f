#include "ui/shell/Appearance.h"

#include "core/base/Literals.h"
#include "ui/common/Theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>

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

/// Fusion outlines fields in a darker shade of the window, which in dark colours cannot be seen.
class OutlinedStyle : public QProxyStyle
{
public:
    OutlinedStyle() : QProxyStyle(u"Fusion"_s) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isField = element == PE_FrameLineEdit || element == PE_IndicatorCheckBox || element == PE_Frame;
        if (!isField || !isDark(option->palette))
            return;
        painter->save();
        painter->setPen(option->state & State_HasFocus ? toneColor(Tone::Accent, option->palette)
                                                       : option->palette.color(QPalette::Mid).lighter(130));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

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
        QApplication::setStyle(new OutlinedStyle);
        return dark;
    }();
    QApplication::setPalette(paletteFor(scheme == ColorScheme::System ? systemIsDark : scheme == ColorScheme::Dark));
    if (scheme != savedColorScheme())
        QSettings().setValue(colorSchemeKey, nameOf(scheme));
}

} // namespace caveat
