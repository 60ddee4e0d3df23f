#include "app/Commands.h"
#include "app/ProjectArguments.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/checklist/ChecklistReader.h"
#include "core/workspace/Importing.h"

#include <QDir>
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

    /// Files and records that cannot be read are named and counted, and the rest go on.
    Expected<> addFiles(const QStringList &paths, const QString &encoding)
    {
        const auto prepared =
            QtConcurrent::blockingMapped(paths, [&](const QString &path) { return prepareImport(path, encoding); });
        QStringList lines;
        for (qsizetype i = 0; i < paths.size(); ++i) {
            if (!prepared.at(i)) {
                refuse(prepared.at(i).error());
                continue;
            }
            if (const auto *list = std::get_if<PreparedReferences>(&*prepared.at(i))) {
                std::ranges::for_each(list->unreadable, printError);
                m_recordsLeftOut += static_cast<int>(list->unreadable.size());
                if (list->references.isEmpty())
                    continue;
            }
            if (Expected<> opened = open(); !opened)
                return opened;
            if (!m_import)
                m_import.emplace(*m_workspace);
            lines << std::visit([&](const auto &content) { return add(content, paths.at(i)); }, *prepared.at(i));
        }
        if (lines.isEmpty())
            return {};
        m_import->finish();
        return m_workspace->flush().map([&] { printLine(lines.join(u'\n')); });
    }

    Expected<> outcome() const
    {
        QStringList faults;
        if (m_filesRefused > 0)
            faults << Tr::tr("%n file(s) not imported.", nullptr, m_filesRefused);
        if (m_recordsLeftOut > 0)
            faults << Tr::tr("%n record(s) not imported.", nullptr, m_recordsLeftOut);
        return faults.isEmpty() ? Expected<>() : failure(faults.join(u' '));
    }

private:
    void refuse(const ReadError &error)
    {
        const QString remedy = Tr::tr("Name the encoding with --encoding, as in --encoding windows-1252.");
        printError(error.remedy == Remedy::Encoding ? error.message + u'\n' + remedy : error.message);
        ++m_filesRefused;
    }

    QString add(const PreparedFile &file, const QString &)
    {
        const Imported imported = m_import->add(file);
        const QString sentence = imported.isNew        ? Tr::tr("Added %1  %2")
                                 : imported.isAttached ? Tr::tr("Attached to %1  %2")
                                                       : Tr::tr("Already there %1  %2");
        return sentence.arg(imported.paper.toString(), m_import->citationOf(imported.paper).title);
    }

    QString add(const PreparedReferences &list, const QString &path)
    {
        m_import->takeTally();
        for (const Reference &reference : list.references)
            m_import->add(reference);
        const QString read = Tr::tr("%n record(s) read.", nullptr, static_cast<int>(list.references.size()));
        return Tr::tr("%1: %2 %3").arg(QDir::toNativeSeparators(path), read, describe(m_import->takeTally()));
    }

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
    std::optional<Import> m_import;
    int m_filesRefused = 0;
    int m_recordsLeftOut = 0;
};

} // namespace

Expected<> runImport(const QStringList &words)
{
    Arguments arguments(
        u"import PROJECT FILE..."_s,
        Tr::tr(
            "Adds papers, folders of papers and reference exports (RIS, MEDLINE, BibTeX, CSL-JSON, Web of Science, CSV) to a project, which is made if need be."));
    arguments.addOption({u"checklist"_s, Tr::tr("Add a checklist of your own."), u"FILE.json"_s});
    arguments.addOption({u"encoding"_s, Tr::tr("The encoding of reference exports that are not in UTF-8."), u"NAME"_s});
    if (Expected<> read = arguments.read(words, 1, Arguments::anyNumber); !read)
        return read;

    const QStringList named = arguments.positionalArguments().mid(1);
    const QStringList paths = importableFilesIn(named);
    if (paths.isEmpty() && !named.isEmpty())
        return failure(
            Tr::tr("There are no PDF, JATS or Word files or reference exports in %1.").arg(named.join(", "_L1)));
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
        if (Expected<> added = importer.addFiles(paths.mid(first, group), arguments.value(u"encoding"_s)); !added)
            return added;
    }
    return importer.outcome();
}

} // namespace caveat
