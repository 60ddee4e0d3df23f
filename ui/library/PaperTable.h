#pragma once

#include "core/base/Ids.h"

#include <QTreeView>

namespace caveat {

class PaperModel;

/// The list of papers. It keeps its selection when the rows are sorted or filtered anew.
class PaperTable : public QTreeView
{
    Q_OBJECT

public:
    explicit PaperTable(PaperModel &model);

    QList<PaperId> selectedPapers() const;
    /// Leaves a selection that includes it as it is.
    void select(const PaperId &paper);

protected:
    void dataChanged(const QModelIndex &topLeft, const QModelIndex &bottomRight, const QList<int> &roles) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void restoreSelection();

    PaperModel &m_model;
    QList<PaperId> m_selectedBefore;
    int m_scrolledBefore = 0;
};

} // namespace caveat
