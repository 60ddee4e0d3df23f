#include "tests/support/WordFiles.h"

#include "tests/support/Testing.h"

#include <QTemporaryDir>

#include <zip.h>

namespace caveat::test {

namespace {

QByteArray wordPart(const QString &root, const QString &content)
{
    return u"<?xml version='1.0' encoding='UTF-8'?><w:%1 "
           "xmlns:w='http://schemas.openxmlformats.org/wordprocessingml/2006/main' "
           "xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships' "
           "xmlns:a='http://schemas.openxmlformats.org/drawingml/2006/main' "
           "xmlns:mc='http://schemas.openxmlformats.org/markup-compatibility/2006'>%2</w:%1>"_s.arg(root, content)
               .toUtf8();
}

} // namespace

QByteArray zipped(const QMap<QString, QByteArray> &parts)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath(u"archive.zip"_s);
    zip_t *archive = zip_open(QFile::encodeName(path).constData(), ZIP_CREATE, nullptr);
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        zip_source_t *source = zip_source_buffer(archive, part->constData(), zip_uint64_t(part->size()), 0);
        zip_file_add(archive, part.key().toUtf8().constData(), source, ZIP_FL_ENC_UTF_8);
    }
    zip_close(archive);
    return contentsOf(path);
}

QByteArray wordFile(const QString &body, const QMap<QString, QByteArray> &otherParts)
{
    const QString style = u"<w:style w:styleId='%1'><w:name w:val='%2'/></w:style>"_s;
    QMap<QString, QByteArray> parts{
        {u"word/document.xml"_s, wordPart(u"document"_s, u"<w:body>"_s + body + u"</w:body>"_s)},
        {u"word/styles.xml"_s,
         wordPart(u"styles"_s, style.arg(u"Title", u"Title") + style.arg(u"Heading1", u"heading 1")
                                   + style.arg(u"Heading2", u"heading 2") + style.arg(u"Caption", u"caption"))}};
    parts.insert(otherParts);
    return zipped(parts);
}

QString wordRun(const QString &text, const QString &properties)
{
    return u"<w:r><w:rPr>%1</w:rPr><w:t xml:space='preserve'>%2</w:t></w:r>"_s.arg(properties, text.toHtmlEscaped());
}

QString wordParagraph(const QString &runs, const QString &style)
{
    return u"<w:p><w:pPr><w:pStyle w:val='%1'/></w:pPr>%2</w:p>"_s.arg(style, runs);
}

} // namespace caveat::test
