#pragma once

#include "core/workspace/Walkthrough.h"

#include <QWidget>

class QComboBox;
class QTreeWidget;
class QTreeWidgetItem;

namespace caveat {

/// The paper's checklists, sections and items, with progress and flags as they arise.
class Outline : public QWidget
{
    Q_OBJECT

public:
    explicit Outline(Walkthrough &walkthrough);

signals:
    void checklistWanted();
    void followed();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh();
    void addSheet(const Sheet &sheet);
    void showResults();
    void showSheet(const Sheet &sheet, QTreeWidgetItem *top);
    void showRow(const Row &row, const QString &name, QTreeWidgetItem *entry);
    void showCounts(const Sheet &sheet, std::optional<qsizetype> section, QTreeWidgetItem *entry);
    void followPlace();
    void go(const QModelIndex &index);

    Walkthrough &m_walkthrough;
    QComboBox *m_result;
    QTreeWidget *m_tree;
    QList<ChecklistHash> m_built;
    QList<Result> m_results;
};

} // namespace caveat
