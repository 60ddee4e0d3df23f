#pragma once

#include "core/workspace/Discussion.h"

#include <QWidget>

class QVBoxLayout;

namespace caveat {

class DocumentPane;
class Label;
class VoteBars;

/// Type for a projector: `size` is in pixels on a screen 768 high, and grows with the screen.
QFont slideFont(const QWidget *slide, int size, bool bold = false);

/// The paper and its question.
QWidget *titleSlide(const Discussion &discussion, const QWidget *screen, bool withNames);

/// The consensus: its flags, its chart, and a line for the group's verdict.
QWidget *findingsSlide(Discussion &discussion, const QWidget *screen);

/// A disputed item with its vote, beside the passages that were pinned to it.
class ItemSlide : public QWidget
{
    Q_OBJECT

public:
    explicit ItemSlide(Discussion &discussion);

    void showItem(const ComparedItem &item, bool revealed, bool withNames);
    /// To the next passage, or with -1 the one before.
    void turnPassage(int step);

private:
    void showNotes(const ComparedItem &item, bool withNames);
    void showPassage();

    Discussion &m_discussion;
    ItemId m_item;
    QList<Quote> m_quotes;
    qsizetype m_quote = 0;
    Label *m_place;
    Label *m_question;
    VoteBars *m_bars;
    QVBoxLayout *m_notes;
    Label *m_source;
    Label *m_passage;
    DocumentPane *m_document;
};

} // namespace caveat
