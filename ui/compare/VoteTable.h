#pragma once

#include "core/workspace/Discussion.h"

#include <QTableView>

namespace caveat {

/// Items by reviewers, disagreements first, with the consensus in the last column.
class VoteTable : public QTableView
{
    Q_OBJECT

public:
    explicit VoteTable(const Discussion &discussion);

    /// Stays on the current item if it is still there.
    void refresh();
    ItemId currentItem() const;

signals:
    void currentItemChanged();
    /// A digit was typed: the answer in that place, from 0.
    void optionTyped(int position);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    class Model;

    void fitColumns();

    Model *m_model;
};

} // namespace caveat
