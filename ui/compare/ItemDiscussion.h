#pragma once

#include "core/workspace/Discussion.h"

#include <QWidget>

class QLineEdit;
class QVBoxLayout;

namespace caveat {

class Label;
class TypingSaver;
class VoteBars;

/// One item: the vote, the consensus, and each person's notes and quotes.
class ItemDiscussion : public QWidget
{
    Q_OBJECT

public:
    explicit ItemDiscussion(Discussion &discussion);

    void showItem(const ItemId &item);

signals:
    void quoteRequested(const caveat::Quote &quote);
    void questionRequested(const caveat::AnswerId &answer);

private:
    void showVotes(const ComparedItem &compared);
    QWidget *voteCard(const Item &item, const Vote &vote, const Answer &answer);

    Discussion &m_discussion;
    AnswerId m_agreed;
    Label *m_place;
    Label *m_question;
    VoteBars *m_bars;
    QLineEdit *m_note;
    TypingSaver *m_noteSaver;
    QVBoxLayout *m_votes;
};

} // namespace caveat
