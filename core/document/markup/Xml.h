#pragma once

#include "core/base/Expected.h"

#include <QList>

#include <vector>

namespace caveat::markup {

/// An element, or a stretch of text. Names are without their prefixes.
struct XmlNode
{
    QString name; ///< empty for text
    QString text;
    std::vector<std::pair<QString, QString>> attributes;
    std::vector<XmlNode> children;

    bool isNull() const { return name.isEmpty() && text.isEmpty(); }
    QString attribute(QStringView attributeName) const;
    /// The first child of that name, or a null node, so that look-ups can be chained.
    const XmlNode &operator[](QStringView childName) const;
    /// The first descendant of that name, or a null node.
    const XmlNode &find(QStringView descendantName) const;
    QString allText() const;
};

/// Returns the root element. Nothing outside `bytes` is ever read, and files past the limits are refused.
Expected<XmlNode> parseXml(const QString &fileName, const QByteArray &bytes);

} // namespace caveat::markup
