#include "app/Commands.h"
#include "app/Console.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/workspace/User.h"
#include "ui/common/Dialogs.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Recovery.h"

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
    QApplication::setDesktopFileName(u"caveat"_s);
    QApplication::setWindowIcon(QIcon(u":/icons/caveat.svg"_s));

    QStringList papers = words;
    papers.removeIf(isProjectPath);
    const auto named = std::ranges::find_if(words, isProjectPath);
    Dialogs dialogs;
    const auto open = [&](const QString &path, IfMissing ifMissing) {
        return currentUser().and_then(
            [&](const Reviewer &user) { return openOrRecover(path, user, ifMissing, dialogs, nullptr); });
    };
    auto opened = named == words.end() ? open(defaultProjectPath(), IfMissing::Create) : open(*named, IfMissing::Fail);
    // A project that will not open is explained in a window on the default one, from which another can be chosen.
    std::optional<Error> problem;
    if (!opened && named != words.end()) {
        problem = opened.error();
        printError(problem->message);
        papers.clear();
        opened = open(defaultProjectPath(), IfMissing::Create);
    }
    if (!opened) {
        QMessageBox box(QMessageBox::Critical, Tr::tr("Caveat cannot start"), opened.error().message);
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return failure(opened.error());
    }

    MainWindow window(std::move(opened->workspace), dialogs);
    window.showNews(opened->news);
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
