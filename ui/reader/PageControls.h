#pragma once

#include <QWidget>

class QLabel;
class QMenu;
class QToolButton;

namespace caveat {

class PageView;
class ReaderField;

/// The page number and the zoom of a view.
class PageControls : public QWidget
{
    Q_OBJECT

public:
    explicit PageControls(PageView &view);

    /// The pages that a JATS or Word file is laid out on are ours, and must not be cited.
    void setPagesNumbered(bool numbered);

private:
    QMenu *makeZoomMenu();
    void showState();

    PageView &m_view;
    ReaderField *m_page;
    QLabel *m_pageCount;
    QToolButton *m_zoom;
};

} // namespace caveat
