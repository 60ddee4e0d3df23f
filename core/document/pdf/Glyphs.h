#pragma once

#include "core/document/MuPdf.h"

#include <map>
#include <string>
#include <vector>

namespace caveat::pdf {

/// A character as drawn. Lengths are in points, on the page turned so that the character is level.
struct Glyph
{
    float left;
    float right;
    float baseline;
    float size;
    int font;
    char16_t code;
    bool bold;
};

struct PageGlyphs
{
    float width = 0;
    float height = 0;
    bool hasPicture = false;
    bool isWhole = true;                      ///< false if the page is damaged or past the limit
    qsizetype marks = 0;                      ///< characters, shown or not, and clipped or repeated drawings
    std::array<std::vector<Glyph>, 4> byTurn; ///< by anticlockwise quarter turns, each in the order drawn
};

/// Collects the characters of a PDF's pages. It leaves out slanted and faint text, which is how watermarks are drawn.
class GlyphReader
{
public:
    explicit GlyphReader(const mupdf::File &file);

    /// Valid until the next call. A damaged page gives what could be read of it.
    const PageGlyphs &read(int pageIndex);

private:
    struct Device;

    void count(int marks);
    void addText(const fz_text *text, fz_matrix transform, fz_rect visible);
    void addSpan(const fz_text_span &span, fz_matrix transform, fz_rect visible);
    int fontNumber(const char *name);

    const mupdf::File &m_file;
    PageGlyphs m_page;
    fz_cookie m_cookie{};
    std::map<std::string, int, std::less<>> m_fontNumbers;
};

} // namespace caveat::pdf
