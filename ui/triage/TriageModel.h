#pragma once

#include "core/workspace/Triage.h"

#include <QAbstractTableModel>

namespace caveat {

/// A row for each paper: its title, a column for each topic, its gaps, and its numbers.
class TriageModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// Rising, it puts first what most needs a look.
    static constexpr int SortRole = Qt::UserRole;

    TriageModel(const Triage &triage, QObject *parent);

    int rowCount(const QModelIndex &parent) const override;
    int columnCount(const QModelIndex &parent) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const Triage &m_triage;
};

} // namespace caveat
