#include "ui/reader/PageLoader.h"

#include "core/base/Literals.h"
#include "core/document/Limits.h"

#include <QDeadlineTimer>

#include <numeric>

namespace caveat {
namespace {

std::pair<int, int> zoomedPageOf(const Tile &tile)
{
    return {tile.pageIndex, tile.pageSize.width()};
}

} // namespace

PageLoader::PageLoader(QObject *parent) : QObject(parent), m_patience(new QTimer(this))
{
    m_patience->setObjectName("drawingLimit"_L1);
    m_patience->setSingleShot(true);
    m_patience->setInterval(std::chrono::seconds(limits::drawingSeconds));
    connect(m_patience, &QTimer::timeout, this, [this] {
        if (!m_rendering)
            return;
        const int page = m_rendering->pageIndex;
        m_undrawable.try_emplace(
            zoomedPageOf(*m_rendering),
            Error{tr("Page %1 takes too long to draw. Open the file in another program to see it.").arg(page + 1)});
        m_cancellation.request();
    });
}

PageLoader::~PageLoader()
{
    m_cancellation.request();
}

void PageLoader::open(const SourceFile &file)
{
    struct Opened
    {
        std::shared_ptr<Pages> pages;
        DocumentHash document;
    };
    close();
    m_step.start(
        [file] {
            return Pages::open(file).map([&file](Pages pages) {
                return Opened{std::make_shared<Pages>(std::move(pages)),
                              file.hash.isNull() ? withHash(file).hash : file.hash};
            });
        },
        [this](const Expected<Opened> &opened) {
            if (!opened) {
                emit failed(opened.error().message);
                return;
            }
            m_pages = opened->pages;
            m_document = opened->document;
            m_printed = m_pages->isPrinted();
            const QList<QSizeF> sizes = m_pages->sizes();
            m_texts.resize(sizes.size());
            m_unread.resize(sizes.size());
            std::iota(m_unread.begin(), m_unread.end(), 0);
            emit loaded(sizes);
            takeNextStep();
        });
}

void PageLoader::close()
{
    m_cancellation.request();
    m_step.abandon();
    m_rendering.reset();
    m_pages.reset();
    m_document = {};
    m_tiles = {};
    m_undrawable.clear();
    m_texts.clear();
    m_unread.clear();
    m_visiblePages.clear();
    m_search.reset();
    emit searchChanged();
}

void PageLoader::want(const QList<Tile> &visible, const QList<Tile> &nearby)
{
    m_tiles.want(visible, nearby);
    m_visiblePages.clear();
    for (const Tile &tile : visible)
        m_visiblePages << tile.pageIndex;
    if (m_rendering && !m_tiles.isWanted(*m_rendering))
        m_cancellation.request();
    takeNextStep();
}

void PageLoader::takeNextStep()
{
    if (!m_pages || m_step.isRunning())
        return;
    const auto unreadOnScreen = std::ranges::find_first_of(m_visiblePages, m_unread);
    if (m_tiles.hasAllVisible() && unreadOnScreen != m_visiblePages.end())
        read({*unreadOnScreen});
    else if (const std::optional<Tile> tile = m_tiles.firstMissing())
        render(*tile);
    else if (!m_unread.isEmpty())
        read(m_unread);
    else if (!m_search)
        index();
}

void PageLoader::render(const Tile &tile)
{
    m_rendering = tile;
    m_cancellation = {};
    m_patience->start();
    const auto draw = [pages = m_pages, tile, cancellation = m_cancellation, failed = m_undrawable] {
        return failed.contains(zoomedPageOf(tile)) ? failure(failed.at(zoomedPageOf(tile)))
                                                   : pages->render(tile, cancellation);
    };
    m_step.start(draw, [this, tile](const Expected<QImage> &image) {
        m_rendering.reset();
        m_patience->stop();
        if (!image)
            m_undrawable.try_emplace(zoomedPageOf(tile), image.error());
        const bool cancelled = image && image->isNull();
        if (!cancelled)
            m_tiles.add({tile, image});
        takeNextStep();
        if (!cancelled)
            emit tileRendered();
    });
}

void PageLoader::read(const QList<int> &pageIndexes)
{
    m_step.start(
        [pages = m_pages, pageIndexes] {
            // No longer than a frame, since a tile may be waiting.
            const QDeadlineTimer deadline(15);
            PageTexts texts;
            do
                texts << pages->text(pageIndexes[texts.size()]);
            while (texts.size() < pageIndexes.size() && !deadline.hasExpired());
            return texts;
        },
        [this, pageIndexes](const PageTexts &texts) {
            for (qsizetype done = 0; done < texts.size(); ++done) {
                m_texts[pageIndexes[done]] = texts[done];
                m_unread.removeOne(pageIndexes[done]);
            }
            takeNextStep();
        });
}

void PageLoader::index()
{
    m_step.start([pages = m_pages] { return std::make_shared<const TextSearch>(pages->allText()); },
                 [this](const std::shared_ptr<const TextSearch> &search) {
                     m_search = search;
                     m_texts = search->pages();
                     takeNextStep();
                     emit searchChanged();
                 });
}

} // namespace caveat
