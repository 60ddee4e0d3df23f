#include "core/document/pdf/TitlePage.h"

#include "core/base/Literals.h"
#include "core/document/pdf/Flow.h"
#include "core/document/text/Headings.h"
#include "core/document/text/Imprint.h"
#include "core/document/text/Pattern.h"
#include "core/document/text/Wording.h"

namespace caveat::pdf {

namespace {

constexpr int pagesSearched = 3;

/// Neighbouring lines in one type.
struct Display
{
    const Sheet *sheet = nullptr;
    std::vector<const Line *> lines;
    QString text;
    QString letters;

    const Type &type() const { return lines.front()->type; }
    float top() const { return lines.front()->top(); }
};

class TitleFinder
{
public:
    TitleFinder(const Blocks &blocks, const BodyType &body, const QString &statedTitle, const Hyphenation &hyphenation)
        : m_body(body), m_stated(wording::lettersOf(statedTitle))
    {
        for (const Block &block : blocks) {
            if (block.sheet->pageIndex >= blocks.front().sheet->pageIndex + pagesSearched)
                break;
            for (const Line *line : block.lines) {
                if (m_displays.empty() || !continuesDisplay(m_displays.back(), block, *line))
                    m_displays.push_back({block.sheet});
                m_displays.back().lines.push_back(line);
            }
        }
        for (Display &display : m_displays) {
            Paragraph joined;
            for (const Line *line : display.lines)
                appendLine(joined, *line, *display.sheet, hyphenation);
            display.text = joined.text;
            display.letters = wording::lettersOf(display.text);
        }
    }

    TitlePage find() const
    {
        const Display *title = m_displays.empty() ? nullptr : choose();
        if (!title)
            return {};
        TitlePage page{title->sheet->pageIndex, tidyTitle(title->text), {}, title->lines};
        const Display *last = title;
        if (title != &m_displays.back() && isSubtitle(*title, title[1])) {
            last = title + 1;
            const bool runsOn = QStringView(u":?.—–").contains(page.title.back())
                                || (last->text.front().isLower() && !last->text.startsWith(u"a "));
            page.title += (runsOn ? u" "_s : u": "_s) + tidyTitle(last->text);
            page.titleLines.insert(page.titleLines.end(), last->lines.begin(), last->lines.end());
        }
        page.authors = authorsBelow(*last);
        return page;
    }

private:
    bool continuesDisplay(const Display &display, const Block &block, const Line &line) const
    {
        const Line &above = *display.lines.back();
        const float pitch = line.baseline - above.baseline;
        const bool large = line.type.size > 1.25F * m_body.type.size;
        if (display.sheet != block.sheet || !above.type.sameSize(line.type)
            || (above.type.bold != line.type.bold && (!large || line.isUniform())) || pitch <= 0
            || pitch > line.type.size * std::max(2.1F, 1.25F * m_body.pitch / m_body.type.size))
            return false;
        if (line.type.size <= 1.1F * m_body.type.size && !line.type.bold && &line == &block.first()
            && !line.text.front().isLower())
            return false;
        // In a manuscript the type of article, the title and the byline may all be set alike.
        const bool opensPage =
            display.lines.size() <= 4 && display.top() < display.sheet->height / 2 && &line == &block.first();
        if (!opensPage)
            return true;
        const bool differs = isBanner(above.text) || isBanner(line.text)
                             || headingKind(line.text) == HeadingKind::Abstract
                             || (!large && headingKind(line.text) >= HeadingKind::Introduction)
                             || wording::isOneOf(wording::lettersOf(above.text), {u"title", u"titlepage", u"article"})
                             || (!large && line.text.contains(u',') && authorsIn(line.text).size() > 1);
        return !differs;
    }

    bool agreesWithMetadata(const Display &display) const
    {
        const qsizetype length = std::min<qsizetype>({m_stated.size(), display.letters.size(), 40});
        return length >= 25 && QStringView(m_stated).first(length) == QStringView(display.letters).first(length);
    }

    float scoreOf(const Display &display) const
    {
        const qsizetype words = wording::wordCount(display.text);
        const bool labelled = display.text.startsWith(u"Title:", Qt::CaseInsensitive)
                              || display.text.startsWith(u"Full title", Qt::CaseInsensitive);
        const float size = display.type().size / m_body.type.size;
        const bool standsOut =
            size > 1.08F || (size > 0.95F && display.type().bold) || labelled || agreesWithMetadata(display);
        const bool opensFile = &display == &m_displays.front() && size > 0.95F && !wording::endsSentence(display.text);
        if (!(standsOut || opensFile) || display.letters.size() < 4 || words > 50 || display.lines.size() > 7
            || wording::captionKind(display.text) != wording::CaptionKind::None || isBanner(display.text))
            return 0;
        const HeadingKind kind = headingKind(display.text);
        const bool isHeading =
            (kind != HeadingKind::Other && kind != HeadingKind::Supplement && display.letters.size() < 32)
            || (wording::startsListItem(display.text) && words < 8);
        if (isHeading || isByline(display))
            return 0;

        float score = std::min(size, 2.4F);
        score *= words >= 6 ? 1 : (words >= 4 ? 0.75F : 0.4F); // the name of a journal is large but short
        score *= display.type().bold ? 1.08F : 1;
        score *= 1 - 0.3F * display.top() / display.sheet->height;
        score *= labelled || agreesWithMetadata(display) ? 2 : 1;

        return precedesByline(display) ? 1.3F * score : score;
    }

    bool isByline(const Display &display) const
    {
        const QStringList authors =
            display.text.contains(u',') && !agreesWithMetadata(display) ? authorsIn(display.text) : QStringList();
        return authors.size() >= 3 && wording::lettersOf(authors.join(u' ')).size() * 4 > display.letters.size() * 3;
    }

    bool precedesByline(const Display &display) const
    {
        const Display *next = &display + 1;
        const Display *end = m_displays.data() + m_displays.size();
        if (next != end && isSubtitle(display, *next))
            ++next;
        return next != end && next->sheet == display.sheet && authorsIn(next->text).size() > 1;
    }

    const Display *bestOn(int pageIndex) const
    {
        const Display *best = nullptr;
        float bestScore = 0;
        for (const Display &display : m_displays) {
            const float score = display.sheet->pageIndex == pageIndex ? scoreOf(display) : 0;
            if (score > bestScore) {
                best = &display;
                bestScore = score;
            }
        }
        return best;
    }

    /// A repository's cover sheet repeats the title, often in its citation, under a larger banner of its own.
    const Display *choose() const
    {
        const int firstPage = m_displays.front().sheet->pageIndex;
        QString firstLetters;
        for (const Display &display : m_displays)
            firstLetters += display.sheet->pageIndex == firstPage ? display.letters : QString();

        const Display *onFirst = bestOn(firstPage);
        for (int page = firstPage + 1; page < firstPage + pagesSearched; ++page) {
            const Display *later = bestOn(page);
            if (!later || wording::wordCount(later->text) < 5 || later->top() > later->sheet->height / 2)
                continue;
            const bool isPart =
                onFirst && onFirst->letters.contains(later->letters) && onFirst->letters != later->letters;
            if (firstLetters.contains(later->letters) && !isPart && later->letters.size() > 30)
                return later;
            if (!onFirst && later->type().size > 1.25F * m_body.type.size)
                return later;
        }
        return onFirst;
    }

    bool isSubtitle(const Display &title, const Display &next) const
    {
        static const Pattern opening(
            R"((?i)^(an?|the|results|insights|findings|analysis|development|evidence|data|secondary) )");
        const float gap = next.top() - title.lines.back()->bottom();
        if (next.sheet != title.sheet || gap < -2 || gap > 1.2F * title.type().size || next.lines.size() > 3
            || isBanner(next.text))
            return false;
        if (m_stated == title.letters + next.letters)
            return true;
        return next.type().size > 1.1F * m_body.type.size && !wording::endsSentence(next.text)
               && next.text.count(u',') < 2 && (title.text.endsWith(u':') || opening.isIn(next.text));
    }

    QStringList authorsBelow(const Display &title) const
    {
        std::vector<const Display *> below;
        for (const Display &display : m_displays) {
            if (display.sheet == title.sheet && display.top() > title.top()
                && display.lines.front()->right > title.lines.front()->left)
                below.push_back(&display);
        }
        std::ranges::sort(below, {}, [](const Display *display) { return std::pair(display->top(), display); });

        const Display *byline = nullptr;
        QString names;
        for (size_t i = 0; i < below.size() && (byline || i < 4); ++i) {
            const Display &display = *below[i];
            if (byline && !display.type().matches(byline->type()))
                continue;
            const bool namesPeople = !authorsIn(display.text).isEmpty();
            if (!namesPeople && byline)
                break;
            if (!namesPeople)
                continue;
            byline = byline ? byline : &display;
            // A byline may break in the middle of a name; a list with one name on each line does not.
            for (const Line *line : display.lines) {
                const bool isList = line->text.contains(u',') || line->text.contains(u'|') || line->text.contains(u'·');
                names += line->text + (line->text.endsWith(u'-') ? u""_s : (isList ? u" "_s : u", "_s));
            }
        }
        QStringList authors = authorsIn(names);
        authors.removeDuplicates();
        return authors;
    }

    const BodyType &m_body;
    QString m_stated;
    std::vector<Display> m_displays;
};

} // namespace

TitlePage findTitlePage(const Blocks &blocks, const BodyType &body, const QString &statedTitle,
                        const Hyphenation &hyphenation)
{
    return TitleFinder(blocks, body, statedTitle, hyphenation).find();
}

void gatherTitle(Blocks &blocks, const TitlePage &page)
{
    const auto inTitle = [&](const Block &block) {
        return std::ranges::all_of(block.lines,
                                   [&](const Line *line) { return std::ranges::count(page.titleLines, line) > 0; });
    };
    const auto first = std::ranges::find_if(blocks, inTitle);
    if (first == blocks.end())
        return;
    const auto end = std::find_if_not(first, blocks.end(), inTitle);
    for (auto block = first + 1; block != end; ++block) {
        first->lines.insert(first->lines.end(), block->lines.begin(), block->lines.end());
        first->text += u' ' + block->text;
    }
    first->role = TextRole::Heading;
    blocks.erase(first + 1, end);
}

} // namespace caveat::pdf
