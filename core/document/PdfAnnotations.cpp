#include "core/document/PdfAnnotations.h"

#include "core/base/Tr.h"
#include "core/document/MuPdf.h"

#include <mupdf/pdf.h>

#include <map>

namespace caveat {
namespace {

using Annotation = mupdf::Handle<pdf_annot, pdf_drop_annot>;
using Output = mupdf::Handle<fz_output, fz_drop_output>;

/// In the page as it is shown. MuPDF undoes the rotation and the crop.
fz_rect pointsOf(const QRectF &fractions, const fz_rect &page)
{
    const auto x = [&](double share) { return page.x0 + float(share) * (page.x1 - page.x0); };
    const auto y = [&](double share) { return page.y0 + float(share) * (page.y1 - page.y0); };
    return {x(fractions.left()), y(fractions.top()), x(fractions.right()), y(fractions.bottom())};
}

/// Viewers round a highlight's ends by its height, so a line that runs up the page must say so.
fz_quad quadOf(const fz_rect &line)
{
    if (line.y1 - line.y0 > 3 * (line.x1 - line.x0))
        return {{line.x0, line.y1}, {line.x0, line.y0}, {line.x1, line.y1}, {line.x1, line.y0}};
    return fz_quad_from_rect(line);
}

fz_rect popupBeside(const fz_rect &marked, const fz_rect &page)
{
    constexpr float width = 240;
    constexpr float height = 160;
    const float left = std::max(page.x0, std::min(marked.x1, page.x1 - width));
    const float top = std::max(page.y0, std::min(marked.y0, page.y1 - height));
    return {left, top, left + width, top + height};
}

bool annotate(const mupdf::File &file, int pageIndex, const QList<QRectF> &rects, const PdfAnnotation &wanted,
              const QByteArray &author)
{
    fz_context *context = file.context();
    const mupdf::Page loaded = file.page(pageIndex);
    pdf_page *page = loaded ? pdf_page_from_fz_page(context, loaded.get()) : nullptr;
    if (!page)
        return false;
    const fz_rect bounds = file.bounds(loaded);
    std::vector<fz_quad> quads;
    for (const QRectF &rect : rects)
        quads.push_back(quadOf(pointsOf(rect, bounds)));
    const fz_rect first = pointsOf(rects.first(), bounds);
    const std::array color{wanted.color.redF(), wanted.color.greenF(), wanted.color.blueF()};
    const QByteArray subject = wanted.subject.toUtf8();
    const QByteArray text = wanted.text.toUtf8();
    constexpr std::array types{PDF_ANNOT_HIGHLIGHT, PDF_ANNOT_SQUARE, PDF_ANNOT_TEXT};

    const auto made = mupdf::make<Annotation>(
        context, [&] { return pdf_create_annot(context, page, types.at(size_t(wanted.kind))); });
    return made && mupdf::attempt(context, [&] {
               pdf_annot *annotation = made.get();
               if (wanted.kind == PdfAnnotation::Kind::Highlight)
                   pdf_set_annot_quad_points(context, annotation, int(quads.size()), quads.data());
               else
                   pdf_set_annot_rect(context, annotation, first);
               if (wanted.kind == PdfAnnotation::Kind::Square)
                   pdf_set_annot_border(context, annotation, 2);
               pdf_set_annot_color(context, annotation, int(color.size()), color.data());
               pdf_set_annot_contents(context, annotation, text.constData());
               pdf_set_annot_author(context, annotation, author.constData());
               pdf_set_annot_popup(context, annotation, popupBeside(first, bounds));
               pdf_obj *object = pdf_annot_obj(context, annotation);
               pdf_dict_puts_drop(context, object, "Subj", pdf_new_text_string(context, subject.constData()));
               // The standard wants a pop-up to name its parent and to be listed with the page, which MuPDF omits.
               pdf_obj *popup = pdf_dict_gets(context, object, "Popup");
               pdf_dict_puts(context, popup, "Parent", object);
               pdf_obj *listed = pdf_dict_gets(context, page->obj, "Annots");
               if (pdf_array_find(context, listed, popup) < 0)
                   pdf_array_push(context, listed, popup);
               pdf_update_annot(context, annotation);
           });
}

std::optional<QByteArray> bytesOf(const mupdf::File &file)
{
    fz_context *context = file.context();
    const auto buffer = mupdf::make<mupdf::Buffer>(context, [&] { return fz_new_buffer(context, 1 << 16); });
    if (!buffer)
        return std::nullopt;
    const auto output = mupdf::make<Output>(context, [&] { return fz_new_output_with_buffer(context, buffer.get()); });
    pdf_write_options options = pdf_default_write_options;
    options.do_garbage = 1;
    const auto write = [&] {
        pdf_write_document(context, pdf_specifics(context, file.document()), output.get(), &options);
        fz_close_output(context, output.get());
    };
    if (!output || !mupdf::attempt(context, write))
        return std::nullopt;
    uchar *data = nullptr;
    const size_t size = fz_buffer_storage(context, buffer.get(), &data);
    return QByteArray(reinterpret_cast<const char *>(data), qsizetype(size));
}

} // namespace

Expected<QByteArray> withAnnotations(const SourceFile &pdf, const QList<PdfAnnotation> &annotations,
                                     const QString &author)
{
    const Expected<mupdf::File> file = mupdf::File::openPdf(pdf);
    if (!file)
        return failure(file.error());
    for (const PdfAnnotation &annotation : annotations) {
        std::map<int, QList<QRectF>> byPage;
        for (const PageBox &box : annotation.boxes)
            byPage[box.pageIndex] << box.rect;
        for (const auto &[pageIndex, rects] : byPage) {
            if (!annotate(*file, pageIndex, rects, annotation, author.toUtf8()))
                return failure(Tr::tr("Page %1 of %2 is damaged and cannot be annotated.")
                                   .arg(QString::number(pageIndex + 1), pdf.name));
        }
    }
    if (const std::optional<QByteArray> bytes = bytesOf(*file))
        return *bytes;
    return failure(Tr::tr("%1 is damaged, and no copy of it can be made.").arg(pdf.name));
}

} // namespace caveat
