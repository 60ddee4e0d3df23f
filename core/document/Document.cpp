#include "core/document/Document.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/document/Limits.h"
#include "core/document/markup/Jats.h"
#include "core/document/markup/Word.h"
#include "core/document/markup/Xhtml.h"
#include "core/document/pdf/PdfReader.h"
#include "core/document/text/Sentences.h"

namespace caveat {

namespace {

constexpr qsizetype contextLength = 40;

/// Enough pages to tell running heads and the main text's type.
constexpr int pagesForCitation = 16;

Expected<markup::Article> readArticle(const SourceFile &file, markup::Pictures pictures)
{
    return file.format == DocumentFormat::Jats ? markup::readJats(file) : markup::readWord(file, pictures);
}

Expected<Document> readUpTo(const SourceFile &file, int pageLimit)
{
    if (file.format == DocumentFormat::Pdf)
        return pdf::read(file, pageLimit);
    return readArticle(file, markup::Pictures::Skip).map([](const markup::Article &article) {
        const QList<Sentence> sentences = sentencesOf(markup::paragraphsOf(article));
        return Document{.citation = article.citation, .sentences = sentences, .hasText = !sentences.isEmpty()};
    });
}

} // namespace

Quote Document::quote(qsizetype sentence) const
{
    const Sentence &quoted = sentences.at(sentence);
    return {.document = hash,
            .text = quoted.text,
            .before = sentence > 0 ? sentences.at(sentence - 1).text.right(contextLength) : QString(),
            .after = sentence + 1 < sentences.size() ? sentences.at(sentence + 1).text.left(contextLength) : QString(),
            .page = quoted.page,
            .line = quoted.line,
            .boxes = quoted.boxes};
}

Expected<Document> readDocument(const SourceFile &file)
{
    Expected<Document> document = readUpTo(file, limits::pages);
    if (document)
        document->hash = file.hash;
    return document;
}

Expected<Citation> readCitation(const SourceFile &file)
{
    return readUpTo(file, pagesForCitation).map([](const Document &document) { return document.citation; });
}

QString unreadPagesText(const QString &fileName, const QList<int> &pages)
{
    constexpr qsizetype mostNamed = 10;
    QStringList numbers;
    for (const int page : pages.mid(0, mostNamed))
        numbers << QString::number(page);
    if (pages.size() > mostNamed)
        numbers << u"…"_s;
    return Tr::tr("Pages of %1 that are damaged or too full to be searched whole: %2. Read them yourself.")
        .arg(fileName, numbers.join(", "_L1));
}

Expected<QByteArray> formattedText(const SourceFile &file)
{
    if (file.format == DocumentFormat::Pdf)
        return failure(Tr::tr("%1 cannot be shown as formatted text.").arg(file.name));
    return readArticle(file, markup::Pictures::Keep).map(markup::xhtmlOf);
}

} // namespace caveat
