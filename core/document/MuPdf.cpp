#include "core/document/MuPdf.h"

#include "core/base/Tr.h"
#include "core/document/Limits.h"

#include <mupdf/pdf.h>

#include <cstdlib>
#include <new>

namespace caveat::mupdf {

namespace {

constexpr size_t cacheBytes = size_t(48) << 20;

/// A few bytes of PDF can ask for any amount of memory. MuPDF takes a refusal as an error in that page.
class Allowance
{
public:
    fz_alloc_context allocator{
        .user = this,
        .malloc = [](void *self, size_t size) { return static_cast<Allowance *>(self)->resize(nullptr, size); },
        .realloc = [](void *self, void *block,
                      size_t size) { return static_cast<Allowance *>(self)->resize(block, size); },
        .free = [](void *self, void *block) { static_cast<Allowance *>(self)->release(block); },
    };

private:
    /// Lies before each block.
    struct alignas(std::max_align_t) Header
    {
        size_t size;
    };

    static Header *headerOf(void *block) { return block ? static_cast<Header *>(block) - 1 : nullptr; }

    void *resize(void *block, size_t size)
    {
        const size_t available = m_left + (block ? headerOf(block)->size : 0);
        if (size > available)
            return nullptr;
        auto *header = static_cast<Header *>(std::realloc(headerOf(block), sizeof(Header) + size));
        if (!header)
            return nullptr;
        header->size = size;
        m_left = available - size;
        return header + 1;
    }

    void release(void *block)
    {
        m_left += block ? headerOf(block)->size : 0;
        std::free(headerOf(block));
    }

    size_t m_left = limits::workingMegabytes * size_t(1'000'000);
};

bool endsProperly(QByteArrayView bytes)
{
    // Some servers and scanners pad a file.
    while (!bytes.isEmpty() && uchar(bytes.back()) <= ' ')
        bytes.chop(1);
    return bytes.last(std::min<qsizetype>(bytes.size(), 1024)).contains("%%EOF");
}

} // namespace

bool detail::attempt(fz_context *context, void (*function)(void *), void *argument)
{
    fz_try(context) function(argument);
    fz_catch(context) return false;
    return true;
}

Context newContext()
{
    auto allowance = std::make_shared<Allowance>();
    Context context(fz_new_context(&allowance->allocator, nullptr, cacheBytes),
                    [allowance](fz_context *finished) { fz_drop_context(finished); });
    if (!context)
        throw std::bad_alloc();
    fz_set_error_callback(context.get(), nullptr, nullptr);
    fz_set_warning_callback(context.get(), nullptr, nullptr);
    return context;
}

File::File(QByteArray bytes) : m_bytes(std::move(bytes)), m_context(newContext()) {}

Expected<File> File::openPdf(const SourceFile &source)
{
    if (!looksLikePdf(source.bytes))
        return failure(Tr::tr("%1 is not a PDF file.").arg(source.name));

    File file(source.bytes);
    fz_context *context = file.context();
    const bool opened = file.open("application/pdf");
    bool locked = false;
    if (opened)
        attempt(context, [&] { locked = fz_needs_password(context, file.document()); });
    if (locked)
        return failure(
            Tr::tr("%1 is protected by a password. Save a copy without one, and open that.").arg(source.name));
    if (opened)
        file.countPages();

    // MuPDF rebuilds what it can of a truncated file, and reports no error.
    const bool intact = file.m_pageCount > 0 && !pdf_was_repaired(context, pdf_specifics(context, file.document()));
    if (!intact && !endsProperly(source.bytes))
        return failure(Tr::tr("%1 is cut short: its end is missing. Download or copy it again.").arg(source.name));
    if (!opened)
        return failure(Tr::tr("%1 is damaged, or is locked in a way that cannot be read.").arg(source.name));
    if (file.m_pageCount == 0)
        return failure(Tr::tr("%1 has no pages.").arg(source.name));
    if (file.m_pageCount > limits::pages)
        return failure(
            Tr::tr("%1 is longer than the limit of %2 pages.").arg(source.name, QString::number(limits::pages)));
    return file;
}

Expected<File> File::openXhtml(const QString &name, const QByteArray &xhtml, QSizeF pageSize, float fontSize)
{
    File file(xhtml);
    const auto layOut = [&] {
        fz_layout_document(file.context(), file.document(), float(pageSize.width()), float(pageSize.height()),
                           fontSize);
    };
    if (file.open("application/xhtml+xml") && attempt(file.context(), layOut))
        file.countPages();
    if (file.m_pageCount == 0)
        return failure(Tr::tr("%1 cannot be laid out on pages.").arg(name));
    return file;
}

bool File::open(const char *type)
{
    const auto stream = make<Stream>(context(), [&] {
        return fz_open_memory(context(), reinterpret_cast<const uchar *>(m_bytes.constData()), size_t(m_bytes.size()));
    });
    if (!stream)
        return false;
    m_document = make<decltype(m_document)>(context(), [&] {
        fz_register_document_handlers(context());
        return fz_open_document_with_stream(context(), type, stream.get());
    });
    return m_document != nullptr;
}

void File::countPages()
{
    attempt(context(), [&] { m_pageCount = fz_count_pages(context(), document()); });
}

Page File::page(int index) const
{
    return make<Page>(context(), [&] { return fz_load_page(context(), document(), index); });
}

fz_rect File::bounds(const Page &page) const
{
    fz_rect bounds{0, 0, 595, 842};
    if (page)
        attempt(context(), [&] { bounds = fz_bound_page(context(), page.get()); });
    return bounds;
}

StructuredText File::structuredText(const Page &page, int flags) const
{
    if (!page)
        return {};
    fz_stext_options options{};
    options.flags = flags;
    return make<StructuredText>(context(),
                                [&] { return fz_new_stext_page_from_page(context(), page.get(), &options); });
}

QString File::metadata(const char *key) const
{
    std::array<char, 2048> value{};
    attempt(context(), [&] { fz_lookup_metadata(context(), document(), key, value.data(), int(value.size())); });
    return QString::fromUtf8(value.data());
}

} // namespace caveat::mupdf
