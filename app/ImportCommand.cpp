#include "app/Commands.h"
#include "app/ProjectArguments.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/checklist/ChecklistReader.h"
#include "core/workspace/Importing.h"

#include <QtConcurrentMap>

namespace caveat {
namespace {

/// Opens the project only once there is something to put in it, so that bad input leaves no new file behind.
class Importer
{
public:
    explicit Importer(QString project) : m_project(std::move(project)) {}

    Expected<> addChecklist(const QString &path)
    {
        const Expected<ChecklistPtr> checklist = loadChecklist(path);
        return checklist.and_then([this](const ChecklistPtr &) { return open(); })
            .and_then([&] { return m_workspace->addChecklist(*checklist); })
            .and_then([this] { return m_workspace->flush(); })
            .map([&] { printLine(Tr::tr("Added the checklist %1").arg((*checklist)->id.text)); });
    }

    /// Files that cannot be read are named and counted, and the rest go on.
    Expected<> addPapers(const QStringList &paths)
    {
        QStringList added;
        for (const Expected<PreparedFile> &prepared : QtConcurrent::blockingMapped(paths, prepareFile)) {
            if (!prepared) {
                printError(prepared.error().message);
                ++refused;
                continue;
            }
            if (Expected<> opened = open(); !opened)
                return opened;
            const Imported imported = addPaper(*m_workspace, *prepared);
            added << (imported.isNew ? Tr::tr("Added %1  %2") : Tr::tr("Already there %1  %2"))
                         .arg(imported.paper.toString(), m_workspace->listed(imported.paper).citation.title);
        }
        return added.isEmpty() ? Expected<>() : m_workspace->flush().map([&] { printLine(added.join(u'\n')); });
    }

    int refused = 0;

private:
    Expected<> open()
    {
        if (m_workspace)
            return {};
        return openAsCurrentUser(m_project, IfMissing::Create).map([this](std::unique_ptr<Workspace> &&opened) {
            m_workspace = std::move(opened);
        });
    }

    QString m_project;
    std::unique_ptr<Workspace> m_workspace;
};

} // namespace

Expected<> runImport(const QStringList &words)
{
    Arguments arguments(u"import PROJECT FILE..."_s,
                        Tr::tr("Adds papers and folders of papers to a project, which is made if need be."));
    arguments.addOption({u"checklist"_s, Tr::tr("Add a checklist of your own."), u"FILE.json"_s});
    if (Expected<> read = arguments.read(words, 1, Arguments::anyNumber); !read)
        return read;

    const QStringList named = arguments.positionalArguments().mid(1);
    const QStringList paths = paperFilesIn(named);
    if (paths.isEmpty() && !named.isEmpty())
        return failure(Tr::tr("There are no PDF, JATS or Word files in %1.").arg(named.join(", "_L1)));
    if (paths.isEmpty() && !arguments.isSet(u"checklist"_s))
        return failure(Tr::tr("Name the files to import after the project."));

    Importer importer(arguments.positionalArguments().at(0));
    for (const QString &path : arguments.values(u"checklist"_s)) {
        if (Expected<> added = importer.addChecklist(path); !added)
            return added;
    }
    // A few at a time, which keeps the cores busy without holding a whole folder in memory.
    constexpr qsizetype group = 16;
    for (qsizetype first = 0; first < paths.size(); first += group) {
        if (Expected<> added = importer.addPapers(paths.mid(first, group)); !added)
            return added;
    }
    if (importer.refused > 0)
        return failure(Tr::tr("%n file(s) not imported.", nullptr, importer.refused));
    return {};
}

} // namespace caveat
