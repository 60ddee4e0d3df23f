#include "tests/support/Papers.h"

#include "core/base/Literals.h"
#include "core/document/MuPdf.h"

#include <QtMath>

#include <mupdf/pdf.h>

namespace caveat::test {

namespace {

constexpr std::array faceNames{"Helvetica", "Helvetica-Bold", "Helvetica-Oblique"};

QByteArray pdfNumber(double value)
{
    return QByteArray::number(value, 'f', 3) + ' ';
}

QByteArray pdfOperators(const PlacedText &text)
{
    QByteArray codes;
    for (const QChar letter : text.text)
        codes += char(std::max(fz_windows_1252_from_unicode(letter.unicode()), int(' ')));
    const double cosine = std::cos(qDegreesToRadians(text.degrees));
    const double sine = std::sin(qDegreesToRadians(text.degrees));
    return "BT /F" + QByteArray::number(int(text.face)) + ' ' + pdfNumber(text.size) + "Tf " + pdfNumber(cosine)
           + pdfNumber(sine) + pdfNumber(-sine) + pdfNumber(cosine) + pdfNumber(text.x) + pdfNumber(842 - text.y)
           + "Tm <" + codes.toHex() + "> Tj ET\n";
}

QByteArray assembledPdf(const QByteArrayList &contents, const QByteArray &info)
{
    QByteArray fonts;
    for (size_t i = 0; i < faceNames.size(); ++i) {
        fonts += "/F" + QByteArray::number(i) + " <</Type/Font/Subtype/Type1/Encoding/WinAnsiEncoding/BaseFont/"
                 + faceNames.at(i) + ">>";
    }
    QByteArrayList objects{"<</Type/Catalog/Pages 2 0 R>>", "", "<<" + info + ">>", "<</Font<<" + fonts + ">>>>"};
    QByteArray kids;
    for (const QByteArray &content : contents) {
        objects << "<</Length " + QByteArray::number(content.size()) + ">>\nstream\n" + content + "\nendstream";
        objects << "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources 4 0 R/Contents "
                       + QByteArray::number(objects.size()) + " 0 R>>";
        kids += QByteArray::number(objects.size()) + " 0 R ";
    }
    objects[1] = "<</Type/Pages/Count " + QByteArray::number(contents.size()) + "/Kids[" + kids + "]>>";

    const QByteArray size = QByteArray::number(objects.size() + 1);
    QByteArray pdf = "%PDF-1.4\n";
    QByteArray table = "xref\n0 " + size + "\n0000000000 65535 f \n";
    for (qsizetype i = 0; i < objects.size(); ++i) {
        table += QByteArray::number(pdf.size()).rightJustified(10, '0') + " 00000 n \n";
        pdf += QByteArray::number(i + 1) + " 0 obj\n" + objects[i] + "\nendobj\n";
    }
    return pdf + table + "trailer\n<</Size " + size + "/Root 1 0 R/Info 3 0 R>>\nstartxref\n"
           + QByteArray::number(pdf.size()) + "\n%%EOF\n";
}

} // namespace

QByteArray paperPdf(const QString &title, const QStringList &pages)
{
    QList<PlacedPage> placed;
    for (const QString &text : pages) {
        PlacedPage page;
        double y = 90;
        const auto add = [&](const QString &words, double size, Face face) {
            const PlacedPage lines = wrapped({72, y, words, size, face}, 450, size * 1.3);
            y += double(lines.size()) * size * 1.3 + 10;
            page << lines;
        };
        if (placed.isEmpty() && !title.isEmpty())
            add(title, 18, Face::Bold);
        for (const QString &paragraph : text.split(u'\n', Qt::SkipEmptyParts)) {
            if (paragraph.startsWith(u"# "))
                add(paragraph.mid(2), 12, Face::Bold);
            else
                add(paragraph, 10, Face::Regular);
        }
        placed << page;
    }
    return placedPdf(placed);
}

QByteArray scannedPdf(int pageCount)
{
    return assembledPdf(
        QByteArrayList(pageCount, "q 450 0 0 700 72 72 cm BI /W 2 /H 2 /BPC 8 /CS /G /F /AHx ID 40c0c040> EI Q"), {});
}

QByteArray encryptedPdf(const QByteArray &pdf, const QByteArray &userPassword)
{
    const auto file = mupdf::File::openPdf(sourceFile(pdf));
    fz_context *context = file.value().context();
    pdf_write_options options = pdf_default_write_options;
    options.do_encrypt = PDF_ENCRYPT_AES_128;
    options.permissions = 0;
    qstrncpy(options.opwd_utf8, "owner", sizeof options.opwd_utf8);
    qstrncpy(options.upwd_utf8, userPassword.constData(), sizeof options.upwd_utf8);

    const auto buffer = mupdf::make<mupdf::Buffer>(context, [&] { return fz_new_buffer(context, 4096); });
    const auto output = mupdf::make<mupdf::Handle<fz_output, fz_drop_output>>(
        context, [&] { return fz_new_output_with_buffer(context, buffer.get()); });
    mupdf::attempt(context, [&] {
        pdf_write_document(context, pdf_specifics(context, file->document()), output.get(), &options);
        fz_close_output(context, output.get());
    });
    return {reinterpret_cast<const char *>(buffer->data), qsizetype(buffer->len)};
}

QByteArray truncated(const QByteArray &bytes)
{
    return bytes.left(bytes.size() * 2 / 3);
}

SourceFile sourceFile(const QByteArray &bytes, const QString &name)
{
    return withHash(sourceFileFrom(name, bytes).value_or(SourceFile{name, DocumentFormat::Pdf, bytes}));
}

QByteArray placedPdf(const QList<PlacedPage> &pages, const QByteArray &info)
{
    QByteArrayList contents;
    for (const PlacedPage &page : pages) {
        QByteArray content;
        for (const PlacedText &text : page)
            content += pdfOperators(text);
        contents << content;
    }
    return assembledPdf(contents, info);
}

double widthOf(const PlacedText &text)
{
    thread_local const mupdf::Context context = mupdf::newContext();
    fz_context *fz = context.get();
    const auto font = mupdf::make<mupdf::Handle<fz_font, fz_drop_font>>(
        fz, [&] { return fz_new_base14_font(fz, faceNames.at(size_t(text.face))); });
    double width = 0;
    mupdf::attempt(fz, [&] {
        for (const QChar letter : text.text)
            width += fz_advance_glyph(fz, font.get(), fz_encode_character(fz, font.get(), letter.unicode()), 0);
    });
    return width * text.size;
}

PlacedPage wrapped(const PlacedText &first, double width, double leading)
{
    PlacedPage lines;
    double used = 0;
    for (const QString &word : first.text.split(u' ', Qt::SkipEmptyParts)) {
        PlacedText next = first;
        next.text = u' ' + word;
        const double needed = widthOf(next);
        if (!lines.isEmpty() && used + needed <= width) {
            lines.last().text += next.text;
            used += needed;
            continue;
        }
        next.text = word;
        next.y += double(lines.size()) * leading;
        lines << next;
        used = widthOf(next);
    }
    return lines;
}

} // namespace caveat::test
