#pragma once

#include "core/workspace/Walkthrough.h"

#include <QWidget>

class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace caveat {

class Banner;
class CommentCard;
class Label;

/// The user's comments on passages and figures, which belong to no checklist item.
class CommentsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit CommentsPanel(Walkthrough &walkthrough);

    QList<Remark> comments() const;
    /// Stores it, and puts the cursor in its field.
    void add(const Quote &quote);
    void showMarkingArea(bool marking);

signals:
    void quoteRequested(const caveat::Quote &quote);
    void areaWanted(bool wanted);
    void closed();

private:
    void refresh();
    CommentCard *makeCard(const Remark &comment);
    void alter(const RemarkId &id, const std::function<void(Remark &)> &change, const QString &typedField = {});
    void remove(const RemarkId &id);

    Walkthrough &m_walkthrough;
    QPushButton *m_markArea;
    Label *m_hint;
    Banner *m_banner;
    QScrollArea *m_scroll = nullptr;
    QVBoxLayout *m_list = nullptr;
    std::map<RemarkId, CommentCard *> m_cards;
    PaperId m_paper;
};

} // namespace caveat
