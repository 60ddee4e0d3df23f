#include "core/document/markup/Xml.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/document/Limits.h"
#include "core/document/MuPdf.h"
#include "core/stats/NumberText.h"

#include <QHash>
#include <QSet>
#include <QXmlStreamReader>

namespace caveat::markup {

namespace {

const XmlNode &nullNode()
{
    static const XmlNode node;
    return node;
}

/// JATS declares its named characters in a DTD, which is never fetched. HTML has the same names.
class NamedCharacters
{
public:
    QString operator[](const QString &name)
    {
        const auto known = m_known.constFind(name);
        return known != m_known.cend() ? *known
                                       : *m_known.insert(name, m_known.size() < 3000 ? fromHtml(name) : QString());
    }

private:
    QString fromHtml(const QString &name)
    {
        if (!m_context)
            m_context = mupdf::newContext();
        fz_context *context = m_context.get();
        const QByteArray html = "<p>[&" + name.toUtf8() + ";]</p>";
        const auto buffer = mupdf::make<mupdf::Buffer>(context, [&] {
            return fz_new_buffer_from_copied_data(context, reinterpret_cast<const uchar *>(html.constData()),
                                                  size_t(html.size()));
        });
        const auto tree = mupdf::make<mupdf::Handle<fz_xml, fz_drop_xml>>(
            context, [&] { return fz_parse_xml_from_html5(context, buffer.get()); });
        fz_xml *paragraph = tree ? fz_xml_find_dfs(fz_xml_root(tree.get()), "p", nullptr, nullptr) : nullptr;
        const QString text = QString::fromUtf8(fz_xml_text(fz_xml_down(paragraph)));
        return text.size() < 3 || text.endsWith(u";]") ? QString() : text.sliced(1, text.size() - 2);
    }

    mupdf::Context m_context{nullptr, &fz_drop_context};
    QHash<QString, QString> m_known;
};

/// Qt expands a whole attribute, or any number of entities that come to nothing, before it gives us a token to count.
bool couldRunAway(const QXmlStreamEntityDeclarations &entities, const QByteArray &bytes)
{
    QSet<QStringView> names;
    for (const QXmlStreamEntityDeclaration &entity : entities)
        names << entity.name();
    qsizetype longest = 0;
    for (const QXmlStreamEntityDeclaration &entity : entities) {
        longest = std::max(longest, entity.value().size());
        for (const QStringView reference : entity.value().split(u'&').sliced(1)) {
            if (names.contains(reference.left(reference.indexOf(u';'))))
                return true;
        }
    }
    return longest > 0 && longest * bytes.count('&') > limits::characters;
}

class TreeBuilder
{
public:
    explicit TreeBuilder(const QByteArray &bytes)
        : m_bytes(bytes), m_xml(bytes), m_allowance(bytes.size() + limits::entityCharacters)
    {
        m_open.emplace_back();
    }

    Expected<XmlNode> build(const QString &fileName)
    {
        while (!m_xml.atEnd()) {
            readToken();
            if (m_open.size() > limits::xmlDepth + 1)
                return failure(Tr::tr("%1 nests its elements deeper than the limit of %2.")
                                   .arg(fileName, QString::number(limits::xmlDepth)));
            if (m_allowance < 0)
                return failure(Tr::tr("%1 defines entities that expand past the limit.").arg(fileName));
            if (m_textLength > limits::characters)
                return failure(Tr::tr("%1 has more than the limit of %2 characters.")
                                   .arg(fileName, countText(limits::characters)));
            if (m_elements > limits::xmlElements)
                return failure(
                    Tr::tr("%1 has more than the limit of %2 elements.").arg(fileName, countText(limits::xmlElements)));
        }
        if (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
            return failure(Tr::tr("%1 is cut short: its end is missing. Download or copy it again.").arg(fileName));
        if (m_xml.hasError())
            return failure(Tr::tr("%1 has a fault in its XML at line %2: %3")
                               .arg(fileName, QString::number(m_xml.lineNumber()), m_xml.errorString()));
        return std::move(m_open.front().children.back());
    }

private:
    void readToken()
    {
        switch (m_xml.readNext()) {
        case QXmlStreamReader::DTD:
            if (couldRunAway(m_xml.entityDeclarations(), m_bytes))
                m_allowance = -1;
            break;
        case QXmlStreamReader::StartElement:
            startElement();
            break;
        case QXmlStreamReader::EndElement:
            m_open[m_open.size() - 2].children.push_back(std::move(m_open.back()));
            m_open.pop_back();
            break;
        case QXmlStreamReader::Characters:
            addText(m_xml.text());
            break;
        case QXmlStreamReader::EntityReference:
            addText(m_characters[m_xml.name().toString()]);
            break;
        default:
            break;
        }
    }

    void startElement()
    {
        XmlNode element{shared(m_xml.name())};
        for (const QXmlStreamAttribute &attribute : m_xml.attributes()) {
            // Word marks nearly every element with the editing sessions that touched it.
            if (!attribute.name().startsWith(u"rsid"))
                element.attributes.emplace_back(shared(attribute.name()), attribute.value().toString());
            m_allowance -= attribute.value().size();
        }
        m_allowance -= element.name.size();
        ++m_elements;
        m_open.push_back(std::move(element));
    }

    void addText(QStringView text)
    {
        m_textLength += text.size();
        if (m_open.size() == 1 || text.isEmpty() || m_textLength > limits::characters)
            return;
        std::vector<XmlNode> &siblings = m_open.back().children;
        if (siblings.empty() || !siblings.back().name.isEmpty())
            siblings.emplace_back();
        siblings.back().text += text;
        m_allowance -= text.size();
    }

    /// One copy of each name serves the whole tree.
    QString shared(QStringView name)
    {
        if (const auto known = m_names.constFind(name); known != m_names.cend())
            return *known;
        const QString copy = name.toString();
        return *m_names.insert(copy, copy);
    }

    QByteArray m_bytes;
    QXmlStreamReader m_xml;
    qsizetype m_allowance; ///< without entities, a file holds no more characters than bytes
    qsizetype m_textLength = 0;
    int m_elements = 0;
    std::vector<XmlNode> m_open;
    QHash<QStringView, QString> m_names;
    NamedCharacters m_characters;
};

} // namespace

QString XmlNode::attribute(QStringView attributeName) const
{
    const auto found =
        std::ranges::find_if(attributes, [&](const auto &entry) { return entry.first == attributeName; });
    return found == attributes.end() ? QString() : found->second;
}

const XmlNode &XmlNode::operator[](QStringView childName) const
{
    const auto found = std::ranges::find_if(children, [&](const XmlNode &child) { return child.name == childName; });
    return found == children.end() ? nullNode() : *found;
}

const XmlNode &XmlNode::find(QStringView descendantName) const
{
    for (const XmlNode &child : children) {
        if (const XmlNode &found = child.name == descendantName ? child : child.find(descendantName); !found.isNull())
            return found;
    }
    return nullNode();
}

QString XmlNode::allText() const
{
    QString all = text;
    for (const XmlNode &child : children)
        all += child.allText();
    return all;
}

Expected<XmlNode> parseXml(const QString &fileName, const QByteArray &bytes)
{
    return TreeBuilder(bytes).build(fileName);
}

} // namespace caveat::markup
