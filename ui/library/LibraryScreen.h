#pragma once

#include "core/workspace/Workspace.h"

#include <QStackedWidget>

class QCheckBox;
class QPushButton;
class QSortFilterProxyModel;
class QTreeView;

namespace caveat {

class Banner;
class Intake;
class PaperDetails;
class PaperModel;
class Welcome;

/// The project's papers, or a welcome while it has none.
class LibraryScreen : public QStackedWidget
{
    Q_OBJECT

public:
    LibraryScreen(Workspace &workspace, Intake &intake);

    void select(const PaperId &paper);
    void addWithoutFile();

signals:
    /// The user has picked another row.
    void selected(const caveat::PaperId &paper);
    void opened(const caveat::PaperId &paper);
    void sampleWanted();

private:
    QWidget *makeList();
    QLayout *makeButtons();
    void makeTable();
    void refresh();
    void followSelection();
    QList<PaperId> selectedPapers() const;
    void openSelected();
    void moveSelected();

    Workspace &m_workspace;
    Intake &m_intake;
    PaperModel *m_model;
    QSortFilterProxyModel *m_sorted;
    Welcome *m_welcome;
    PaperId m_current;

    // Made with the first paper.
    QWidget *m_list = nullptr;
    QTreeView *m_table = nullptr;
    PaperDetails *m_details = nullptr;
    Banner *m_banner = nullptr;
    QPushButton *m_open = nullptr;
    QPushButton *m_move = nullptr;
    QCheckBox *m_showRemoved = nullptr;
};

} // namespace caveat
