#include "core/document/Pages.h"

#include "core/base/Tr.h"
#include "core/document/Document.h"
#include "core/document/Limits.h"
#include "core/document/MuPdf.h"
#include "core/document/PageTextSheets.h"
#include "core/document/pdf/Glyphs.h"
#include "core/document/pdf/Lines.h"

#include <mupdf/pdf.h>

#include <algorithm>
#include <atomic>
#include <map>

namespace caveat {

namespace {

using DisplayList = mupdf::Handle<fz_display_list, fz_drop_display_list>;

Expected<mupdf::File> openAsPages(const SourceFile &source)
{
    if (source.format == DocumentFormat::Pdf)
        return mupdf::File::openPdf(source);
    // Wide enough for most tables, and still legible in half of a small screen.
    constexpr QSizeF pageSize(560, 790);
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
    std::map<int, pdf::Sheets> sheets; ///< of the pages read since `allText`
    qsizetype marks = 0;               ///< on those pages

    const pdf::Sheets &sheetsOf(int index)
    {
        const auto [entry, isNew] = sheets.try_emplace(index);
        if (!isNew || marks > limits::characters)
            return entry->second;
        pdf::GlyphReader reader(file);
        const pdf::PageGlyphs &page = reader.read(index);
        marks += page.marks;
        // The reader turns colour management off to save time, but pages are drawn with it.
        mupdf::attempt(file.context(), [&] { fz_enable_icc(file.context()); });
        for (int turns = 0; turns < 4; ++turns) {
            const auto [width, height] =
                turns % 2 == 0 ? std::pair(page.width, page.height) : std::pair(page.height, page.width);
            if (const auto &glyphs = page.byTurn.at(size_t(turns)); !glyphs.empty())
                entry->second.push_back({index, turns, width, height, pdf::linesOf(glyphs)});
        }
        return entry->second;
    }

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
    return pageTextOf(m_engine->sheetsOf(pageIndex));
}

PageTexts Pages::allText()
{
    PageTexts texts;
    pdf::Sheets sheets;
    for (int index = 0; index < sizes().size(); ++index) {
        texts << text(index);
        std::ranges::move(m_engine->sheets.extract(index).mapped(), std::back_inserter(sheets));
    }
    m_engine->marks = 0;
    if (isPrinted())
        markFurniture(texts, std::move(sheets));
    return texts;
}

} // namespace caveat
