#include "core/document/SourceFile.h"

#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/document/Limits.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QXmlStreamReader>

namespace caveat {

namespace {

/// Word 97-2003 files use this container, and so does a .docx with a password.
bool isCompoundFile(const QByteArray &bytes)
{
    return bytes.startsWith("\xD0\xCF\x11\xE0");
}

bool isEncryptedPackage(const QByteArray &bytes)
{
    const QStringView streamName = u"EncryptedPackage";
    return bytes.contains(QByteArrayView(reinterpret_cast<const char *>(streamName.utf16()), streamName.size() * 2));
}

bool looksLikeJats(const QByteArray &bytes)
{
    QXmlStreamReader xml(bytes);
    // Going on past a DTD would expand its entities with no limit.
    while (!xml.atEnd() && !xml.isStartElement() && !xml.isDTD())
        xml.readNext();
    const QStringView root = xml.isDTD() ? xml.dtdName() : xml.name();
    return !xml.hasError() && (root == u"article" || root == u"pmc-articleset");
}

} // namespace

bool looksLikePdf(QByteArrayView bytes)
{
    return bytes.first(std::min<qsizetype>(bytes.size(), 1024)).contains("%PDF-");
}

Expected<SourceFile> loadSourceFile(const QString &path)
{
    return readFile(path, limits::fileMegabytes).and_then([&](const QByteArray &bytes) {
        return sourceFileFrom(QFileInfo(path).fileName(), bytes);
    });
}

Expected<SourceFile> sourceFileFrom(const QString &name, const QByteArray &bytes)
{
    if (bytes.isEmpty())
        return failure(Tr::tr("%1 is empty.").arg(name));
    if (bytes.startsWith("PK\x03\x04"))
        return SourceFile{name, DocumentFormat::Word, bytes};
    if (isCompoundFile(bytes) && isEncryptedPackage(bytes))
        return failure(Tr::tr("%1 is protected by a password. Save a copy without one, and open that.").arg(name));
    if (isCompoundFile(bytes))
        return failure(Tr::tr("%1 is in an old Office format. Save it as .docx or PDF, and open that.").arg(name));
    if (looksLikePdf(bytes))
        return SourceFile{name, DocumentFormat::Pdf, bytes};
    if (looksLikeJats(bytes))
        return SourceFile{name, DocumentFormat::Jats, bytes};
    return failure(Tr::tr("%1 is not a PDF, JATS XML or Word (.docx) file.").arg(name));
}

SourceFile withHash(SourceFile file)
{
    if (file.hash.isNull())
        file.hash = {QString::fromLatin1(QCryptographicHash::hash(file.bytes, QCryptographicHash::Sha256).toHex())};
    return file;
}

QStringList paperFilesIn(const QStringList &paths)
{
    QStringList files;
    for (const QString &path : paths) {
        if (!QFileInfo(path).isDir()) {
            files << path;
            continue;
        }
        QStringList found;
        QDirIterator folder(path, {u"*.pdf"_s, u"*.xml"_s, u"*.nxml"_s, u"*.docx"_s}, QDir::Files,
                            QDirIterator::Subdirectories);
        while (folder.hasNext()) {
            const QFileInfo file = folder.nextFileInfo();
            // Word keeps such a file beside each document that it has open.
            if (!file.fileName().startsWith(u"~$"))
                found << file.filePath();
        }
        found.sort(Qt::CaseInsensitive);
        files << found;
    }
    return files;
}

} // namespace caveat
