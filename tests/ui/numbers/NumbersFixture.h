#pragma once

#include "core/workspace/Importing.h"
#include "tests/core/stats/Reference.h"
#include "tests/support/Driver.h"
#include "ui/numbers/NumbersScreen.h"

#include <QLabel>
#include <QLineEdit>
#include <QTemporaryDir>

namespace caveat::test {

/// The Numbers screen on a new project with one paper.
struct NumbersFixture
{
    QTemporaryDir folder;
    Reviewer user{ReviewerId::create(), u"Ana"_s};
    std::unique_ptr<Workspace> workspace =
        Workspace::open(folder.filePath(u"a.caveat"_s), user, IfMissing::Create).value();
    PaperId paper = addPaperWithoutFile(*workspace, {.title = u"A study"_s});
    ScriptedDialogs dialogs;
    std::unique_ptr<NumbersScreen> owned = std::make_unique<NumbersScreen>(*workspace, dialogs);
    NumbersScreen *screen = owned.get();

    explicit NumbersFixture(NumbersTool tool = NumbersTool::Fit)
    {
        screen->setPaper(paper);
        screen->resize(1366, 700);
        screen->show();
        screen->showTool(tool);
        screen->activateWindow();
        QCoreApplication::processEvents();
    }

    /// Types "sens=0.8 spec=90%" into the fields of those names.
    void fill(const QString &typed) const
    {
        const Fields fields = typedFields(typed);
        for (const auto &[name, text] : fields.asKeyValueRange())
            type(screen, qPrintable(name), text);
    }

    /// The same on a new page, and returns all that it then says.
    QString check(const QString &typed) const
    {
        click(screen, "newCheck");
        fill(typed);
        return visibleText(screen);
    }

    QString text(const char *name) const { return shown(screen, name)->property("text").toString(); }
    QList<SavedCheck> checks() const { return workspace->paper(paper).checks.inOrder(); }
    QList<Remark> flags() const { return workspace->paper(paper).remarks.inOrder(); }
};

} // namespace caveat::test
