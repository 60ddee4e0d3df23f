#include "core/document/pdf/Lines.h"

#include "core/document/pdf/Glyphs.h"
#include "core/document/text/Wording.h"

namespace caveat::pdf {

namespace {

// Distances in ems.
constexpr float narrowestSpace = 0.11F;
constexpr float widestSpace = 0.8F;

using GlyphRun = std::span<const Glyph>;

/// Counts a few distinct values.
template <typename Value>
class Tally
{
public:
    void add(Value value)
    {
        const auto slot = std::ranges::find_if(
            m_counts, [&](const Count &count) { return count.first == value || count.second == 0; });
        if (slot != m_counts.end())
            *slot = {value, slot->second + 1};
    }

    Value commonest() const { return std::ranges::max_element(m_counts, {}, &Count::second)->first; }

    /// The greatest value that has a fair share.
    Value greatestCommon() const
    {
        const int most = std::ranges::max_element(m_counts, {}, &Count::second)->second;
        Value greatest{};
        for (const auto &[value, count] : m_counts)
            greatest = count * 3 >= most ? std::max(greatest, value) : greatest;
        return greatest;
    }

private:
    using Count = std::pair<Value, int>;
    std::array<Count, 8> m_counts{};
};

bool isLatinLetter(char16_t code)
{
    return code < 0x250 && QChar::isLetter(code);
}

/// Sets the line's type and baseline.
void measure(Line &line, GlyphRun glyphs)
{
    Tally<float> sizes;
    Tally<std::pair<int, bool>> fonts;
    for (const Glyph &glyph : glyphs) {
        if (glyph.code != u' ') {
            sizes.add(glyph.size);
            fonts.add({glyph.font, glyph.bold});
        }
    }
    const auto [font, bold] = fonts.commonest();
    line.type = {font, sizes.greatestCommon(), bold};
    line.opening = line.type;
    line.baseline = std::ranges::find(glyphs, line.type.size, &Glyph::size)->baseline;
    line.left = glyphs.front().left;
    line.right = glyphs.back().right;
}

/// TeX draws an accent as a character of its own, over the letter.
std::optional<QChar> accented(QChar letter, QChar accent)
{
    const qsizetype index = QStringView(u"`´ˆ˜¨ˇ¸˚").indexOf(accent);
    if (index < 0)
        return std::nullopt;
    const QChar combining = QStringView(u"\u0300\u0301\u0302\u0303\u0308\u030C\u0327\u030A")[index];
    return (QString(letter == u'ı' ? u'i' : letter) + combining).normalized(QString::NormalizationForm_C).front();
}

class LineWriter
{
public:
    explicit LineWriter(GlyphRun glyphs) : m_glyphs(glyphs), m_end(glyphs.front().left)
    {
        measure(m_line, glyphs);
        m_line.text.reserve(std::ssize(glyphs) * 5 / 4);
        m_line.edges.reserve(glyphs.size() * 5 / 4 + 1);
    }

    Line write()
    {
        for (size_t i = 0; i < m_glyphs.size(); ++i) {
            const Glyph &glyph = m_glyphs[i];
            if (glyph.code == u' ')
                m_spaceDrawn = true;
            else if (isRaised(glyph))
                i = writeSuperscript(i);
            else if (!overprints(glyph))
                writeGlyph(glyph, i + 1 == m_glyphs.size());
        }
        m_line.edges.push_back(m_end);
        if (!m_openingEnded)
            m_line.openingLength = m_line.text.size();
        return std::move(m_line);
    }

private:
    bool isRaised(const Glyph &glyph) const
    {
        const float size = m_line.type.size;
        return glyph.size < 0.88F * size && m_line.baseline - glyph.baseline > 0.14F * size;
    }

    /// Deals with an accent, and with a letter drawn twice to look bold.
    bool overprints(const Glyph &glyph)
    {
        if (m_line.text.isEmpty() || glyph.left > m_end - 0.2F * glyph.size)
            return false;
        const QChar last = m_line.text.back();
        if (last == glyph.code)
            return std::abs(glyph.left - m_line.edges.back()) < 0.1F * glyph.size;
        const auto letter =
            last.isLetter() && last != u'ˆ' && last != u'ˇ' ? accented(last, glyph.code) : accented(glyph.code, last);
        if (letter) {
            m_line.text.back() = *letter;
            m_end = std::max(m_end, glyph.right);
        }
        return letter.has_value();
    }

    bool followsSpace(const Glyph &glyph) const
    {
        // A space that takes no room only marks where a web address may break.
        return glyph.left - m_end > (m_spaceDrawn ? 0.04F : narrowestSpace) * m_line.type.size;
    }

    void append(QChar character, float left)
    {
        m_line.text += character;
        m_line.edges.push_back(left);
    }

    void writeGlyph(const Glyph &glyph, bool endsLine)
    {
        const bool spaced = followsSpace(glyph) || (m_spaceOwed && QChar::isLetterOrNumber(glyph.code));
        if (spaced && !m_line.text.isEmpty())
            append(u' ', m_end);
        if (!m_openingEnded && isLatinLetter(glyph.code))
            followOpening(glyph);
        if (glyph.code != u'\u00AD' || endsLine)
            append(glyph.code == u'\u2010' || glyph.code == u'\u2011' ? u'-' : glyph.code, glyph.left);
        m_end = glyph.right;
        m_spaceDrawn = m_spaceOwed = false;
    }

    void followOpening(const Glyph &glyph)
    {
        if (!m_hasLetter) {
            m_line.opening = {glyph.font, glyph.size, glyph.bold};
            m_hasLetter = true;
        } else if (glyph.font != m_line.opening.font) {
            m_openingEnded = true;
            // Digits and brackets just before this letter belong with it.
            const qsizetype space = m_line.text.lastIndexOf(u' ');
            const bool midWord = !m_line.text.endsWith(u' ')
                                 && !wording::lettersOf(QStringView(m_line.text).sliced(space + 1)).isEmpty();
            m_line.openingLength = midWord ? m_line.text.size() : space + 1;
        }
    }

    /// Returns the index of its last glyph.
    size_t writeSuperscript(size_t first)
    {
        QString mark;
        size_t last = first;
        for (size_t i = first; i < m_glyphs.size() && (isRaised(m_glyphs[i]) || m_glyphs[i].code == u' '); ++i) {
            if (m_glyphs[i].code != u' ') {
                mark += m_glyphs[i].code;
                last = i;
            }
        }
        QString after;
        for (const Glyph &glyph : m_glyphs.subspan(last + 1).first(std::min<size_t>(3, m_glyphs.size() - last - 1)))
            after += glyph.code;

        const bool spaced = !m_line.text.isEmpty() && followsSpace(m_glyphs[first]);
        const bool prefixes = spaced && !after.isEmpty() && after.front().isLetter();
        const QString kept = wording::superscriptText(prefixes ? QStringView() : m_line.text, mark, after);
        if (spaced && !kept.isEmpty() && (prefixes || kept == mark))
            append(u' ', m_end);
        for (const QChar character : kept)
            append(character, m_glyphs[first].left);
        if (kept.isEmpty() && mark.back().isDigit())
            m_line.citations.push_back(m_line.text.size());
        m_spaceOwed = kept.isEmpty();
        m_spaceDrawn = false;
        m_end = m_glyphs[last].right;
        return last;
    }

    GlyphRun m_glyphs;
    Line m_line;
    float m_end; ///< the right of what has been written
    bool m_spaceDrawn = false;
    bool m_spaceOwed = false;
    bool m_hasLetter = false;
    bool m_openingEnded = false;
};

/// `anchor` is the last character of the line that is not a superscript or subscript.
bool continuesLine(const Glyph &anchor, const Glyph &previous, const Glyph &glyph)
{
    const float size = std::max(anchor.size, glyph.size);
    const float gap = glyph.left - previous.right;
    // An icon may stand between an author's name and its superscript.
    const bool raised = glyph.size < 0.88F * anchor.size && glyph.baseline < anchor.baseline - 0.14F * size;
    const float widest =
        raised && &previous == &anchor ? 1.4F * size : widestSpace * std::min(size, 1.4F * previous.size);
    return std::abs(glyph.baseline - anchor.baseline) < 0.62F * size && gap > -size && gap < widest
           && size < 2.6F * std::min(anchor.size, glyph.size);
}

} // namespace

std::vector<Line> linesOf(std::span<const Glyph> glyphs)
{
    std::vector<Line> lines;
    const Glyph *first = nullptr;
    const Glyph *anchor = nullptr;
    const Glyph *previous = nullptr;
    const auto finish = [&] {
        if (Line line = first ? LineWriter({first, previous + 1}).write() : Line(); !line.text.isEmpty())
            lines.push_back(std::move(line));
    };
    for (const Glyph &glyph : glyphs) {
        if (glyph.code == u' ')
            continue;
        if (!first || !continuesLine(*anchor, *previous, glyph)) {
            finish();
            first = anchor = &glyph;
        }
        if (glyph.size >= 0.88F * anchor->size)
            anchor = &glyph;
        previous = &glyph;
    }
    finish();
    return lines;
}

} // namespace caveat::pdf
