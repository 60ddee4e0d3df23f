#pragma once

#include "core/document/TextSearch.h"
#include "ui/reader/Job.h"
#include "ui/reader/TileCache.h"

#include <QTimer>

#include <map>

namespace caveat {

/// Opens a document, then renders what is wanted and reads its text, one step at a time off the GUI thread.
class PageLoader : public QObject
{
    Q_OBJECT

public:
    explicit PageLoader(QObject *parent = nullptr);
    ~PageLoader() override;

    void open(const SourceFile &file);
    void close();
    /// Most urgent first. A tile that is being rendered and is no longer wanted is cancelled.
    void want(const QList<Tile> &visible, const QList<Tile> &nearby);

    /// Null until it is loaded.
    const DocumentHash &document() const { return m_document; }
    /// False if the pages are only our layout of a JATS or Word file.
    bool isPrinted() const { return m_printed; }
    const TileCache &tiles() const { return m_tiles; }
    /// A page that has not been read yet is empty. Those on screen are read first.
    const PageTexts &texts() const { return m_texts; }
    /// Null until every page has been read.
    std::shared_ptr<const TextSearch> search() const { return m_search; }

signals:
    void loaded(const QList<QSizeF> &pageSizes);
    void failed(const QString &message);
    void tileRendered();
    void searchChanged();

private:
    void takeNextStep();
    void render(const Tile &tile);
    void read(const QList<int> &pageIndexes);
    void index();

    std::shared_ptr<Pages> m_pages; ///< for `m_step` alone to use
    DocumentHash m_document;
    bool m_printed = true;
    TileCache m_tiles;
    PageTexts m_texts;
    QList<int> m_unread;
    QList<int> m_visiblePages;
    std::shared_ptr<const TextSearch> m_search;
    std::optional<Tile> m_rendering;
    Cancellation m_cancellation;
    QTimer *m_patience;
    /// By page and its width in pixels, so that its other tiles do not take as long to fail.
    std::map<std::pair<int, int>, Error> m_undrawable;
    Job m_step;
};

} // namespace caveat
