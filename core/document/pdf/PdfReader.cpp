#include "core/document/pdf/PdfReader.h"

#include "core/base/Tr.h"
#include "core/document/Limits.h"
#include "core/document/pdf/BodyType.h"
#include "core/document/pdf/Flow.h"
#include "core/document/pdf/Furniture.h"
#include "core/document/pdf/Glyphs.h"
#include "core/document/pdf/Hyphenation.h"
#include "core/document/pdf/Lines.h"
#include "core/document/pdf/Roles.h"
#include "core/document/pdf/Rows.h"
#include "core/document/pdf/TitlePage.h"
#include "core/document/text/Imprint.h"
#include "core/document/text/Sections.h"
#include "core/document/text/Sentences.h"
#include "core/document/text/Wording.h"
#include "core/stats/NumberText.h"

#include <set>

namespace caveat::pdf {

namespace {

struct Pages
{
    Sheets sheets;
    std::set<int> withPictures;
    QList<int> unread;
};

Expected<Pages> readPages(const mupdf::File &file, const QString &name, int pageLimit)
{
    Pages pages;
    qsizetype marks = 0;
    GlyphReader reader(file);
    for (int index = 0; index < std::min(file.pageCount(), pageLimit); ++index) {
        const PageGlyphs &page = reader.read(index);
        if (marks += page.marks; marks > limits::characters)
            return failure(Tr::tr("%1 has more than the limit of %2 characters and drawings.")
                               .arg(name, countText(limits::characters)));
        if (!page.isWhole)
            pages.unread << index + 1;
        if (page.hasPicture)
            pages.withPictures.insert(index);
        for (int turns = 0; turns < 4; ++turns) {
            const bool sideways = turns % 2 == 1;
            Sheet sheet{index, turns, sideways ? page.height : page.width, sideways ? page.width : page.height,
                        linesOf(page.byTurn.at(size_t(turns)))};
            if (!sheet.lines.empty())
                pages.sheets.push_back(std::move(sheet));
        }
    }
    return pages;
}

/// A scan may still have a typed cover sheet or stamp, and fonts with no table of characters give no letters.
bool isReadable(const Pages &pages)
{
    constexpr qsizetype lettersOfAStamp = 150;
    constexpr qsizetype lettersOfACover = 2500;
    std::map<int, qsizetype> lettersOn;
    qsizetype letters = 0;
    qsizetype unknown = 0;
    for (const Sheet &sheet : pages.sheets) {
        for (const Line &line : sheet.lines) {
            const qsizetype count = std::ranges::count_if(line.text, [](QChar c) { return c.isLetter(); });
            lettersOn[sheet.pageIndex] += count;
            letters += count;
            unknown += line.text.count(QChar::ReplacementCharacter);
        }
    }
    const auto scanned =
        std::ranges::count_if(pages.withPictures, [&](int page) { return lettersOn[page] < lettersOfAStamp; });
    return letters > unknown && (letters > lettersOfACover || scanned * 3 < std::ssize(lettersOn) * 2);
}

/// The title page often has a head and foot of its own, which do not repeat.
QStringList edgeLinesOf(const Sheets &sheets, int titlePage)
{
    QStringList texts;
    for (const Sheet &sheet : sheets) {
        if (sheet.pageIndex != titlePage)
            continue;
        for (const Line &line : sheet.lines) {
            if ((line.baseline < 0.1F * sheet.height || line.baseline > 0.9F * sheet.height)
                && !wording::isProse(line.text))
                texts << line.text;
        }
    }
    return texts;
}

Imprint imprintOf(const mupdf::File &file, const MarginNotes &notes, const Paragraphs &paragraphs, int titlePage)
{
    Imprint imprint;
    imprint.metadata = {file.metadata("info:Subject").left(200), file.metadata("info:doi")};
    for (const MarginNote &note : notes) {
        if (note.pageIndex <= titlePage + 3)
            imprint.margins << note.text;
    }
    for (const Paragraph &paragraph : paragraphs) {
        const PrintedLine &line = paragraph.lines.front();
        if (line.pageIndex > titlePage + 1 || paragraph.section == SectionKind::References
            || paragraph.section == SectionKind::Statements)
            continue;
        const bool onTitlePage = line.pageIndex <= titlePage;
        const bool isNote = paragraph.role != TextRole::Body || paragraph.text.size() < 160
                            || paragraph.section == SectionKind::Abstract;
        if (paragraph.section == SectionKind::Front || (onTitlePage && isNote))
            imprint.frontMatter << paragraph.text;
    }
    return imprint;
}

Document readOpened(const mupdf::File &file, Pages pages)
{
    Sheets &sheets = pages.sheets;
    takeLineNumbers(sheets);
    std::ranges::for_each(sheets, joinRows);
    const MarginNotes notes = takeFurniture(sheets);

    const BodyType body = bodyTypeOf(sheets);
    const Hyphenation hyphenation(sheets);
    Blocks blocks = blocksOf(sheets, body);
    const TitlePage titlePage = findTitlePage(blocks, body, file.metadata(FZ_META_INFO_TITLE), hyphenation);
    findRoles(blocks, body);
    gatherTitle(blocks, titlePage);
    Paragraphs paragraphs = paragraphsOf(blocks, hyphenation);
    findSections(paragraphs);

    Document document{
        .citation = {titlePage.title, titlePage.authors}, .hasText = isReadable(pages), .unreadPages = pages.unread};
    Imprint imprint = imprintOf(file, notes, paragraphs, titlePage.pageIndex);
    imprint.edges = edgeLinesOf(sheets, titlePage.pageIndex);
    readImprint(imprint, document.citation);
    if (document.hasText)
        document.sentences = sentencesOf(paragraphs);
    return document;
}

} // namespace

Expected<Document> read(const SourceFile &source, int pageLimit)
{
    return mupdf::File::openPdf(source).and_then([&](const mupdf::File &file) {
        return readPages(file, source.name, pageLimit).map([&](Pages pages) {
            return readOpened(file, std::move(pages));
        });
    });
}

} // namespace caveat::pdf
