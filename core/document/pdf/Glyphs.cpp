#include "core/document/pdf/Glyphs.h"

#include "core/document/Limits.h"
#include "core/document/pdf/Ligatures.h"

#include <string_view>

namespace caveat::pdf {

namespace {

constexpr float faintestText = 0.55F;

/// Without the tag of a subset ("ABCDEF+") or of a range of symbols ("+fb").
std::string_view familyOf(std::string_view name)
{
    if (name.size() > 7 && name[6] == '+')
        name.remove_prefix(7);
    if (name.size() > 3 && name.starts_with("Adv") && name[name.size() - 3] == '+')
        name.remove_suffix(3);
    return name;
}

bool hasBoldName(std::string_view name)
{
    for (const std::string_view weight :
         {"Bold", "bold", "Black", "Heavy", "Demi", "Semi", "-Medi", "-Bd", "CMBX", ".B"}) {
        if (name.find(weight) != std::string_view::npos)
            return true;
    }
    return false;
}

/// Several typesetters' fonts of mathematical signs pass them off as Latin-1 letters, which gives "n ¼ 120".
bool isSignFont(std::string_view name)
{
    return name.starts_with("AdvP4C4E74") || name.starts_with("TeX_CM_Maths_Symbols")
           || name.starts_with("AdvMacMthSy");
}

int signFor(int code)
{
    const qsizetype index = QStringView(u"¼þðÞ").indexOf(QChar(char16_t(code)));
    return index < 0 ? code : QStringView(u"=+()")[index].unicode();
}

/// The anticlockwise quarter turns of text that runs along (x, y), unless it is slanted.
std::optional<int> quarterTurnsOf(float x, float y)
{
    constexpr float tolerance = 0.08F; // a scan is seldom quite straight
    if (std::abs(y) < tolerance * std::abs(x))
        return x > 0 ? 0 : 2;
    if (std::abs(x) < tolerance * std::abs(y))
        return y < 0 ? 1 : 3;
    return std::nullopt;
}

fz_matrix levelling(int quarterTurns, float width, float height)
{
    const std::array<fz_matrix, 4> turns{
        {{1, 0, 0, 1, 0, 0}, {0, 1, -1, 0, height, 0}, {-1, 0, 0, -1, width, height}, {0, -1, 1, 0, 0, width}}};
    return turns.at(size_t(quarterTurns));
}

/// The first of the letters takes the whole width.
void appendLetters(std::vector<Glyph> &glyphs, Glyph glyph, QStringView letters)
{
    for (const QChar letter : letters) {
        glyph.code = letter.unicode();
        glyphs.push_back(glyph);
        glyph.left = glyph.right;
    }
}

void appendCharacter(std::vector<Glyph> &glyphs, Glyph glyph, int code)
{
    const bool isSpace = QChar::isSpace(char32_t(code));
    const bool invisible =
        (code < ' ' && !isSpace) || (code >= 0x200B && code <= 0x200F) || code == 0x2060 || code == 0xFEFF;
    if (code >= 0xFB00 && !invisible) {
        const QStringView ligature = ligatureCoded(code);
        appendLetters(glyphs, glyph, ligature.isEmpty() ? QStringView(QChar::fromUcs4(char32_t(code))) : ligature);
    } else if (!invisible) {
        glyph.code = isSpace ? u' ' : char16_t(code);
        glyphs.push_back(glyph);
    }
}

/// Some files map a ligature to its first letter alone, or to nothing. Its width gives it away, and its name says
/// which.
QStringView hiddenLigature(fz_context *context, const fz_text_span &span, int index, float advance)
{
    const fz_text_item &item = span.items[index];
    const bool suspect = (item.ucs == 'f' && advance > 0.47F) || (item.ucs == 'T' && advance > 0.85F)
                         || (item.ucs >= 0xE000 && item.ucs <= 0xF8FF) || item.ucs == QChar::ReplacementCharacter;
    if (!suspect || item.gid < 0 || (index + 1 < span.len && span.items[index + 1].gid < 0))
        return {};
    std::array<char, 32> name{};
    fz_get_glyph_name(context, span.font, item.gid, name.data(), int(name.size()));
    return ligatureNamed(name.data());
}

/// Browsers print ligatures with neither a character nor a name.
void guessLigatures(std::vector<Glyph> &glyphs)
{
    const auto isUnknown = [](const Glyph &glyph) { return glyph.code == QChar::ReplacementCharacter; };
    if (std::ranges::none_of(glyphs, isUnknown))
        return;
    const auto joins = [](const Glyph &a, const Glyph &b) {
        return a.font == b.font && std::abs(b.left - a.right) < 0.12F * a.size;
    };
    std::vector<Glyph> mended;
    for (size_t i = 0; i < glyphs.size(); ++i) {
        QString before;
        QString after;
        for (size_t at = i; isUnknown(glyphs[i]) && at > 0 && i - at < 8 && QChar::isLetter(glyphs[at - 1].code)
                            && joins(glyphs[at - 1], glyphs[at]);
             --at)
            before.prepend(glyphs[at - 1].code);
        for (size_t at = i + 1; isUnknown(glyphs[i]) && at < std::min(glyphs.size(), i + 8)
                                && QChar::isLower(glyphs[at].code) && joins(glyphs[at - 1], glyphs[at]);
             ++at)
            after += glyphs[at].code;
        const QStringView letters = isUnknown(glyphs[i]) ? ligatureBetween(before, after) : QStringView();
        appendLetters(mended, glyphs[i], letters.isEmpty() ? QStringView(&glyphs[i].code, 1) : letters);
    }
    glyphs = std::move(mended);
}

} // namespace

/// MuPDF's own text device also measures each glyph's outline and groups lines and blocks, at several times the cost.
struct GlyphReader::Device
{
    fz_device base;
    GlyphReader *reader;

    static GlyphReader &readerOf(fz_device *device) { return *reinterpret_cast<Device *>(device)->reader; }

    // Scans carry their recognised words as invisible text.
    static void invisibleText(fz_context *context, fz_device *device, const fz_text *text, fz_matrix transform)
    {
        readerOf(device).addText(text, transform, fz_device_current_scissor(context, device));
    }

    static void filledText(fz_context *context, fz_device *device, const fz_text *text, fz_matrix transform,
                           fz_colorspace *, const float *, float alpha, fz_color_params)
    {
        if (alpha >= faintestText || alpha == 0)
            invisibleText(context, device, text, transform);
    }

    static void image(fz_context *, fz_device *device, fz_image *, fz_matrix, float, fz_color_params)
    {
        readerOf(device).m_page.hasPicture = true;
    }

    // Each use of a form is clipped. Forms that use each other multiply, whether or not they hold text.
    static void clip(fz_context *, fz_device *device, const fz_path *, int, fz_matrix, fz_rect)
    {
        readerOf(device).count(1);
    }

    // MuPDF takes a stream that is missing or cannot be unpacked as ended, and only warns.
    static void warning(void *reader, const char *message)
    {
        const std::string_view text(message);
        if (text.starts_with("read error") || text.starts_with("content stream is not a stream"))
            static_cast<GlyphReader *>(reader)->m_page.isWhole = false;
    }

    static fz_device *create(fz_context *context, GlyphReader *reader)
    {
        auto *device = reinterpret_cast<Device *>(fz_new_device_of_size(context, sizeof(Device)));
        device->reader = reader;
        device->base.fill_text = filledText;
        device->base.ignore_text = invisibleText;
        device->base.fill_image = image;
        device->base.clip_path = clip;
        return &device->base;
    }
};

GlyphReader::GlyphReader(const mupdf::File &file) : m_file(file)
{
    mupdf::attempt(file.context(), [&] { fz_disable_icc(file.context()); });
}

const PageGlyphs &GlyphReader::read(int pageIndex)
{
    fz_context *context = m_file.context();
    const mupdf::Page page = m_file.page(pageIndex);
    const fz_rect bounds = m_file.bounds(page);
    m_page.width = bounds.x1 - bounds.x0;
    m_page.height = bounds.y1 - bounds.y0;
    m_page.hasPicture = false;
    m_page.isWhole = true;
    m_page.marks = 0;
    m_cookie = {};
    for (auto &glyphs : m_page.byTurn)
        glyphs.clear();

    const auto device = mupdf::make<mupdf::Device>(context, [&] { return Device::create(context, this); });
    const auto run = [&] {
        fz_run_page_contents(context, page.get(), device.get(), fz_translate(-bounds.x0, -bounds.y0), &m_cookie);
        fz_close_device(context, device.get());
    };
    // Or a warning that repeats the last page's would be held back.
    fz_flush_warnings(context);
    fz_set_warning_callback(context, Device::warning, this);
    if (!page || !device || !mupdf::attempt(context, run) || m_cookie.errors > 0 || m_cookie.abort)
        m_page.isWhole = false;
    fz_set_warning_callback(context, nullptr, nullptr);
    guessLigatures(m_page.byTurn.front());
    return m_page;
}

void GlyphReader::count(int marks)
{
    m_page.marks += marks;
    m_cookie.abort = m_page.marks > limits::charactersOnPage;
}

void GlyphReader::addText(const fz_text *text, fz_matrix transform, fz_rect visible)
{
    visible = fz_intersect_rect(fz_expand_rect(visible, 3), {0, 0, m_page.width, m_page.height});
    for (const fz_text_span *span = text->head; span; span = span->next) {
        count(span->len);
        if (!m_cookie.abort)
            addSpan(*span, transform, visible);
    }
}

// MuPDF may leave this function by longjmp, so none of its variables has a destructor.
void GlyphReader::addSpan(const fz_text_span &span, fz_matrix transform, fz_rect visible)
{
    const fz_matrix shape = fz_concat(span.trm, transform);
    const auto turns = quarterTurnsOf(shape.a, shape.b);
    if (!turns)
        return;
    const fz_matrix turn = levelling(*turns, m_page.width, m_page.height);
    const fz_matrix place = fz_concat(transform, turn);
    const fz_matrix level = fz_concat(shape, turn);
    visible = fz_transform_rect(visible, turn);

    fz_context *context = m_file.context();
    const char *fontName = fz_font_name(context, span.font);
    Glyph glyph{.size = std::abs(level.d),
                .font = fontNumber(fontName),
                .bold = fz_font_is_bold(context, span.font) || hasBoldName(fontName)};
    if (!std::isfinite(glyph.size) || glyph.size < 0.5F || glyph.size > 1000)
        return;
    const bool holdsSigns = isSignFont(familyOf(fontName));
    std::vector<Glyph> &glyphs = m_page.byTurn.at(size_t(*turns));
    for (int i = 0; i < span.len; ++i) {
        const fz_text_item &item = span.items[i];
        const float advance = item.gid < 0 ? 0 : fz_advance_glyph(context, span.font, item.gid, 0);
        if (item.gid >= 0 || i == 0) {
            glyph.left = item.x * place.a + item.y * place.c + place.e;
            glyph.baseline = item.x * place.b + item.y * place.d + place.f;
            glyph.right = glyph.left + level.a * advance;
        } else {
            glyph.left = glyph.right; // a further letter of a ligature
        }
        const bool shown = std::isfinite(glyph.right - glyph.left) && glyph.right >= visible.x0
                           && glyph.left <= visible.x1 && glyph.baseline >= visible.y0 && glyph.baseline <= visible.y1;
        if (item.ucs < 0 || !shown)
            continue;
        if (const QStringView ligature = hiddenLigature(context, span, i, advance); !ligature.isEmpty())
            appendLetters(glyphs, glyph, ligature);
        else
            appendCharacter(glyphs, glyph, holdsSigns ? signFor(item.ucs) : item.ucs);
    }
}

int GlyphReader::fontNumber(const char *name)
{
    const std::string_view family = familyOf(name);
    if (const auto known = m_fontNumbers.find(family); known != m_fontNumbers.end())
        return known->second;
    return m_fontNumbers.emplace(family, int(m_fontNumbers.size())).first->second;
}

} // namespace caveat::pdf
