#include "core/document/Pages.h"

#include "core/base/Tr.h"
#include "core/document/Document.h"
#include "core/document/MuPdf.h"

#include <mupdf/pdf.h>

#include <algorithm>
#include <atomic>

namespace caveat {

namespace {

using DisplayList = mupdf::Handle<fz_display_list, fz_drop_display_list>;

Expected<mupdf::File> openAsPages(const SourceFile &source)
{
    if (source.format == DocumentFormat::Pdf)
        return mupdf::File::openPdf(source);
    // About 85 characters to the line, which stays legible in half of a small screen.
    constexpr QSizeF pageSize(460, 650);
    constexpr float fontSize = 11;
    return formattedText(source).and_then(
        [&](const QByteArray &xhtml) { return mupdf::File::openXhtml(source.name, xhtml, pageSize, fontSize); });
}

fz_rect pageBounds(const mupdf::File &file, int index)
{
    fz_context *context = file.context();
    pdf_document *pdf = pdf_specifics(context, file.document());
    fz_rect bounds{};
    // Loading a page of a PDF would also resolve each of its links.
    const bool read = pdf && mupdf::attempt(context, [&] {
                          fz_matrix turn = fz_identity;
                          pdf_page_obj_transform(context, pdf_lookup_page_obj(context, pdf, index), &bounds, &turn);
                          bounds = fz_transform_rect(bounds, turn);
                      });
    if (!read)
        bounds = file.bounds(file.page(index));
    return bounds.x1 - bounds.x0 >= 1 && bounds.y1 - bounds.y0 >= 1 ? bounds : file.bounds({});
}

/// The characters of a line without the spaces at its ends.
std::vector<const fz_stext_char *> printedCharacters(const fz_stext_line &line)
{
    std::vector<const fz_stext_char *> characters;
    for (const fz_stext_char *character = line.first_char; character; character = character->next) {
        if (!characters.empty() || !QChar::isSpace(character->c))
            characters.push_back(character);
    }
    while (!characters.empty() && QChar::isSpace(characters.back()->c))
        characters.pop_back();
    return characters;
}

class PageTextBuilder
{
public:
    explicit PageTextBuilder(fz_rect bounds)
        : m_toFractions(fz_concat(fz_translate(-bounds.x0, -bounds.y0),
                                  fz_scale(1 / (bounds.x1 - bounds.x0), 1 / (bounds.y1 - bounds.y0))))
    {
    }

    void add(const fz_stext_block &block, const fz_stext_line &source)
    {
        const std::vector<const fz_stext_char *> characters = printedCharacters(source);
        const bool slanted = std::min(std::abs(source.dir.x), std::abs(source.dir.y)) > 0.1F; // a watermark
        if (characters.empty() || slanted)
            return;
        std::vector<const fz_stext_char *> bySize = characters;
        std::ranges::stable_sort(bySize, {}, &fz_stext_char::size);
        const fz_stext_char &typical = *bySize[bySize.size() * 2 / 3];
        const fz_point up{source.dir.y, -source.dir.x};

        PageText::Line line{.paragraph = fractions(block.bbox),
                            .begin = int(m_page.characters.size()),
                            .upright = std::abs(source.dir.x) > std::abs(source.dir.y)};
        for (const fz_stext_char *character : characters) {
            const fz_point from = character->origin;
            const float rise = (from.x - typical.origin.x) * up.x + (from.y - typical.origin.y) * up.y;
            const bool raised = character->size < 0.9F * typical.size && rise > 0.2F * typical.size;
            const fz_point start = fz_transform_point(from, m_toFractions);
            const fz_point end = fz_transform_point(character->quad.lr, m_toFractions);
            for (const char16_t unit : QChar::fromUcs4(char32_t(character->c))) {
                m_page.characters += QChar::isSpace(unit) ? u' ' : unit;
                m_page.glyphs << (line.upright ? PageText::Glyph{start.x, end.x, raised}
                                               : PageText::Glyph{start.y, end.y, raised});
            }
        }
        line.end = int(m_page.characters.size());
        m_page.characters += u'\n';
        m_page.glyphs << PageText::Glyph{};
        line.box = boxOf(line, typical, up);
        m_page.lines << line;
    }

    PageText finish()
    {
        m_page.characters.squeeze();
        m_page.glyphs.squeeze();
        m_page.lines.squeeze();
        return m_page;
    }

private:
    QRectF fractions(fz_rect rect) const
    {
        rect = fz_transform_rect(rect, m_toFractions);
        return {QPointF(rect.x0, rect.y0), QPointF(rect.x1, rect.y1)};
    }

    /// By the type size, since the height that a font claims is often several lines.
    QRectF boxOf(const PageText::Line &line, const fz_stext_char &typical, fz_point up) const
    {
        const auto across = [&](float ems) {
            const float height = ems * std::max(typical.size, 3.0F);
            const fz_point point = fz_transform_point_xy(typical.origin.x + up.x * height,
                                                         typical.origin.y + up.y * height, m_toFractions);
            return line.upright ? point.y : point.x;
        };
        const auto [top, bottom] = std::minmax({across(0.86F), across(-0.26F)});
        float low = m_page.glyphs[line.begin].from;
        float high = low;
        for (int index = line.begin; index < line.end; ++index)
            std::tie(low, high) = std::minmax({low, high, m_page.glyphs[index].from, m_page.glyphs[index].to});
        return line.upright ? QRectF(low, top, high - low, bottom - top) : QRectF(top, low, bottom - top, high - low);
    }

    fz_matrix m_toFractions;
    PageText m_page;
};

} // namespace

struct Cancellation::State
{
    fz_cookie cookie{};
};

Cancellation::Cancellation() : m_state(std::make_shared<State>()) {}

void Cancellation::request()
{
    std::atomic_ref(m_state->cookie.abort).store(1);
}

bool Cancellation::isRequested() const
{
    return std::atomic_ref(m_state->cookie.abort).load() != 0;
}

struct Pages::Engine
{
    mupdf::File file;
    QString name;
    QList<fz_rect> bounds;
    QList<QSizeF> sizes;
    /// The pages last drawn, newest first, so that each of their tiles need not parse them again.
    std::vector<std::pair<int, DisplayList>> recorded;

    fz_display_list *recording(int index, fz_cookie &cookie)
    {
        for (const auto &[known, list] : recorded) {
            if (known == index)
                return list.get();
        }
        fz_context *context = file.context();
        const mupdf::Page page = file.page(index);
        auto list = mupdf::make<DisplayList>(context, [&] { return fz_new_display_list(context, bounds[index]); });
        if (!page || !list)
            return nullptr;
        const auto device =
            mupdf::make<mupdf::Device>(context, [&] { return fz_new_list_device(context, list.get()); });
        const bool ran = device && mupdf::attempt(context, [&] {
                             fz_run_page(context, page.get(), device.get(), fz_identity, &cookie);
                             fz_close_device(context, device.get());
                         });
        if (!ran || cookie.abort)
            return nullptr;
        constexpr size_t kept = 3;
        recorded.emplace(recorded.begin(), index, std::move(list));
        recorded.resize(std::min(recorded.size(), kept));
        return recorded.front().second.get();
    }

    bool draw(const Tile &tile, QImage &image, fz_cookie &cookie)
    {
        fz_display_list *list = recording(tile.pageIndex, cookie);
        if (!list)
            return false;
        fz_context *context = file.context();
        const fz_rect page = bounds[tile.pageIndex];
        const fz_matrix toPixels =
            fz_concat(fz_translate(-page.x0, -page.y0), fz_scale(float(tile.pageSize.width()) / (page.x1 - page.x0),
                                                                 float(tile.pageSize.height()) / (page.y1 - page.y0)));
        const fz_irect area{tile.area.left(), tile.area.top(), tile.area.right() + 1, tile.area.bottom() + 1};
        uchar *samples = image.bits();
        const auto pixmap = mupdf::make<mupdf::Pixmap>(context, [&] {
            return fz_new_pixmap_with_bbox_and_data(context, fz_device_bgr(context), area, nullptr, 1, samples);
        });
        if (!pixmap)
            return false;
        const auto device =
            mupdf::make<mupdf::Device>(context, [&] { return fz_new_draw_device(context, fz_identity, pixmap.get()); });
        return device && mupdf::attempt(context, [&] {
                   fz_run_display_list(context, list, device.get(), toPixels, fz_rect_from_irect(area), &cookie);
                   fz_close_device(context, device.get());
               });
    }
};

Pages::Pages(std::unique_ptr<Engine> engine) : m_engine(std::move(engine)) {}
Pages::Pages(Pages &&) noexcept = default;
Pages &Pages::operator=(Pages &&) noexcept = default;
Pages::~Pages() = default;

Expected<Pages> Pages::open(const SourceFile &file)
{
    Expected<mupdf::File> opened = openAsPages(file);
    if (!opened)
        return failure(opened.error());
    auto engine = std::make_unique<Engine>(Engine{.file = std::move(*opened), .name = file.name});
    for (int index = 0; index < engine->file.pageCount(); ++index) {
        const fz_rect bounds = pageBounds(engine->file, index);
        engine->bounds << bounds;
        engine->sizes << QSizeF(bounds.x1 - bounds.x0, bounds.y1 - bounds.y0);
    }
    return Pages(std::move(engine));
}

const QList<QSizeF> &Pages::sizes() const
{
    return m_engine->sizes;
}

bool Pages::isPrinted() const
{
    return pdf_specifics(m_engine->file.context(), m_engine->file.document()) != nullptr;
}

Expected<QImage> Pages::render(const Tile &tile, const Cancellation &cancellation)
{
    static_assert(Q_BYTE_ORDER == Q_LITTLE_ENDIAN, "MuPDF's BGRA is Qt's RGB32 only in this byte order");
    QImage image(tile.area.size(), QImage::Format_RGB32);
    image.fill(Qt::white);
    const bool drawn = !image.isNull() && m_engine->draw(tile, image, cancellation.m_state->cookie);
    if (cancellation.isRequested())
        return QImage();
    if (!drawn) {
        return failure(Tr::tr("Page %1 of %2 is damaged and cannot be drawn.")
                           .arg(QString::number(tile.pageIndex + 1), m_engine->name));
    }
    return image;
}

PageText Pages::text(int pageIndex)
{
    const mupdf::File &file = m_engine->file;
    const mupdf::StructuredText text = file.structuredText(file.page(pageIndex), FZ_STEXT_MEDIABOX_CLIP);
    PageTextBuilder builder(m_engine->bounds[pageIndex]);
    for (const fz_stext_block *block = text ? text->first_block : nullptr; block; block = block->next) {
        if (block->type != FZ_STEXT_BLOCK_TEXT)
            continue;
        for (const fz_stext_line *line = block->u.t.first_line; line; line = line->next)
            builder.add(*block, *line);
    }
    PageText page = builder.finish();
    if (isPrinted())
        markLineNumbers(page);
    return page;
}

} // namespace caveat
