#include "core/report/word/Part.h"

#include <QScopeGuard>

#include <zip.h>

namespace caveat::report::word {
namespace {

QString legalInXml(const QString &text)
{
    // Going through UTF-32 mends a lone surrogate.
    std::u32string legal;
    for (const char32_t character : text.toUcs4()) {
        if ((character >= U' ' || character == U'\n') && character != 0xfffe && character != 0xffff)
            legal += character;
    }
    return QString::fromStdU32String(legal);
}

QByteArray bytesOf(zip_source_t *source)
{
    zip_stat_t status;
    if (zip_source_stat(source, &status) < 0 || zip_source_open(source) < 0)
        return {};
    QByteArray bytes(static_cast<qsizetype>(status.size), Qt::Uninitialized);
    const bool whole = zip_source_read(source, bytes.data(), status.size) == bytes.size();
    zip_source_close(source);
    return whole ? bytes : QByteArray();
}

bool addFile(zip_t *archive, const QString &name, const QByteArray &bytes)
{
    zip_source_t *source = zip_source_buffer(archive, bytes.constData(), static_cast<zip_uint64_t>(bytes.size()), 0);
    if (source && zip_file_add(archive, name.toUtf8().constData(), source, ZIP_FL_ENC_UTF_8) >= 0)
        return true;
    zip_source_free(source);
    return false;
}

} // namespace

Part::Part(const char *root, const Attributes &namespaces)
{
    m_xml.writeStartDocument(QStringLiteral("1.0"), true);
    open(root, namespaces);
}

Part::Part(const char *root)
    : Part(root, {{"xmlns:w", "http://schemas.openxmlformats.org/wordprocessingml/2006/main"},
                  {"xmlns:r", "http://schemas.openxmlformats.org/officeDocument/2006/relationships"},
                  {"xmlns:wp", "http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing"},
                  {"xmlns:a", "http://schemas.openxmlformats.org/drawingml/2006/main"},
                  {"xmlns:pic", "http://schemas.openxmlformats.org/drawingml/2006/picture"}})
{
}

void Part::open(const char *name, const Attributes &attributes)
{
    m_xml.writeStartElement(QLatin1StringView(name));
    for (const Attribute &attribute : attributes)
        m_xml.writeAttribute(attribute.name, legalInXml(attribute.value));
}

void Part::empty(const char *name, const Attributes &attributes)
{
    element(name, attributes, [] {});
}

void Part::text(const char *name, const QString &text, const Attributes &attributes)
{
    element(name, attributes, [&] { m_xml.writeCharacters(legalInXml(text)); });
}

QByteArray Part::finish()
{
    m_xml.writeEndDocument();
    return m_bytes;
}

QByteArray packaged(const QMap<QString, QByteArray> &files)
{
    zip_source_t *memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    const auto release = qScopeGuard([memory] { zip_source_free(memory); });
    zip_t *archive = memory ? zip_open_from_source(memory, ZIP_TRUNCATE, nullptr) : nullptr;
    if (!archive)
        return {};
    // Closing the archive would free the memory with it.
    zip_source_keep(memory);
    bool added = true;
    for (auto file = files.begin(); added && file != files.end(); ++file)
        added = addFile(archive, file.key(), file.value());
    if (added && zip_close(archive) == 0)
        return bytesOf(memory);
    zip_discard(archive);
    return {};
}

} // namespace caveat::report::word
