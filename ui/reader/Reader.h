#pragma once

#include "core/document/PageText.h"
#include "core/document/SourceFile.h"
#include "ui/reader/Job.h"

#include <QHash>
#include <QWidget>

class QHBoxLayout;

namespace caveat {

class AreaSelector;
class PageControls;
class PageLoader;
class PageView;
class SearchBar;
class SelectionBar;
class TextSelector;

enum class MarkKind {
    Pinned,
    PinnedHere, ///< for the current question
    Suggested,
    SuggestedCurrent,
    Comment, ///< framed if its quote is an area
};

struct Mark
{
    Quote quote;
    MarkKind kind = MarkKind::Pinned;

    bool operator==(const Mark &) const = default;
};

/// A paper to read, search and quote from, in any format.
///
/// While it is visible it takes these keys of the window: Ctrl+F, F3, Shift+F3, Ctrl++, Ctrl+- and Ctrl+0.
/// Its pages pass on letters, digits, Enter, Left and Right.
class Reader : public QWidget
{
    Q_OBJECT

public:
    explicit Reader(QWidget *parent = nullptr);

    /// Returns at once. A document that was open before comes back at the same place.
    void open(const SourceFile &file);
    /// A new version of the open document, shown at the same place.
    void openInPlace(const SourceFile &file);
    /// Also forgets the marks.
    void clear();

    /// At the leading end of the tool row.
    void addToolWidget(QWidget *widget);
    /// Offered in the context menu and beside a fresh selection.
    void addSelectionAction(QAction *action);

    /// Those of other documents are ignored. This and `showQuote` may be called while a document is loading.
    void setMarks(const QList<Mark> &marks);
    /// Scrolls it into view and briefly emphasises it.
    void showQuote(const Quote &quote);

    std::optional<Quote> selection() const;
    void clearSelection();
    void startSearch();
    /// While on, a drag draws a rectangle and selects no words. It stays off where the pages are not the document's
    /// own.
    void setMarkingArea(bool marking);

signals:
    void selectionChanged();
    /// The first page is on screen.
    void opened();
    void failed(const QString &message);
    void searchClosed();
    void markingAreaChanged(bool marking);
    /// A quote with one box and no words.
    void areaMarked(const caveat::Quote &area);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void connectParts();
    void leaveDocument();
    void showPages(const QList<QSizeF> &sizes);
    void showMarks();
    void showWantedQuote();
    void showContextMenu(QPoint at);
    void copySelection() const;
    bool hasSelection() const;

    PageLoader *m_loader;
    PageView *m_view;
    TextSelector *m_selector;
    AreaSelector *m_areaSelector;
    SelectionBar *m_selectionBar;
    SearchBar *m_searchBar;
    PageControls *m_controls;
    QHBoxLayout *m_tools;

    DocumentHash m_requested; ///< the document that is open or loading
    bool m_announced = false; ///< `opened` has been emitted for it
    QHash<DocumentHash, PagePoint> m_places;
    QList<Mark> m_marks;
    std::optional<Quote> m_wantedQuote;
    Job m_locatingMarks;
    Job m_locatingQuote;
};

} // namespace caveat
