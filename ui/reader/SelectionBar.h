#pragma once

#include <QFrame>

namespace caveat {

class PageView;

/// Buttons that float beside a fresh selection, until one is used.
class SelectionBar : public QFrame
{
    Q_OBJECT

public:
    explicit SelectionBar(PageView &view);

    /// Does nothing if there is no selection.
    void offer();
    void withdraw();

protected:
    void actionEvent(QActionEvent *event) override;

private:
    void follow();

    PageView &m_view;
    bool m_offered = false;
};

} // namespace caveat
