#include "ui/shell/MainWindow.h"

#include "core/base/Futures.h"
#include "core/base/Literals.h"
#include "core/base/Translations.h"
#include "core/workspace/BackupKeeper.h"
#include "core/workspace/User.h"
#include "ui/common/Banner.h"
#include "ui/common/Dialogs.h"
#include "ui/common/TypingSaver.h"
#include "ui/common/Waiting.h"
#include "ui/glossary/GlossaryWindow.h"
#include "ui/library/Intake.h"
#include "ui/shell/Appearance.h"
#include "ui/shell/BackupDialog.h"
#include "ui/shell/HelpDialogs.h"
#include "ui/shell/ProjectView.h"
#include "ui/shell/Recovery.h"

#include <QActionGroup>
#include <QDir>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace caveat {
namespace {

constexpr auto geometryKey = "window/geometry"_L1;
constexpr auto recentKey = "window/recentProjects"_L1;
constexpr auto suggestionsKey = "suggestions"_L1;

template <typename Run>
QAction *addCommand(QMenu *menu, const QString &text, const char *name, const QKeySequence &keys, Run run)
{
    QAction *action = menu->addAction(text, keys, menu, std::move(run));
    action->setObjectName(QLatin1StringView(name));
    return action;
}

QStringList localFiles(const QMimeData *data)
{
    QStringList paths;
    for (const QUrl &url : data->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

void rememberProject(const QString &path)
{
    QSettings settings;
    QStringList recent = settings.value(recentKey).toStringList();
    const QString absolute = QFileInfo(path).absoluteFilePath();
    if (recent.startsWith(absolute))
        return;
    recent.removeAll(absolute);
    settings.setValue(recentKey, (QStringList{absolute} + recent).mid(0, 8));
}

QString projectFilter()
{
    return MainWindow::tr("Caveat project (*.caveat)");
}

} // namespace

bool isProjectPath(const QString &path)
{
    return path.endsWith(".caveat"_L1, Qt::CaseInsensitive);
}

MainWindow::MainWindow(std::unique_ptr<Workspace> workspace, Dialogs &dialogs) : m_dialogs(dialogs)
{
    setColorScheme(savedColorScheme());
    setAcceptDrops(true);
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addHelpMenu();
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        // The paper and the question beside it can use all the room of a laptop's screen.
        const QSize roomy(1500, 940);
        resize(roomy.boundedTo(screen()->availableSize() * 0.9));
        if (size() != roomy)
            setWindowState(Qt::WindowMaximized);
    }
    adopt(std::move(workspace));
}

MainWindow::~MainWindow()
{
    closeView();
}

void MainWindow::closeView()
{
    if (!m_view)
        return;
    TypingSaver::commitAll(this);
    // A pane may store its last change as it goes, which screens that are half gone must not hear of.
    const QSignalBlocker quietWorkspace(*m_workspace);
    const QSignalBlocker quietHistory(m_workspace->undoStack());
    delete std::exchange(m_view, nullptr);
}

void MainWindow::adopt(std::unique_ptr<Workspace> workspace)
{
    // The screens go before the workspace that they show.
    closeView();
    m_workspace = std::move(workspace);
    m_view = new ProjectView(*m_workspace, m_dialogs);
    m_view->setSuggestionsEnabled(m_suggestions->isChecked());
    setCentralWidget(m_view);

    const bool isDefault = QFileInfo(m_workspace->path()) == QFileInfo(defaultProjectPath());
    setWindowTitle(isDefault ? tr("My library") : QFileInfo(m_workspace->path()).completeBaseName());
    if (!isDefault)
        rememberProject(m_workspace->path());

    const auto showActions = [this] {
        const QUndoStack &stack = m_workspace->undoStack();
        m_undo->setEnabled(stack.canUndo());
        m_undo->setText(tr("&Undo %1").arg(stack.undoText()).trimmed());
        m_redo->setEnabled(stack.canRedo());
        m_redo->setText(tr("&Redo %1").arg(stack.redoText()).trimmed());
        for (QAction *action : std::as_const(m_paperActions))
            action->setEnabled(!m_view->paper().isNull());
    };
    connect(&m_workspace->undoStack(), &QUndoStack::indexChanged, m_view, showActions);
    connect(m_view, &ProjectView::paperChanged, m_view, showActions);
    connect(m_view, &ProjectView::saveCopyWanted, this, &MainWindow::saveCopy, Qt::QueuedConnection);
    connect(new BackupKeeper(m_workspace->path(), m_view), &BackupKeeper::failed, m_view, [this](const QString &why) {
        m_view->banner().tell(Tone::Major, why, {{tr("Backups…"), "showBackups", [this] { showBackups(); }}});
    });
    showActions();
    m_view->showScreen(Screen::Library);
}

void MainWindow::addFileMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    addCommand(menu, tr("&Open a paper…"), "actionOpenPaper", QKeySequence::Open,
               [this] { m_view->intake().askForPapers(); });
    addCommand(menu, tr("Add a paper &without a file"), "actionAddWithoutFile", {},
               [this] { m_view->addWithoutFile(); });
    m_paperActions << addCommand(menu, tr("&Attach a file or supplement…"), "actionAttach", {},
                                 [this] { m_view->intake().askForAttachments(m_view->paper()); });
    m_paperActions << addCommand(menu, tr("Attach a re&vised manuscript…"), "actionAttachRevision", {},
                                 [this] { m_view->askForRevision(); });
    menu->addSeparator();
    m_paperActions << addCommand(menu, tr("Save &report…"), "actionReport", Qt::CTRL | Qt::Key_R,
                                 [this] { m_view->saveReport(); });
    m_paperActions << addCommand(menu, tr("Prin&t report…"), "actionPrint", QKeySequence::Print,
                                 [this] { m_view->printReport(); });
    addCommand(menu, tr("&Import references…"), "actionImport", {}, [this] { m_view->intake().askForPapers(); });
    addCommand(menu, tr("E&xport all answers…"), "actionExport", {}, [this] { m_view->exportAnswers(); });
    menu->addSeparator();
    addCommand(menu, tr("&Share with colleagues…"), "actionShare", {}, [this] { m_view->share(); });
    addCommand(menu, tr("&Merge returned files…"), "actionMerge", {}, [this] { m_view->merge(); });
    menu->addSeparator();
    addCommand(menu, tr("&New project…"), "actionNewProject", QKeySequence::New, [this] { newProject(); });
    addCommand(menu, tr("Open &project…"), "actionOpenProject", Qt::CTRL | Qt::SHIFT | Qt::Key_O, [this] {
        if (const QString path = m_dialogs.openFile(this, tr("Open a project"), projectFilter()); !path.isEmpty())
            openProject(path, IfMissing::Fail);
    });
    addRecentProjects(menu->addMenu(tr("R&ecent projects")));
    addCommand(menu, tr("Save a &copy of the project…"), "actionSaveCopy", {}, [this] { saveCopy(); });
    addCommand(menu, tr("&Backups…"), "actionBackups", {}, [this] { showBackups(); });
    menu->addSeparator();
    addCommand(menu, tr("&Quit"), "actionQuit", Qt::CTRL | Qt::Key_Q, [this] {
        close();
    })->setMenuRole(QAction::QuitRole);
}

void MainWindow::addRecentProjects(QMenu *menu)
{
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        menu->addAction(tr("My library"), this, [this] { openProject(defaultProjectPath(), IfMissing::Create); });
        for (const QString &path : QSettings().value(recentKey).toStringList())
            menu->addAction(withoutMnemonic(QDir::toNativeSeparators(path)), this,
                            [this, path] { openProject(path, IfMissing::Fail); });
    });
}

void MainWindow::addEditMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Edit"));
    const auto step = [this](void (QUndoStack::*direction)()) {
        return [this, direction] {
            TypingSaver::commitAll(this);
            (m_workspace->undoStack().*direction)();
        };
    };
    m_undo = addCommand(menu, {}, "actionUndo", QKeySequence::Undo, step(&QUndoStack::undo));
    m_redo = addCommand(menu, {}, "actionRedo", {}, step(&QUndoStack::redo));
    m_redo->setShortcuts(QKeySequence::Redo);
}

void MainWindow::addViewMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&View"));
    for (const Screen screen : allScreens) {
        const QKeySequence keys(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(screen)));
        QAction *action =
            menu->addAction(screenName(screen), keys, this, [this, screen] { m_view->showScreen(screen); });
        if (needsPaper(screen))
            m_paperActions << action;
    }
    addCommand(menu, tr("&Triage"), "actionTriage", Qt::CTRL | Qt::Key_T, [this] { m_view->showTriage(); });
    menu->addSeparator();
    m_suggestions =
        addCommand(menu, tr("&Suggest passages and check numbers"), "actionSuggestions", {}, [this](bool enabled) {
            QSettings().setValue(suggestionsKey, enabled);
            m_view->setSuggestionsEnabled(enabled);
        });
    m_suggestions->setCheckable(true);
    m_suggestions->setChecked(QSettings().value(suggestionsKey, true).toBool());

    QMenu *colours = menu->addMenu(tr("&Colours"));
    auto *group = new QActionGroup(colours);
    for (const auto &[scheme, name] : {std::pair(ColorScheme::System, tr("As the &system")),
                                       {ColorScheme::Light, tr("&Light")},
                                       {ColorScheme::Dark, tr("&Dark")}}) {
        QAction *action =
            group->addAction(colours->addAction(name, this, [chosen = scheme] { setColorScheme(chosen); }));
        action->setCheckable(true);
        action->setChecked(scheme == savedColorScheme());
    }
    addLanguages(menu->addMenu(tr("&Language")));
}

void MainWindow::addLanguages(QMenu *menu)
{
    auto *group = new QActionGroup(menu);
    const auto offer = [&](const QString &name, std::optional<QLocale::Language> language) {
        QAction *action = group->addAction(menu->addAction(name, this, [this, language] {
            saveLanguage(language);
            showNews(tr("The language will change when you next start Caveat."));
        }));
        action->setObjectName("language-"_L1 + (language ? QLocale::languageToCode(*language) : u"system"_s));
        action->setCheckable(true);
        action->setChecked(language == savedLanguage());
    };
    offer(tr("As the &system"), std::nullopt);
    for (const QLocale::Language language : languages())
        offer(languageName(language), language);
}

void MainWindow::addHelpMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Help"));
    addCommand(menu, tr("&Glossary"), "actionGlossary", Qt::CTRL | Qt::Key_G, [this] {
        if (!m_glossary)
            m_glossary = new GlossaryWindow(this);
        m_glossary->show();
        m_glossary->activateWindow();
    });
    addCommand(menu, tr("&Keyboard shortcuts"), "actionShortcuts", QKeySequence::HelpContents,
               [this] { showShortcuts(this); });
    addCommand(menu, tr("Try the &sample"), "actionSample", {}, [this] { m_view->openSample(); });
    addCommand(menu, tr("&About Caveat"), "actionAbout", {}, [this] {
        showAbout(this);
    })->setMenuRole(QAction::AboutRole);
}

void MainWindow::openFiles(const QStringList &paths)
{
    QStringList papers = paths;
    papers.removeIf(isProjectPath);
    const auto project = std::ranges::find_if(paths, isProjectPath);
    if ((project == paths.end() || openProject(*project, IfMissing::Fail)) && !papers.isEmpty())
        m_view->intake().addPapers(papers);
}

void MainWindow::resume()
{
    m_view->resume();
}

void MainWindow::showFailure(const QString &message)
{
    m_view->banner().tell(Tone::Critical, message);
}

void MainWindow::showNews(const QString &news)
{
    if (!news.isEmpty())
        m_view->banner().tell(Tone::Good, news);
}

bool MainWindow::openProject(const QString &path, IfMissing ifMissing)
{
    if (!mayLeaveProject())
        return false;
    Expected<OpenedProject> opened = openOrRecover(path, m_workspace->user(), ifMissing, m_dialogs, this);
    if (!opened) {
        showFailure(opened.error().message);
        return false;
    }
    adopt(std::move(opened->workspace));
    resume();
    showNews(opened->news);
    return true;
}

void MainWindow::showBackups()
{
    auto *dialog = new BackupDialog(this, m_workspace->path(), m_dialogs);
    connect(dialog, &BackupDialog::restored, this, [this](const QString &path, const QString &news) {
        if (openProject(path, IfMissing::Fail))
            showNews(news);
    });
    dialog->open();
}

void MainWindow::newProject()
{
    const QString path = m_dialogs.saveFile(this, tr("New project"), tr("project.caveat"), projectFilter());
    if (QFileInfo::exists(path))
        showFailure(
            tr("%1 exists already, and was left as it is. Choose another name.").arg(QDir::toNativeSeparators(path)));
    else if (!path.isEmpty())
        openProject(path, IfMissing::Create);
}

void MainWindow::saveCopy()
{
    TypingSaver::commitAll(this);
    const QString path = m_dialogs.saveFile(this, tr("Save a copy of the project"), tr("copy.caveat"), projectFilter());
    if (path.isEmpty())
        return;
    const QString name = QDir::toNativeSeparators(path);
    const QString activity = tr("Saving %1…").arg(name);
    const Operation operation;
    if (!m_workspace->saveError()) {
        m_view->banner().follow(activity, operation);
        whenDone(m_workspace->saveCopy(path, operation), this, [this, name, operation](const Expected<> &saved) {
            if (saved)
                showNews(tr("Saved %1. It holds everything, private notes too.").arg(name));
            else if (!operation.isCancelled())
                showFailure(saved.error().message);
        });
        return;
    }

    // The project cannot be written, so work goes on in the copy. Nothing may be typed meanwhile that it would lack.
    Expected<OpenedProject> copy =
        waitFor(m_workspace->saveCopy(path, operation), operation, activity, this).and_then([&] {
            return openOrRecover(path, m_workspace->user(), IfMissing::Fail, m_dialogs, this, operation);
        });
    if (!copy)
        return showFailure(copy.error().message);
    adopt(std::move(copy->workspace));
    resume();
    showNews(tr("Everything is saved. You are now working in %1.").arg(name));
}

bool MainWindow::mayLeaveProject()
{
    TypingSaver::commitAll(this);
    const Expected<> saved = m_workspace->flush();
    return saved
           || m_dialogs.confirm(
               this,
               tr("Your latest changes are not saved. %1\n\nTo keep them, cancel and save a copy elsewhere.")
                   .arg(saved.error().message),
               tr("Lose the changes"));
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(mayLeaveProject());
    QSettings().setValue(geometryKey, saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!localFiles(event->mimeData()).isEmpty()) {
        // Never a move, after which a file manager would delete the original.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openFiles(localFiles(event->mimeData()));
}

} // namespace caveat
