#include "core/workspace/ImportFiles.h"

#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/document/Document.h"
#include "core/document/Limits.h"
#include "core/exchange/TextDecoding.h"
#include "core/exchange/references/ReferenceReader.h"

#include <QDirIterator>
#include <QMimeDatabase>

namespace caveat {
namespace {

Expected<PreparedFile> preparePaper(const SourceFile &file)
{
    return readCitation(file).map([&](Citation citation) {
        if (citation.title.isEmpty())
            citation.title = QFileInfo(file.name).completeBaseName();
        return PreparedFile{withHash(file), std::move(citation)};
    });
}

tl::unexpected<ReadError> neitherPaperNorExport(const QString &name)
{
    return readFailure(
        Tr::tr("%1 is not a PDF, JATS XML or Word (.docx) file, nor a list of references in RIS, MEDLINE, "
               "BibTeX, CSL-JSON, Web of Science or CSV.")
            .arg(name));
}

/// A picture, say, for which no choice of encoding would help.
bool isKnownBinary(const QByteArray &bytes)
{
    const QMimeType type = QMimeDatabase().mimeTypeForData(bytes);
    return !type.isDefault() && !type.inherits(u"text/plain"_s) && !QStringConverter::encodingForData(bytes);
}

Read<PreparedImport> prepareReferences(const QString &name, const QByteArray &bytes, const QString &encoding)
{
    Read<QString> text = decodeText(bytes, name, encoding);
    if (!text)
        return isKnownBinary(bytes) ? neitherPaperNorExport(name) : tl::unexpected(text.error());
    std::optional<ReferenceList> list = readReferences(std::move(*text));
    if (!list)
        return neitherPaperNorExport(name);
    if (const std::optional<ReferenceList::Excess> excess = list->excess())
        return readFailure(describe(*excess, name));
    if (list->references.isEmpty() && list->unreadable.isEmpty())
        return readFailure(Tr::tr("%1 holds no references.").arg(name));

    PreparedReferences prepared{std::move(list->references)};
    for (const UnreadableRecord &record : std::as_const(list->unreadable))
        prepared.unreadable << describe(record, name);
    return prepared;
}

} // namespace

Expected<PreparedFile> prepareFile(const QString &path)
{
    return loadSourceFile(path).and_then(preparePaper);
}

Read<PreparedImport> prepareImport(const QString &path, const QString &encoding)
{
    const QString name = QFileInfo(path).fileName();
    const Expected<QByteArray> bytes = readFile(path, limits::fileMegabytes);
    if (!bytes)
        return readFailure(bytes.error().message);
    const bool isOffice = bytes->startsWith("PK\x03\x04") || bytes->startsWith("\xD0\xCF\x11\xE0");
    if (isOffice && QFileInfo(path).suffix().startsWith("xls"_L1, Qt::CaseInsensitive))
        return readFailure(Tr::tr("%1 is a workbook. Save the sheet as CSV, and import that.").arg(name));

    const Expected<SourceFile> file = sourceFileFrom(name, *bytes);
    if (!file && !isOffice && !bytes->isEmpty())
        return prepareReferences(name, *bytes, encoding);
    Expected<PreparedFile> paper = file.and_then(preparePaper);
    if (!paper)
        return readFailure(paper.error().message);
    return std::move(*paper);
}

QStringList importableFilesIn(const QStringList &paths)
{
    // Not .csv, .json or .txt, which in a folder of papers are more often data or notes.
    static const QStringList exports{u"*.ris"_s, u"*.nbib"_s, u"*.bib"_s, u"*.ciw"_s, u"*.enw"_s};
    QStringList files;
    for (const QString &path : paths) {
        QStringList found;
        for (QDirIterator folder(path, exports, QDir::Files, QDirIterator::Subdirectories); folder.hasNext();)
            found << folder.next();
        found.sort(Qt::CaseInsensitive);
        files << found << paperFilesIn({path});
    }
    return files;
}

} // namespace caveat
