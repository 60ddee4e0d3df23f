#include "core/appraisal/Team.h"
#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/checklist/ChecklistReader.h"
#include "core/store/PaperMatching.h"
#include "core/store/PaperReading.h"
#include "core/store/ReturnedFile.h"

namespace caveat {
namespace {

/// Of an answer, an appraisal or something private, whose key begins with it even when the record is erased.
ReviewerId ownerIn(const Subject &subject)
{
    return ReviewerId::fromString(subject.key.section(u'/', 0, 0));
}

bool isAnswer(const Head &head)
{
    static const QString kind = subjectOf(Answer()).kind;
    return head.subject.kind == kind;
}

/// Of a document or a result, on which everyone's work may rest.
bool isRemoval(const Head &head)
{
    return head.isErasure()
           && (head.subject.kind == subjectOf(Attachment()).kind || head.subject.kind == subjectOf(Result()).kind);
}

bool holdsWork(Database &file, PaperNumber paper)
{
    static const QString sql = u"SELECT 1 FROM revision WHERE %1 AND paper = ? LIMIT 1"_s.arg(kindIsOneOf(
        {subjectOf(Answer()).kind, subjectOf(Remark()).kind, subjectOf(Verdict()).kind, subjectOf(SavedCheck()).kind}));
    return file.value(sql, {bound(paper)}).isValid();
}

/// As when removing a result takes everyone's answers for it along.
bool erasesAnothersWork(const Head &head)
{
    const bool namesOwner =
        isAnswer(head) || isPrivateKind(head.subject.kind) || head.subject.kind == subjectOf(Appraisal()).kind;
    const ReviewerId owner = ownerIn(head.subject);
    return head.isErasure() && namesOwner && owner != head.author && !isConsensus(owner);
}

/// Takes files into a project, inside the caller's transaction.
class Merger
{
public:
    Merger(Database &project, const ReviewerId &user, const MergeOptions &options)
        : m_project(project),
          m_user(user),
          m_options(options),
          m_matcher(project),
          m_lastPaper{project.value(u"SELECT max(number) FROM paper"_s).toLongLong()},
          m_lastRevision(project.value(u"SELECT max(number) FROM revision"_s).toLongLong())
    {
    }

    void take(Database &file, const Operation &operation)
    {
        m_fileReviewers.clear();
        takeChecklists(file);
        QList<PaperKeys> papers;
        for (const StoredPaper &stored : readListedPapers(file)) {
            if (stored.paper.id.isNull() || numberOf(file, stored.paper.id) == PaperNumber())
                throw Error{Tr::tr("%1 is damaged: one of its papers has no id.").arg(file.name())};
            m_report.removalsLeftOut += stored.paper.shelf == Shelf::Removed ? 1 : 0;
            if (stored.paper.shelf == Shelf::Library || holdsWork(file, numberOf(file, stored.paper.id)))
                papers << keysOf(file, stored.paper);
        }
        const QList<PaperNumber> places = m_matcher.match(papers);
        for (qsizetype i = 0; i < papers.size(); ++i) {
            orThrow(operation.reach(i, papers.size()));
            takePaper(file, numberOf(file, papers.at(i).id), places.at(i));
            m_sources[places.at(i)] << file.name();
        }
    }

    MergeReport finish(const Operation &operation)
    {
        std::map<PaperNumber, QStringList> papers;
        for (const auto &[paper, files] : m_sources)
            papers[m_matcher.survivor(paper)] << files;
        qsizetype done = 0;
        for (const auto &[paper, files] : papers) {
            orThrow(operation.reach(done++, std::ssize(papers)));
            joinResults(m_project, paper);
            // Each file held together alone, but one could still name our revisions so as to hide them.
            const std::optional<QList<Head>> heads = readHeads(m_project, paper);
            if (!heads)
                throw Error{
                    Tr::tr("The history of changes in %1 contradicts this project's.").arg(files.join(", "_L1))};
            ++(paper > m_lastPaper ? m_report.newPapers : m_report.matchedPapers);
            m_report.papersInRemoved += partOf(m_project, paper, Shelf()).shelf == Shelf::Removed ? 1 : 0;
            count(*heads);
        }
        for (auto &[id, contribution] : m_contributions) {
            contribution.reviewer = {
                id, m_project.value(u"SELECT name FROM reviewer WHERE id = ?"_s, {id.toString()}).toString()};
            m_report.contributions << contribution;
        }
        std::ranges::stable_sort(m_report.contributions, {},
                                 [](const auto &each) { return each.reviewer.name.toCaseFolded(); });
        return m_report;
    }

private:
    void takeChecklists(Database &file)
    {
        file.forEachRow(u"SELECT hash, json FROM checklist ORDER BY rowid"_s, {}, [&](const Database::Values &row) {
            const Expected<ChecklistPtr> checklist = readChecklist(row[1].toByteArray(), file.name());
            if (!checklist)
                throw checklist.error();
            if ((*checklist)->hash.text != row[0].toString())
                throw Error{Tr::tr("%1 is damaged: one of its checklists has been changed.").arg(file.name())};
            m_checklists.insert((*checklist)->hash, (*checklist)->id);
            m_project.execute(u"INSERT INTO checklist VALUES (?, ?) ON CONFLICT DO NOTHING"_s,
                              {(*checklist)->hash.text, (*checklist)->json});
        });
    }

    void takePaper(Database &file, PaperNumber there, PaperNumber here)
    {
        copyResultAliases(file, there, m_project, here);
        for (Head &head : soundHeads(file, there)) {
            const std::optional<Record> record = cleanRecord(file, head);
            if (isPrivateKind(head.subject.kind) && !m_options.othersPrivateNotes && ownerIn(head.subject) != m_user) {
                if (record)
                    m_notesLeftOut << head.id;
                m_report.privateNotesLeftOut = static_cast<int>(m_notesLeftOut.size());
                continue;
            }
            // What is in the library is for each project to say.
            if (head.subject.kind == subjectOf(Shelf()).kind)
                continue;
            takeReviewer(file, head.author);
            if (record)
                takeWhatItNeeds(file, *record);
            // With no ancestors it replaces nothing, and loses to any version that keeps the thing.
            const bool removal = isRemoval(head);
            if (removal || erasesAnothersWork(head))
                head.ancestors.clear();
            if (insertHead(m_project, here, head) && removal && here <= m_lastPaper)
                ++m_report.removalsLeftOut;
        }
    }

    void takeWhatItNeeds(Database &file, const Record &record)
    {
        if (const ReviewerId owner = ownerOf(record); !owner.isNull()) {
            takeReviewer(file, owner);
            m_contributions.try_emplace(owner);
        }
        if (const auto *attachment = std::get_if<Attachment>(&record))
            takeDocument(file, *attachment);
        const auto *appraisal = std::get_if<Appraisal>(&record);
        if (appraisal && m_checklists.value(appraisal->version) != appraisal->id.checklist)
            throw Error{Tr::tr("%1 is damaged: it lacks a checklist that it uses.").arg(file.name())};
    }

    void takeReviewer(Database &file, const ReviewerId &reviewer)
    {
        if (m_fileReviewers.insert(reviewer).second)
            copyReviewer(file, m_project, reviewer);
    }

    void takeDocument(Database &file, const Attachment &attachment)
    {
        const DocumentHash &hash = attachment.id.document;
        const QVariant bytes = file.value(u"SELECT bytes FROM document WHERE hash = ?"_s, {hash.text});
        if (!bytes.isValid())
            return;
        if (withHash({.bytes = bytes.toByteArray()}).hash != hash)
            throw Error{
                Tr::tr("%1 is damaged: the document “%2” in it has been changed.").arg(file.name(), attachment.name)};
        if (m_project.value(u"SELECT 1 FROM document WHERE hash = ?"_s, {hash.text}).isValid())
            return;
        ++m_report.changes;
        m_project.execute(u"INSERT INTO document VALUES (?, ?)"_s,
                          {hash.text, m_options.dryRun ? QByteArray("") : bytes.toByteArray()});
    }

    void count(const QList<Head> &heads)
    {
        QHash<Subject, QSet<QByteArray>> versions;
        std::map<ReviewerId, QSet<Subject>> fresh;
        for (const Head &head : heads) {
            const bool isNew = head.number > m_lastRevision;
            m_report.changes += isNew ? 1 : 0;
            if (isAnswer(head) && !head.isErasure()) {
                versions[head.subject] << head.json;
                if (isNew)
                    fresh[ownerIn(head.subject)] << head.subject;
            }
        }
        for (const QSet<QByteArray> &rivals : std::as_const(versions))
            m_report.conflicts += rivals.size() > 1 ? 1 : 0;
        for (const auto &[reviewer, answers] : fresh) {
            m_contributions[reviewer].answers += static_cast<int>(answers.size());
            ++m_contributions[reviewer].papers;
        }
    }

    Database &m_project;
    const ReviewerId m_user;
    const MergeOptions m_options;
    PaperMatcher m_matcher;
    const PaperNumber m_lastPaper;
    const qint64 m_lastRevision;

    QHash<ChecklistHash, ChecklistId> m_checklists;
    std::set<ReviewerId> m_fileReviewers;
    std::map<PaperNumber, QStringList> m_sources;
    std::map<ReviewerId, MergeReport::Contribution> m_contributions;
    QSet<QByteArray> m_notesLeftOut;
    MergeReport m_report;
};

} // namespace

Expected<MergeReport> ProjectFile::merge(const QStringList &paths, const ReviewerId &user, const MergeOptions &options,
                                         const Operation &operation)
{
    MergeReport report;
    const auto takeAll = [&] {
        Merger merger(*m_database, user, options);
        const auto count = static_cast<double>(paths.size());
        double done = 0;
        for (const QString &path : paths) {
            const Operation stage = operation.stage(0, 0.85).stage(done / count, (done + 1) / count);
            ++done;
            orThrow(stage.reach(0, 1));
            // It has nothing to add, and opening it a second way would drop SQLite's locks on it.
            if (!isSameFile(path, m_database->path()))
                merger.take(ReturnedFile(path).database(), stage);
        }
        report = merger.finish(operation.stage(0.85, 1));
        if (!options.dryRun)
            orThrow(operation.commit());
    };
    return caught([&] {
               options.dryRun ? m_database->rehearse(takeAll) : m_database->write(takeAll);
               return report;
           })
        .map_error([](const Error &error) { return Error{Tr::tr("%1 Nothing was merged.").arg(error.message)}; });
}

} // namespace caveat
