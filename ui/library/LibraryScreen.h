#pragma once

#include "core/workspace/Workspace.h"

#include <QStackedWidget>

class QCheckBox;
class QPushButton;

namespace caveat {

class AcrossView;
class Banner;
class Dialogs;
class FilterBar;
class Intake;
class Label;
class LibraryIndex;
class PaperDetails;
class PaperModel;
class PaperTable;
class TagEditor;
class Welcome;

/// The project's papers, or a welcome while it has none.
class LibraryScreen : public QStackedWidget
{
    Q_OBJECT

public:
    LibraryScreen(Workspace &workspace, Intake &intake, Dialogs &dialogs);

    void select(const PaperId &paper);
    void addWithoutFile();
    /// Goes back to the list, with no filter.
    void showAll();
    /// Of every paper in the library.
    void exportAnswers();

signals:
    /// The user has picked another row.
    void selected(const caveat::PaperId &paper);
    void opened(const caveat::PaperId &paper);
    void sampleWanted();
    void triageWanted();
    void erased(const QString &news);

private:
    QWidget *makeList();
    QLayout *makeButtons();
    QWidget *makeSidePane();
    QPushButton *makeExportButton();
    void refresh();
    void followSelection();
    void followList();
    void showAcross();
    void openSelected();
    void moveSelected();
    void eraseSelected();

    Workspace &m_workspace;
    Intake &m_intake;
    Dialogs &m_dialogs;
    Welcome *m_welcome;
    PaperId m_current;

    // Made with the first paper.
    QWidget *m_list = nullptr;
    LibraryIndex *m_index = nullptr;
    PaperModel *m_model = nullptr;
    PaperTable *m_table = nullptr;
    FilterBar *m_filters = nullptr;
    Label *m_count = nullptr;
    TagEditor *m_tags = nullptr;
    PaperDetails *m_details = nullptr;
    Banner *m_banner = nullptr;
    QPushButton *m_open = nullptr;
    QPushButton *m_move = nullptr;
    QPushButton *m_erase = nullptr;
    QPushButton *m_openAcross = nullptr;
    QCheckBox *m_showRemoved = nullptr;
    AcrossView *m_across = nullptr; ///< made when first shown
};

} // namespace caveat
