#pragma once

#include <QMap>
#include <QXmlStreamWriter>

namespace caveat::report::word {

/// One XML file of a Word package. Characters that XML cannot hold are left out of all text.
class Part
{
public:
    struct Attribute
    {
        Attribute(const char *key, QString text) : name(key), value(std::move(text)) {}
        Attribute(const char *key, const char *text) : Attribute(key, QString::fromLatin1(text)) {}
        Attribute(const char *key, qint64 number) : Attribute(key, QString::number(number)) {}
        Attribute(const char *key, int number) : Attribute(key, QString::number(number)) {}

        QLatin1StringView name;
        QString value;
    };
    using Attributes = QList<Attribute>;

    Part(const char *root, const Attributes &namespaces);
    /// In the namespaces of word-processing documents.
    explicit Part(const char *root);

    template <typename Content>
    void element(const char *name, const Attributes &attributes, const Content &content)
    {
        open(name, attributes);
        content();
        m_xml.writeEndElement();
    }
    void empty(const char *name, const Attributes &attributes = {});
    void text(const char *name, const QString &text, const Attributes &attributes = {});

    /// Word's usual form for a property.
    template <typename Value>
    void set(const char *name, const Value &value)
    {
        empty(name, {{"w:val", value}});
    }

    QByteArray finish();

private:
    void open(const char *name, const Attributes &attributes);

    QByteArray m_bytes;
    QXmlStreamWriter m_xml{&m_bytes};
};

/// A ZIP archive of files by their names; empty if memory ran out.
QByteArray packaged(const QMap<QString, QByteArray> &files);

} // namespace caveat::report::word
