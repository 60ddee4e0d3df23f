#include "app/Commands.h"
#include "app/ProjectArguments.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/workspace/User.h"
#include "ui/common/Dialogs.h"
#include "ui/shell/MainWindow.h"

#include <QApplication>
#include <QMessageBox>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace caveat {

Expected<> runWindow(const QStringList &words)
{
#ifdef __GLIBC__
    // Left to itself, glibc keeps the memory of discarded page images, a quarter of the peak on a sharp screen.
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
    QApplication::setApplicationDisplayName(u"Caveat"_s);
    QApplication::setWindowIcon(QIcon(u":/icons/caveat.svg"_s));

    QStringList papers = words;
    papers.removeIf(isProjectPath);
    const auto named = std::ranges::find_if(words, isProjectPath);
    auto workspace =
        named == words.end() ? openAsCurrentUser(defaultProjectPath(), IfMissing::Create) : openAsCurrentUser(*named);
    // A project that will not open is explained in a window on the default one, from which another can be chosen.
    std::optional<Error> problem;
    if (!workspace && named != words.end()) {
        problem = workspace.error();
        printError(problem->message);
        papers.clear();
        workspace = openAsCurrentUser(defaultProjectPath(), IfMissing::Create);
    }
    if (!workspace) {
        QMessageBox box(QMessageBox::Critical, Tr::tr("Caveat cannot start"), workspace.error().message);
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return failure(workspace.error());
    }

    Dialogs dialogs;
    MainWindow window(std::move(*workspace), dialogs);
    if (problem)
        window.showFailure(problem->message);
    else if (papers.isEmpty())
        window.resume();
    else
        window.openFiles(papers);
    window.show();
    QApplication::exec();
    return {};
}

} // namespace caveat
