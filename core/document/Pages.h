#pragma once

#include "core/document/PageText.h"
#include "core/document/SourceFile.h"

#include <QImage>

#include <memory>

namespace caveat {

/// A part of a page at one zoom, in pixels.
struct Tile
{
    int pageIndex = 0;
    QSize pageSize;
    QRect area;

    bool operator==(const Tile &) const = default;
};

/// Lets one thread stop what another is rendering. Copies share their state.
class Cancellation
{
public:
    Cancellation();

    /// Returns at once.
    void request();
    bool isRequested() const;

private:
    friend class Pages;
    struct State;
    std::shared_ptr<State> m_state;
};

/// A document as pages to look at. JATS and Word files, which have none, are laid out into pages.
/// It may pass between threads, but only one may use it at a time.
class Pages
{
public:
    static Expected<Pages> open(const SourceFile &file);

    Pages(Pages &&other) noexcept;
    Pages &operator=(Pages &&other) noexcept;
    ~Pages();

    /// In points, turned as they are shown. There is at least one.
    const QList<QSizeF> &sizes() const;
    /// Whether the pages are the document's own, with margins that may hold line numbers and running heads.
    bool isPrinted() const;
    /// A null image if it was cancelled.
    Expected<QImage> render(const Tile &tile, const Cancellation &cancellation = {});
    /// Empty for a page that cannot be read. Its furniture is not marked, as that takes every page to tell.
    PageText text(int pageIndex);
    /// The text of every page, with its furniture marked. Pages that `text` has read are not read again.
    PageTexts allText();

private:
    struct Engine;
    explicit Pages(std::unique_ptr<Engine> engine);

    std::unique_ptr<Engine> m_engine;
};

} // namespace caveat
