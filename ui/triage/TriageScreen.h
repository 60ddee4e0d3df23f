#pragma once

#include "core/workspace/Triage.h"

#include <QWidget>

class QProgressBar;
class QPushButton;
class QSortFilterProxyModel;
class QTableView;

namespace caveat {

class Banner;
class Dialogs;
class Label;

/// What a word search finds in every paper of the library, before anything is answered. It searches while it shows.
class TriageScreen : public QWidget
{
    Q_OBJECT

public:
    TriageScreen(Workspace &workspace, Dialogs &dialogs);
    ~TriageScreen() override;

    void setSuggestionsEnabled(bool enabled);

signals:
    void opened(const caveat::PaperId &paper);
    void closed();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QLayout *makeHeading();
    void setUpTable();
    const TriageRow &rowAt(int shownRow) const;
    void showState();
    void showPassage();
    void exportTable();

    Workspace &m_workspace;
    Dialogs &m_dialogs;
    Triage m_triage;
    bool m_suggestions = true;
    PaperId m_current; ///< outlasts a new listing

    QSortFilterProxyModel *m_sorted;
    QTableView *m_table;
    Label *m_status;
    QProgressBar *m_progress;
    QPushButton *m_export;
    Banner *m_banner;
    Label *m_message;
    Label *m_passage;
};

} // namespace caveat
