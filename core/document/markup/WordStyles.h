#pragma once

#include "core/document/markup/Article.h"
#include "core/document/markup/Xml.h"

#include <QHash>

namespace caveat::markup {

/// The styles of a Word file. Their ids depend on Word's language, but their names do not.
class WordStyles
{
public:
    explicit WordStyles(const XmlNode &styles);

    /// Kind and level, with no text. `properties` is a paragraph's `pPr`.
    Block blockFor(const XmlNode &properties) const;
    /// What a paragraph's style gives its runs.
    Format paragraphFormat(const XmlNode &properties) const;
    /// `properties` is a run's `rPr`.
    Format runFormat(const XmlNode &properties, Format inherited) const;

private:
    /// The style and those that it is based on, the most basic first.
    QList<const XmlNode *> ancestry(const XmlNode &reference) const;

    QHash<QString, const XmlNode *> m_styles;
};

/// Whether a switch such as `<w:b/>` or `<w:b w:val="0"/>` is on; `otherwise` if it is absent.
bool isSwitchedOn(const XmlNode &element, bool otherwise = false);

} // namespace caveat::markup
