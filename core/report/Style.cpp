#include "core/report/Style.h"

#include "core/base/Literals.h"

namespace caveat::report {

QColor colorOf(Ink ink)
{
    static constexpr std::array<QRgb, 7> colors{0x1b1f24, 0xb3261e, 0xa85400, 0x756300, 0x5b4bb7, 0x1b7340, 0x5c6470};
    return QColor::fromRgb(colors.at(static_cast<size_t>(ink)));
}

QColor washOf(Ink ink)
{
    const QColor color = colorOf(ink);
    const auto faint = [](int channel) { return 255 - (255 - channel) / 12; };
    return {faint(color.red()), faint(color.green()), faint(color.blue())};
}

QStringList fontFamilies()
{
    // DejaVu Sans also supplies the severity symbols, which the others lack.
    return {u"Noto Sans"_s, u"Segoe UI"_s, u"Helvetica Neue"_s, u"DejaVu Sans"_s};
}

QFont paperFont(int pixelSize)
{
    QFont font(fontFamilies());
    font.setStyleHint(QFont::SansSerif);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(pixelSize);
    return font;
}

} // namespace caveat::report
