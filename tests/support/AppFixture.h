#pragma once

#include "core/workspace/Appraising.h"
#include "tests/support/Driver.h"
#include "ui/shell/MainWindow.h"

#include <QTemporaryDir>

namespace caveat::test {

/// The real window at 1366×768, with default settings, on a new project.
class AppFixture
{
public:
    AppFixture();

    QTemporaryDir folder;
    ScriptedDialogs dialogs;
    std::unique_ptr<MainWindow> window;

    QString projectPath() const { return folder.filePath(u"test.caveat"_s); }
    Workspace &workspace() const { return window->workspace(); }
    /// Closes the window as a user does, and starts again on the same project.
    void restart();

    /// Through the File menu. Waits until the paper shows and has been searched.
    PaperId openPaper(const QString &path);
    /// The same, for a PDF made from these pages as `paperPdf` does.
    PaperId openPaper(const QString &title, const QStringList &pages);
    void waitForSearch() const;
    /// Begins it through "Add a checklist".
    void beginChecklist(const char *id) const;
    /// Steps on with the arrow key until that item of the current or a later checklist shows.
    void goToItem(const char *checklist, const char *item) const;

    /// Brings the words into view with the reader's search, and drags the mouse across them.
    void selectWords(const QString &words) const;
    bool isInView(const Quote &quote) const;

    void trigger(const char *action) const;
    /// Clicks the tab with that text.
    void showScreen(const QString &name) const;
    void click(const char *name) const { test::click(window.get(), name); }
    void type(const char *name, const QString &text) const { test::type(window.get(), name, text); }
    void press(const QKeySequence &key) const { test::press(window.get(), key); }
    bool has(const char *name) const { return !allShown(window.get(), name).isEmpty(); }
    /// Of the named widget and everything visible in it, without markup; empty if it is not shown.
    QString text(const char *name) const;
    QString allText() const { return visibleText(window.get()); }
    void screenshot(const char *name) const { test::screenshot(window.get(), name); }

    /// The user's stored answer in the paper last worked on.
    Answer answer(const char *checklist, const char *item) const;

private:
    void start();
};

/// Three pages: where the data came from, how gaps were handled, and that there was no external test.
QStringList smallStudy();

} // namespace caveat::test
