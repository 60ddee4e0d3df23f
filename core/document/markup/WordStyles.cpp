#include "core/document/markup/WordStyles.h"

#include "core/document/text/Wording.h"

namespace caveat::markup {

namespace {

Format withProperties(Format format, const XmlNode &properties)
{
    format.bold = isSwitchedOn(properties[u"b"], format.bold);
    format.italic = isSwitchedOn(properties[u"i"], format.italic);
    if (const QString position = properties[u"vertAlign"].attribute(u"val"); !position.isEmpty())
        format.script = position == u"superscript" ? Script::Superscript
                                                   : (position == u"subscript" ? Script::Subscript : Script::Normal);
    return format;
}

void applyStyleName(Block &block, const QString &name)
{
    if (name.startsWith(u"heading ") && name.back().isDigit())
        block = {.kind = Block::Kind::Heading, .level = name.back().digitValue()};
    else if (name == u"title")
        block = {.kind = Block::Kind::Title};
    else if (name.endsWith(u"caption"))
        block = {.kind = Block::Kind::Caption};
    else if (name.endsWith(u"bibliography"))
        block = {.kind = Block::Kind::Reference, .section = SectionKind::References};
}

void applyParagraphProperties(Block &block, const XmlNode &properties)
{
    constexpr int bodyTextLevel = 9;
    const XmlNode &outline = properties[u"outlineLvl"];
    const int level = outline.isNull() ? bodyTextLevel : outline.attribute(u"val").toInt();
    const QString list = properties[u"numPr"][u"numId"].attribute(u"val");
    if (level < bodyTextLevel && block.kind != Block::Kind::Title)
        block = {.kind = Block::Kind::Heading, .level = level + 1};
    else if (block.kind == Block::Kind::Paragraph && !list.isEmpty() && list != u"0")
        block.kind = Block::Kind::ListItem;
}

} // namespace

bool isSwitchedOn(const XmlNode &element, bool otherwise)
{
    return element.isNull() ? otherwise : !wording::isOneOf(element.attribute(u"val"), {u"0", u"false", u"off"});
}

WordStyles::WordStyles(const XmlNode &styles)
{
    for (const XmlNode &style : styles.children) {
        if (const QString id = style.attribute(u"styleId"); !id.isEmpty())
            m_styles.insert(id, &style);
    }
}

Block WordStyles::blockFor(const XmlNode &properties) const
{
    Block block;
    for (const XmlNode *style : ancestry(properties[u"pStyle"])) {
        applyParagraphProperties(block, (*style)[u"pPr"]);
        applyStyleName(block, (*style)[u"name"].attribute(u"val").toLower());
    }
    applyParagraphProperties(block, properties);
    return block;
}

Format WordStyles::paragraphFormat(const XmlNode &properties) const
{
    Format format;
    for (const XmlNode *style : ancestry(properties[u"pStyle"]))
        format = withProperties(format, (*style)[u"rPr"]);
    return format;
}

Format WordStyles::runFormat(const XmlNode &properties, Format inherited) const
{
    for (const XmlNode *style : ancestry(properties[u"rStyle"]))
        inherited = withProperties(inherited, (*style)[u"rPr"]);
    return withProperties(inherited, properties);
}

QList<const XmlNode *> WordStyles::ancestry(const XmlNode &reference) const
{
    constexpr qsizetype longest = 12; // also ends a cycle
    QList<const XmlNode *> styles;
    for (const XmlNode *style = m_styles.value(reference.attribute(u"val")); style && styles.size() < longest;
         style = m_styles.value((*style)[u"basedOn"].attribute(u"val")))
        styles.prepend(style);
    return styles;
}

} // namespace caveat::markup
