#include "core/report/word/Styles.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/report/Style.h"
#include "core/report/word/Part.h"

namespace caveat::report::word {
namespace {

struct ParagraphStyle
{
    const char *id;
    const char *name; ///< Word knows its own styles by these
    int halfPoints;
    int before = 0;
    int after = 50;
    std::optional<int> outlineLevel = {};
    bool bold = false;
    const char *rule = nullptr; ///< the side that has one
};

constexpr std::array paragraphStyles{
    ParagraphStyle{.id = "Normal", .name = "Normal", .halfPoints = 18},
    ParagraphStyle{.id = "Small", .name = "Small Text", .halfPoints = 16, .after = 30},
    ParagraphStyle{.id = "Large", .name = "Large Text", .halfPoints = 22},
    ParagraphStyle{.id = "Quote", .name = "Quote", .halfPoints = 17, .rule = "w:left"},
    ParagraphStyle{.id = "Footer", .name = "footer", .halfPoints = 14, .after = 0},
    ParagraphStyle{.id = "Title", .name = "Title", .halfPoints = 32, .bold = true},
    ParagraphStyle{"Heading1", "heading 1", 24, 220, 70, 0, true, "w:bottom"},
    ParagraphStyle{"Heading2", "heading 2", 20, 180, 60, 1, true},
};

void writeSpacing(Part &part, const ParagraphStyle &style, bool onePage)
{
    if (onePage) {
        part.empty("w:spacing", {{"w:before", style.before},
                                 {"w:after", style.after},
                                 {"w:line", style.halfPoints * 13},
                                 {"w:lineRule", "exact"}});
    } else {
        part.empty("w:spacing", {{"w:before", style.before * 3 / 2},
                                 {"w:after", style.after * 3 / 2},
                                 {"w:line", 264},
                                 {"w:lineRule", "auto"}});
    }
}

void writeStyle(Part &part, const ParagraphStyle &style, bool onePage)
{
    const bool isDefault = &style == &paragraphStyles.front();
    part.element("w:style", {{"w:type", "paragraph"}, {"w:default", isDefault ? 1 : 0}, {"w:styleId", style.id}}, [&] {
        part.set("w:name", style.name);
        if (!isDefault)
            part.set("w:basedOn", "Normal");
        if (style.bold)
            part.set("w:next", "Normal");
        part.empty("w:qFormat");
        part.element("w:pPr", {}, [&] {
            if (style.bold)
                part.empty("w:keepNext");
            part.empty("w:widowControl");
            if (style.rule) {
                part.element("w:pBdr", {}, [&] {
                    part.empty(style.rule, {{"w:val", "single"},
                                            {"w:sz", style.bold ? 4 : 12},
                                            {"w:space", style.bold ? 1 : 6},
                                            {"w:color", hairline}});
                });
            }
            writeSpacing(part, style, onePage);
            if (style.outlineLevel)
                part.set("w:outlineLvl", *style.outlineLevel);
        });
        part.element("w:rPr", {}, [&] {
            if (style.bold)
                part.empty("w:b");
            part.set("w:sz", style.halfPoints + (onePage ? 0 : 2));
        });
    });
}

void writeListKind(Part &part, qsizetype id, std::optional<int> firstNumber)
{
    part.element("w:abstractNum", {{"w:abstractNumId", qint64{id}}}, [&] {
        part.element("w:lvl", {{"w:ilvl", 0}}, [&] {
            part.set("w:start", firstNumber.value_or(1));
            part.set("w:numFmt", firstNumber ? "decimal" : "bullet");
            part.set("w:lvlText", firstNumber ? u"%1."_s : u"•"_s);
            part.element("w:pPr", {},
                         [&] { part.empty("w:ind", {{"w:left", listIndent}, {"w:hanging", listIndent}}); });
        });
    });
}

} // namespace

QString hexOf(const QColor &color)
{
    return color.name().sliced(1).toUpper();
}

QByteArray stylesPart(bool onePage)
{
    Part part("w:styles");
    part.element("w:docDefaults", {}, [&] {
        part.element("w:rPrDefault", {}, [&] {
            part.element("w:rPr", {}, [&] {
                // Every system has Arial, or a font of the same widths.
                part.empty("w:rFonts", {{"w:ascii", "Arial"}, {"w:hAnsi", "Arial"}, {"w:cs", "Arial"}});
                part.set("w:lang", Tr::tr("en-GB"));
            });
        });
    });
    for (const ParagraphStyle &style : paragraphStyles)
        writeStyle(part, style, onePage);
    return part.finish();
}

QByteArray numberingPart(const QList<std::optional<int>> &lists)
{
    Part part("w:numbering");
    for (qsizetype id = 1; id <= lists.size(); ++id)
        writeListKind(part, id, lists.at(id - 1));
    for (qint64 id = 1; id <= lists.size(); ++id)
        part.element("w:num", {{"w:numId", id}}, [&] { part.set("w:abstractNumId", id); });
    return part.finish();
}

} // namespace caveat::report::word
