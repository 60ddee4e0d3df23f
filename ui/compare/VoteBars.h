#pragma once

#include "core/workspace/Discussion.h"

#include <QWidget>

class QVBoxLayout;

namespace caveat {

/// A bar for each answer to an item, as long as its share of the vote. Pressing one makes it the consensus.
class VoteBars : public QWidget
{
    Q_OBJECT

public:
    enum class Showing { AnswersOnly, Counts, CountsAndNames };

    explicit VoteBars(Discussion &discussion);

    void showItem(const ComparedItem &item, Showing showing);

private:
    class Bar;

    Discussion &m_discussion;
    ItemId m_item;
    QVBoxLayout *m_layout;
    QList<Bar *> m_bars;
};

} // namespace caveat
