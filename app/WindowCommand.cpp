#include "app/Commands.h"
#include "app/Console.h"
#include "core/base/Allocator.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/workspace/User.h"
#include "ui/common/Dialogs.h"
#include "ui/shell/Launch.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QMessageBox>

namespace caveat {
namespace {

/// The benchmarks listen for it.
Q_LOGGING_CATEGORY(launchLog, "caveat.launch", QtWarningMsg)

} // namespace

Expected<> runWindow(const QStringList &words)
{
    tuneAllocator();
    QApplication::setApplicationDisplayName(u"Caveat"_s);
    QApplication::setDesktopFileName(u"caveat"_s);
    QApplication::setWindowIcon(QIcon(u":/icons/caveat.svg"_s));

    QStringList papers = words;
    papers.removeIf(isProjectPath);
    const auto named = std::ranges::find_if(words, isProjectPath);
    Dialogs dialogs;
    const auto launch = [&](const QString &path, IfMissing ifMissing) {
        return currentUser().and_then(
            [&](const Reviewer &user) { return launchWindow(path, ifMissing, user, papers, dialogs); });
    };
    auto window =
        named == words.end() ? launch(defaultProjectPath(), IfMissing::Create) : launch(*named, IfMissing::Fail);
    // A project that will not open is explained in a window on the default one, from which another can be chosen.
    if (!window && named != words.end()) {
        const QString problem = window.error().message;
        printError(problem);
        papers.clear();
        window = launch(defaultProjectPath(), IfMissing::Create);
        if (window && *window)
            (*window)->showFailure(problem);
    }
    if (!window) {
        QMessageBox box(QMessageBox::Critical, Tr::tr("Caveat cannot start"), window.error().message);
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return failure(window.error());
    }
    qCDebug(launchLog, "Ready for input");
    // The user may have given up while the project was being read.
    if (*window && (*window)->isVisible())
        QApplication::exec();
    return {};
}

} // namespace caveat
