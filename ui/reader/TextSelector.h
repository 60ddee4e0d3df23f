#pragma once

#include "core/document/PageText.h"

#include <QElapsedTimer>
#include <QTimer>

class QMouseEvent;

namespace caveat {

class PageLoader;
class PageView;

/// Turns the mouse in a view into a selection: by character, by word after two clicks, by sentence after three.
class TextSelector : public QObject
{
    Q_OBJECT

public:
    TextSelector(const PageLoader &loader, PageView &view);

    const TextRange &range() const { return m_range; }
    void clear();
    /// The way to quote without a mouse.
    void selectSentenceAt(const PageBox &box);

signals:
    /// Not while the button is held.
    void changed();
    void dragStarted();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum class Unit { Character, Word, Sentence };

    void press(const QMouseEvent &event);
    void release();
    void extend();
    void scrollTowardsPointer();
    TextRange unitAtPointer() const;
    void setRange(const TextRange &range);

    const PageLoader &m_loader;
    PageView &m_view;
    TextRange m_range;
    TextRange m_anchor; ///< the unit where the drag began
    Unit m_unit = Unit::Character;
    bool m_dragging = false;
    QPointF m_pointer;
    QPointF m_pressedAt;
    QElapsedTimer m_sinceDoubleClick;
    QTimer m_autoScroll;
};

} // namespace caveat
