#pragma once

#include "core/document/SourceFile.h"

#include <QSizeF>

#include <mupdf/fitz.h>

#include <functional>
#include <memory>

/// MuPDF with C++ lifetimes. Include this only from .cpp files and private headers of core/document.
namespace caveat::mupdf {

namespace detail {
bool attempt(fz_context *context, void (*function)(void *), void *argument);
}

/// Runs MuPDF calls, and returns false if one fails. MuPDF fails by `longjmp`, so `calls` must create
/// no object that has a destructor: declare those outside, and capture them.
template <typename Calls>
bool attempt(fz_context *context, Calls calls)
{
    return detail::attempt(context, [](void *argument) { (*static_cast<Calls *>(argument))(); }, &calls);
}

template <auto drop>
struct Dropper
{
    fz_context *context = nullptr;

    template <typename T>
    void operator()(T *object) const
    {
        drop(context, object);
    }
};

/// Owns one reference to a MuPDF object. It must not outlive its context.
template <typename T, auto drop>
using Handle = std::unique_ptr<T, Dropper<drop>>;

using Buffer = Handle<fz_buffer, fz_drop_buffer>;
using Device = Handle<fz_device, fz_drop_device>;
using Page = Handle<fz_page, fz_drop_page>;
using Pixmap = Handle<fz_pixmap, fz_drop_pixmap>;
using Stream = Handle<fz_stream, fz_drop_stream>;
using StructuredText = Handle<fz_stext_page, fz_drop_stext_page>;

/// Takes what `create` returns, as in `make<Pixmap>(context, [&] { return fz_new_pixmap(...); })`. Null on failure.
template <typename Owner, typename Create>
Owner make(fz_context *context, Create create)
{
    typename Owner::pointer object = nullptr;
    attempt(context, [&] { object = create(); });
    return Owner(object, {context});
}

using Context = std::unique_ptr<fz_context, std::function<void(fz_context *)>>;

/// A context that prints nothing. It shares no state, and serves one thread at a time.
Context newContext();

/// An open document with a context of its own. Use it, and its handles, from one thread at a time.
class File
{
public:
    /// Refuses a file that is not a PDF, is cut short, needs a password, or has no pages or too many.
    static Expected<File> openPdf(const SourceFile &source);
    /// Lays XHTML out on pages. Sizes are in points; `name` is for messages.
    static Expected<File> openXhtml(const QString &name, const QByteArray &xhtml, QSizeF pageSize, float fontSize);

    File(File &&) = default;
    File &operator=(File &&) = delete; // it would drop the context before the document

    fz_context *context() const { return m_context.get(); }
    fz_document *document() const { return m_document.get(); }
    int pageCount() const { return m_pageCount; }

    /// Null if the page is damaged.
    Page page(int index) const;
    /// In points, with y downwards and the page's rotation applied.
    fz_rect bounds(const Page &page) const;
    /// `flags` are MuPDF's FZ_STEXT_ options. Null if the page is damaged.
    StructuredText structuredText(const Page &page, int flags = 0) const;
    /// `key` is one of MuPDF's FZ_META_ keys.
    QString metadata(const char *key) const;

private:
    explicit File(QByteArray bytes);
    bool open(const char *type);
    void countPages();

    QByteArray m_bytes; ///< MuPDF reads these in place
    Context m_context;
    Handle<fz_document, fz_drop_document> m_document;
    int m_pageCount = 0;
};

} // namespace caveat::mupdf
