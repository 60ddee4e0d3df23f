#include "ui/shell/HelpDialogs.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "ui/common/Widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMessageBox>

namespace caveat {

void showShortcuts(QWidget *parent)
{
    const auto keys = [](const QKeySequence &sequence) { return sequence.toString(QKeySequence::NativeText); };
    const std::initializer_list<std::pair<QString, QString>> rows{
        {Tr::tr("Letter on the button, or 1 to 9"), Tr::tr("Answer")},
        {keys(Qt::Key_Delete), Tr::tr("Take the answer back")},
        {Tr::tr("Enter or →, and ←"), Tr::tr("Next and previous question")},
        {u"J"_s, Tr::tr("Next unanswered question")},
        {u"Q"_s, Tr::tr("Pin the selected words, or else the suggested passage")},
        {u"S, "_s + keys(Qt::SHIFT | Qt::Key_S), Tr::tr("Next and previous suggested passage")},
        {u"T"_s, Tr::tr("Take over the quotes pinned to related questions")},
        {u"K"_s, Tr::tr("Check the numbers in the selected words")},
        {u"B"_s, Tr::tr("Come back to this")},
        {u"W, "_s + keys(Qt::Key_Escape), Tr::tr("Write a note, and leave it")},
        {keys(Qt::CTRL | Qt::Key_Return), Tr::tr("Next question, from inside a note")},
        {keys(QKeySequence::Undo) + u", "_s + keys(QKeySequence::Redo), Tr::tr("Undo and redo")},
        {keys(QKeySequence::Find), Tr::tr("Search the paper; Esc then selects the sentence found")},
        {keys(Qt::CTRL | Qt::SHIFT | Qt::Key_M), Tr::tr("Comment on the selected words, or list the comments")},
        {keys(QKeySequence::ZoomIn) + u", "_s + keys(QKeySequence::ZoomOut), Tr::tr("Zoom")},
        {Tr::tr("%1 and so on").arg(keys(Qt::CTRL | Qt::Key_1)), Tr::tr("Switch screen")},
        {keys(Qt::CTRL | Qt::Key_G), Tr::tr("Glossary")},
    };

    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Keyboard shortcuts"));
    auto *layout = new QFormLayout(dialog);
    layout->setHorizontalSpacing(24);
    for (const auto &[key, meaning] : rows) {
        auto *name = new Label(key, TextStyle::Strong);
        name->setWordWrap(false);
        layout->addRow(name, new QLabel(meaning));
    }
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    layout->addRow(buttons);
    dialog->show();
}

void showAbout(QWidget *parent)
{
    QMessageBox::about(
        parent, Tr::tr("About Caveat"),
        Tr::tr("Caveat %1\n\nCritical appraisal of clinical machine-learning papers. It points at evidence and at "
               "arithmetic; the judgement is yours. It opens no network connection.\n\n"
               "Free software under the GNU GPL, version 3 or later, with no warranty. It is built with "
               "Qt and includes MuPDF, which is under the GNU AGPL.")
            .arg(QCoreApplication::applicationVersion()));
}

} // namespace caveat
