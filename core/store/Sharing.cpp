#include "core/appraisal/Team.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/store/FileCopy.h"
#include "core/store/PaperMatching.h"
#include "core/store/Schema.h"

#include <QDir>

namespace caveat {
namespace {

/// Builds the copy up from nothing, so that what is left out was never in any page of it.
class SharedCopy
{
public:
    SharedCopy(Database &project, Database &copy, const ShareOptions &options)
        : m_project(project), m_copy(copy), m_options(options)
    {
    }

    void fill(const Operation &operation)
    {
        qsizetype done = 0;
        for (const PaperId &paper : m_options.papers) {
            orThrow(operation.reach(done++, m_options.papers.size()));
            addPaper(paper);
        }
        // A checklist that the user has loaded and not yet used is there to be sent.
        m_project.forEachRow(uR"(SELECT hash FROM checklist WHERE NOT EXISTS
                                 (SELECT 1 FROM revision WHERE kind = 'appraisal' AND instr(value, hash)))"_s,
                             {}, [this](const Database::Values &row) { copyRow("checklist"_L1, "hash"_L1, row[0]); });
        if (m_options.checklist)
            m_copy.execute(u"REPLACE INTO checklist VALUES (?, ?)"_s,
                           {m_options.checklist->hash.text, m_options.checklist->json});
        copyRow("project"_L1, "key"_L1, u"review-question"_s);
    }

private:
    bool includes(const QString &kind) const
    {
        // Named one by one, so that a kind of record that is added later stays out of blind copies.
        static const QStringList ofThePaper{subjectOf(Citation()).kind, subjectOf(Attachment()).kind,
                                            subjectOf(Profile()).kind, subjectOf(Result()).kind,
                                            subjectOf(Publication()).kind};
        if (kind == subjectOf(Shelf()).kind)
            return false;
        return m_options.blind ? ofThePaper.contains(kind) : m_options.privateNotes || !isPrivateKind(kind);
    }

    void addPaper(const PaperId &id)
    {
        const PaperNumber there = numberOf(m_project, id);
        m_copy.execute(u"INSERT INTO paper (id) VALUES (?) ON CONFLICT DO NOTHING"_s, {id.toString()});
        const PaperNumber here = numberOf(m_copy, id);
        for (const QString &key : keysOf(m_project, {id}).keys)
            m_copy.execute(u"INSERT INTO paper_key VALUES (?, ?) ON CONFLICT DO NOTHING"_s, {bound(here), key});
        copyResultAliases(m_project, there, m_copy, here);

        for (Head &head : soundHeads(m_project, there)) {
            const std::optional<Record> record = cleanRecord(m_project, head);
            if (record)
                addWhatItNeeds(*record);
            if (!includes(head.subject.kind))
                continue;
            addReviewer(head.author);
            addReviewer(record ? ownerOf(*record) : ReviewerId());
            insertHead(m_copy, here, head);
        }
    }

    /// A blind copy has the checklists too, so that colleagues answer the same questions.
    void addWhatItNeeds(const Record &record)
    {
        if (const auto *appraisal = std::get_if<Appraisal>(&record))
            copyRow("checklist"_L1, "hash"_L1, appraisal->version.text);
        if (const auto *attachment = std::get_if<Attachment>(&record); attachment && m_options.documents)
            copyRow("document"_L1, "hash"_L1, attachment->id.document.text);
    }

    void addReviewer(const ReviewerId &reviewer)
    {
        if (!reviewer.isNull() && m_reviewers.insert(reviewer).second)
            copyReviewer(m_project, m_copy, reviewer);
    }

    void copyRow(QLatin1StringView table, QLatin1StringView column, const QVariant &key)
    {
        if (m_copy.value(u"SELECT 1 FROM %1 WHERE %2 = ?"_s.arg(table, column), {key}).isValid())
            return;
        m_project.forEachRow(
            u"SELECT * FROM %1 WHERE %2 = ?"_s.arg(table, column), {key},
            [&](const Database::Values &row) { m_copy.execute(u"INSERT INTO %1 VALUES (?, ?)"_s.arg(table), row); });
    }

    Database &m_project;
    Database &m_copy;
    const ShareOptions &m_options;
    std::set<ReviewerId> m_reviewers;
};

} // namespace

Expected<> ProjectFile::share(const QString &path, const ShareOptions &options, const Operation &operation)
{
    if (options.papers.isEmpty())
        return failure(Tr::tr("%1 has no papers to share.").arg(m_database->name()));
    return caught([&] {
        writeBeside(*m_database, path, operation, [&](const QString &partial) {
            Database copy(partial, QDir::toNativeSeparators(path));
            prepareProject(copy);
            m_database->read([&] { copy.write([&] { SharedCopy(*m_database, copy, options).fill(operation); }); });
        });
    });
}

} // namespace caveat
