#pragma once

#include "core/workspace/Workspace.h"

#include <QMainWindow>

namespace caveat {

class Dialogs;
class ProjectView;

/// The menus, and which project is open.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(std::unique_ptr<Workspace> workspace, Dialogs &dialogs);
    ~MainWindow() override;

    Workspace &workspace() const { return *m_workspace; }

    /// A project among them is opened, and the rest are added to the open project as papers.
    void openFiles(const QStringList &paths);
    /// Goes to where the user stopped.
    void resume();
    void showFailure(const QString &message);
    /// Does nothing if there is none.
    void showNews(const QString &news);

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void adopt(std::unique_ptr<Workspace> workspace);
    void closeView();
    bool openProject(const QString &path, IfMissing ifMissing);
    void newProject();
    void saveCopy();
    void showBackups();
    /// False if something cannot be saved and the user would rather stay.
    bool mayLeaveProject();

    void addFileMenu();
    void addRecentProjects(QMenu *menu);
    void addEditMenu();
    void addViewMenu();
    void addLanguages(QMenu *menu);
    void addHelpMenu();

    Dialogs &m_dialogs;
    std::unique_ptr<Workspace> m_workspace;
    ProjectView *m_view = nullptr;
    QAction *m_undo = nullptr;
    QAction *m_redo = nullptr;
    QAction *m_suggestions = nullptr;
    QList<QAction *> m_paperActions;
    QWidget *m_glossary = nullptr;
};

bool isProjectPath(const QString &path);

} // namespace caveat
