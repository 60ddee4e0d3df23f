#include "ui/library/Saving.h"

#include "core/base/Background.h"
#include "core/base/Futures.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "ui/common/Banner.h"
#include "ui/common/Dialogs.h"
#include "ui/common/TypingSaver.h"

#include <QDir>

namespace caveat {

void askAndExport(Workspace &workspace, Dialogs &dialogs, Banner &banner, const QList<PaperId> &papers,
                  ExportRequest request)
{
    const auto kind = static_cast<size_t>(request.kind);
    const std::array names{Tr::tr("Answers"), u"robvis"_s, Tr::tr("References")};
    const std::array filters{Tr::tr("Excel workbook (*.xlsx);;CSV table (*.csv);;JSON (*.json)"),
                             Tr::tr("CSV table (*.csv);;Excel workbook (*.xlsx)"), Tr::tr("RIS references (*.ris)")};
    request.path = dialogs.saveFile(&banner, Tr::tr("Export"), names.at(kind), filters.at(kind));
    if (request.path.isEmpty())
        return;

    TypingSaver::commitAll(banner.window());
    const qsizetype all = workspace.papers().size();
    const QString scope = papers.size() < all
                              ? u' ' + Tr::tr("It covers only the papers shown: %1 of %2.").arg(papers.size()).arg(all)
                              : QString();
    const Operation operation;
    const auto work = [snapshot = Snapshot(workspace, papers), request, scope, operation] {
        return exportPapers(snapshot, request, operation).map([&](const QString &account) { return account + scope; });
    };
    reportSaving(inBackground(work), operation, request.path, dialogs, banner);
}

void reportSaving(const QFuture<Expected<QString>> &work, const Operation &operation, const QString &path,
                  Dialogs &dialogs, Banner &banner)
{
    banner.follow(Tr::tr("Saving %1…").arg(QDir::toNativeSeparators(path)), operation);
    whenDone(work, &banner, [operation, path, &dialogs, &banner](const Expected<QString> &account) {
        if (account)
            banner.tell(Tone::Good, *account,
                        {{Tr::tr("Open"), "openSaved", [path, &dialogs] { dialogs.showFile(path); }}});
        else if (!operation.isCancelled())
            banner.tell(Tone::Critical, account.error().message);
    });
}

} // namespace caveat
