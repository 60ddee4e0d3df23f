#include "ui/shell/Launch.h"

#include "core/base/Background.h"
#include "core/base/Tr.h"
#include "core/checklist/Catalogue.h"
#include "core/checklist/Glossary.h"
#include "ui/common/Waiting.h"
#include "ui/shell/Recovery.h"

#include <QDir>

namespace caveat {
namespace {

std::unique_ptr<MainWindow> showWindow(std::unique_ptr<Workspace> workspace, bool resumes, Dialogs &dialogs)
{
    auto window = std::make_unique<MainWindow>(std::move(workspace), dialogs);
    if (resumes)
        window->resume();
    window->show();
    return window;
}

/// Builds and draws the window from the start of the library while another thread reads the rest, and holds the user's
/// input back until then. Null if the project is new or anything is amiss.
std::unique_ptr<MainWindow> showWhileReading(const QString &project, const Reviewer &user, bool resumes,
                                             Dialogs &dialogs, const Operation &opening)
{
    // First by one thread alone, since it may have to be upgraded.
    if (!ProjectFile::open(project, IfMissing::Fail, std::chrono::milliseconds::zero()))
        return nullptr;
    const auto reading = inBackground(ProjectFile::listingOf, project, IfMissing::Fail, user.id);
    Expected<std::unique_ptr<Workspace>> start = Workspace::openStart(project, user);
    if (!start)
        return nullptr;
    if ((*start)->isComplete())
        return showWindow(std::move(*start), resumes, dialogs);

    std::unique_ptr<MainWindow> window = showWindow(std::move(*start), resumes, dialogs);
    Expected<Listing> whole =
        waitFor(reading, opening, Tr::tr("Opening %1…").arg(QDir::toNativeSeparators(project)), window.get());
    if (!whole)
        return nullptr;
    window->workspace().complete(std::move(*whole));
    return window;
}

} // namespace

Expected<std::unique_ptr<MainWindow>> launchWindow(const QString &project, IfMissing ifMissing, const Reviewer &user,
                                                   const QStringList &papers, Dialogs &dialogs)
{
    const Operation opening;
    std::unique_ptr<MainWindow> window = showWhileReading(project, user, papers.isEmpty(), dialogs, opening);
    if (opening.isCancelled())
        return nullptr;
    if (!window) {
        Expected<OpenedProject> opened = openOrRecover(project, user, ifMissing, dialogs, nullptr, opening);
        if (opening.isCancelled())
            return nullptr;
        if (!opened)
            return failure(opened.error());
        window = showWindow(std::move(opened->workspace), papers.isEmpty(), dialogs);
        window->showNews(opened->news);
    }
    window->openFiles(papers);
    // Or the first paper to be opened would wait for them.
    backgroundPool()->start([] {
        builtInChecklists();
        Glossary::builtIn();
    });
    return window;
}

} // namespace caveat
