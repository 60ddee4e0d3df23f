#pragma once

#include "core/workspace/Discussion.h"

#include <QWidget>

class QPushButton;

namespace caveat {

class ItemSlide;
class Label;

/// A window for the projector: the paper, each disputed item, and then what the group found. It deletes itself
/// when closed.
class Presentation : public QWidget
{
    Q_OBJECT

public:
    Presentation(Discussion &discussion, QWidget *parent);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QWidget *makeFooter();
    void addKeys();
    const ComparedItem *currentItem() const;
    bool isRevealed() const;
    bool isLast() const { return m_slide > m_agenda.size(); }
    void forward();
    void goTo(qsizetype slide);
    void follow();
    void refresh();
    void refreshFooter();

    Discussion &m_discussion;
    /// Fixed at the start, so that the slides do not move under the group.
    QList<ItemId> m_agenda;
    PaperId m_paper;
    std::set<ItemId> m_revealed;
    qsizetype m_slide = 0; ///< 0 is the title; the agenda follows, and then the findings
    bool m_withNames = true;

    ItemSlide *m_itemSlide;
    QWidget *m_otherSlide;
    QWidget *m_footer = nullptr;
    Label *m_hint = nullptr;
    QPushButton *m_names = nullptr;
    QPushButton *m_back = nullptr;
    QPushButton *m_next = nullptr;
};

} // namespace caveat
