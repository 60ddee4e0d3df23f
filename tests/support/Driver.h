#pragma once

#include "tests/support/Testing.h"
#include "ui/common/Dialogs.h"

#include <QWidget>

namespace caveat::test {

/// Answers the system's dialogs with what the test has put here beforehand.
class ScriptedDialogs : public Dialogs
{
public:
    QStringList nextFiles;
    bool nextConfirmation = false;
    QStringList questions;
    QStringList shownFiles;

    QStringList openFiles(QWidget *parent, const QString &title, const QString &filter) override;
    QString openFile(QWidget *parent, const QString &title, const QString &filter) override;
    QString saveFile(QWidget *parent, const QString &title, const QString &suggestedName,
                     const QString &filter) override;
    bool confirm(QWidget *parent, const QString &question, const QString &acceptText) override;
    /// Prints to the next file.
    bool choosePrinter(QWidget *parent, QPrinter &printer) override;
    void showFile(const QString &path) override { shownFiles << path; }
};

/// The visible widgets of that object name under `root`, in the order they were made.
template <typename Widget = QWidget>
QList<Widget *> allShown(QWidget *root, const char *name)
{
    // Widgets that were just added to a layout are shown by a posted event.
    QCoreApplication::sendPostedEvents();
    QList<Widget *> found = root->findChildren<Widget *>(QString::fromUtf8(name));
    found.removeIf([](const Widget *widget) { return !widget->isVisible(); });
    return found;
}

/// The first of them. The test cannot go on without it.
template <typename Widget = QWidget>
Widget *shown(QWidget *root, const char *name)
{
    const QList<Widget *> found = allShown<Widget>(root, name);
    if (found.isEmpty())
        qFatal("No visible widget is named %s", name);
    return found.first();
}

void click(QWidget *widget);
void click(QWidget *root, const char *name);
/// Replaces a field's text by keystrokes.
void type(QWidget *root, const char *name, const QString &text);
/// Picks the entry of a combo box that contains `text`, by keystrokes.
void choose(QWidget *root, const char *name, const QString &text);
/// Sends a key to whichever widget has the focus, so that shortcuts act as they do for a user.
void press(QWidget *root, const QKeySequence &key);
/// The text of every visible label and button under `root`, a line each.
QString visibleText(QWidget *root);
/// Saves a picture of the widget if CAVEAT_SCREENSHOTS names a folder.
void screenshot(QWidget *widget, const char *name);

} // namespace caveat::test
