#include "core/document/Document.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/document/MuPdf.h"

namespace caveat {

namespace {

constexpr qsizetype contextLength = 40;

Document readPdf(const mupdf::File &pdf, int pageLimit)
{
    Document document;
    int paragraph = 0;
    float largest = 0;
    for (int index = 0; index < std::min(pageLimit, pdf.pageCount()); ++index) {
        const auto text = pdf.structuredText(pdf.page(index));
        for (const fz_stext_block *block = text ? text->first_block : nullptr; block; block = block->next) {
            if (block->type != FZ_STEXT_BLOCK_TEXT)
                continue;
            QString words;
            float size = 0;
            for (const fz_stext_line *line = block->u.t.first_line; line; line = line->next, words += u' ') {
                for (const fz_stext_char *letter = line->first_char; letter; letter = letter->next) {
                    words += QChar::fromUcs4(char32_t(letter->c));
                    size = letter->size;
                }
            }
            if (index == 0 && size > largest) {
                largest = size;
                document.citation.title = words.simplified();
            }
            const fz_rect box = block->bbox;
            const float width = text->mediabox.x1;
            const float height = text->mediabox.y1;
            const QRectF rect(QPointF(box.x0 / width, box.y0 / height), QPointF(box.x1 / width, box.y1 / height));
            ++paragraph;
            for (const QString &sentence : words.simplified().replace(u". "_s, u".\n"_s).split(u'\n'))
                document.sentences << Sentence{
                    .text = sentence, .paragraph = paragraph, .page = index + 1, .boxes = {{index, rect}}};
        }
    }
    document.hasText = !document.sentences.isEmpty();
    return document;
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
    return mupdf::File::openPdf(file).map([&](const mupdf::File &pdf) {
        Document document = readPdf(pdf, pdf.pageCount());
        document.hash = file.hash;
        return document;
    });
}

Expected<Citation> readCitation(const SourceFile &file)
{
    return mupdf::File::openPdf(file).map([](const mupdf::File &pdf) { return readPdf(pdf, 1).citation; });
}

Expected<QByteArray> formattedText(const SourceFile &file)
{
    return failure(Tr::tr("%1 cannot be shown as formatted text.").arg(file.name));
}

} // namespace caveat
