#include "tests/support/Driver.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QPrinter>
#include <QRadioButton>

namespace caveat::test {

QStringList ScriptedDialogs::openFiles(QWidget * /*parent*/, const QString & /*title*/, const QString & /*filter*/)
{
    return std::exchange(nextFiles, {});
}

QString ScriptedDialogs::openFile(QWidget *parent, const QString &title, const QString &filter)
{
    return openFiles(parent, title, filter).value(0);
}

QString ScriptedDialogs::saveFile(QWidget *parent, const QString &title, const QString & /*suggestedName*/,
                                  const QString &filter)
{
    return openFile(parent, title, filter);
}

bool ScriptedDialogs::choosePrinter(QWidget *parent, QPrinter &printer)
{
    printer.setOutputFileName(saveFile(parent, {}, {}, {}));
    return !printer.outputFileName().isEmpty();
}

bool ScriptedDialogs::confirm(QWidget * /*parent*/, const QString &question, const QString & /*acceptText*/)
{
    questions << question;
    return nextConfirmation;
}

void click(QWidget *widget)
{
    // A check box takes clicks on its mark and text only, not across its whole row.
    const bool leading = qobject_cast<QCheckBox *>(widget) || qobject_cast<QRadioButton *>(widget);
    QTest::mouseClick(widget, Qt::LeftButton, {}, leading ? QPoint(8, widget->height() / 2) : QPoint());
    QCoreApplication::processEvents();
}

void click(QWidget *root, const char *name)
{
    click(shown(root, name));
}

void type(QWidget *root, const char *name, const QString &text)
{
    QWidget *field = shown(root, name);
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(field, Qt::Key_Backspace);
    for (const QChar character : text) {
        if (character.unicode() < 127 && character.isPrint())
            QTest::keyClick(field, character.toLatin1());
        else
            QTest::sendKeyEvent(QTest::Click, field, character == u'\n' ? Qt::Key_Return : Qt::Key_unknown,
                                QString(character), Qt::NoModifier);
    }
}

void choose(QWidget *root, const char *name, const QString &text)
{
    auto *box = shown<QComboBox>(root, name);
    const int wanted = box->findText(text, Qt::MatchContains);
    if (wanted < 0)
        qFatal("%s has no entry “%s”", name, qPrintable(text));
    for (int steps = box->count(); steps > 0 && box->currentIndex() != wanted; --steps)
        QTest::keyClick(box, box->currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
    QCoreApplication::processEvents();
}

void press(QWidget *root, const QKeySequence &key)
{
    QWidget *focus = root->window()->focusWidget();
    QTest::keyClick(focus ? focus : root, key[0].key(), key[0].keyboardModifiers());
    QCoreApplication::processEvents();
}

QString visibleText(QWidget *root)
{
    QCoreApplication::sendPostedEvents();
    QStringList lines;
    for (const QWidget *widget : root->findChildren<QWidget *>()) {
        if (widget->isVisible()
            && (qobject_cast<const QLabel *>(widget) || qobject_cast<const QAbstractButton *>(widget)))
            lines << widget->property("text").toString();
    }
    return lines.join(u'\n');
}

void screenshot(QWidget *widget, const char *name)
{
    const QString folder = qEnvironmentVariable("CAVEAT_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    QTest::qWait(400); // pages and charts are drawn in the background
    QDir().mkpath(folder);
    widget->grab().save(QDir(folder).filePath(QLatin1StringView(name) + ".png"_L1));
}

} // namespace caveat::test
