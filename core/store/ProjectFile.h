#pragma once

#include "core/appraisal/Summary.h"
#include "core/base/Operation.h"
#include "core/store/Database.h"
#include "core/store/RecordCodec.h"
#include "core/store/Teamwork.h"

namespace caveat {

/// A change as it is stored, for good. Its parents are the revisions that it replaces.
struct Revision
{
    RevisionId id;
    QList<RevisionId> parents;
    ReviewerId author;
    Change change;
    bool ofPrivateNote = false; ///< which is stored apart from the rest of its answer
};

/// Where a reviewer stopped in a paper. No item means its overview.
struct Bookmark
{
    PaperId paper;
    ChecklistId checklist;
    ItemId item;
    ResultId result;

    bool operator==(const Bookmark &) const = default;
};

/// What one edit writes, all or nothing.
struct Batch
{
    QList<Reviewer> reviewers;
    QList<ChecklistPtr> checklists;
    QList<SourceFile> documents;
    QList<Revision> revisions;
    std::optional<QString> reviewQuestion;
};

struct StoredPaper
{
    Paper paper;
    /// The revisions that nothing has replaced. More than one for a subject is a conflict.
    /// Not a QHash, which takes kilobytes for a paper's first entry.
    std::map<Subject, QList<RevisionId>> heads;

    /// The revisions that store a change, which become the heads. `paper` is as it was before, and is left so.
    QList<Revision> revise(const Change &change, const ReviewerId &author);
    /// Keeps what a listing holds, and takes the rest from `other`.
    void setUnlisted(StoredPaper other);
};

/// How far a file's history has come.
struct Milestone
{
    qint64 number = 0; ///< rises by one with each revision, whoever writes it
    RevisionId revision;
};

/// What is read on opening. Each paper has its citation, shelf, attachments and tags only, so that a large
/// project opens as fast as its list can be shown.
struct Listing
{
    QList<StoredPaper> papers; ///< in the order imported
    QList<Reviewer> reviewers;
    ChecklistCopies checklists;
    QList<ChecklistPtr> checklistsInOrder;
    QString reviewQuestion;
    QList<Bookmark> bookmarks; ///< the latest last
    Milestone latest;
    bool isComplete = true;
};

/// The start of a library is enough papers to fill a window, and the one that the reviewer worked on last.
enum class Extent { Whole, Start };

enum class IfMissing { Fail, Create };

/// A `.caveat` file, for use on one thread.
class ProjectFile
{
public:
    static Expected<std::unique_ptr<ProjectFile>> open(const QString &path, IfMissing ifMissing,
                                                       std::chrono::milliseconds patience = usualPatience);
    ~ProjectFile();
    Q_DISABLE_COPY_MOVE(ProjectFile)

    /// Opens the file for as long as it takes, so any thread may call this.
    static Expected<Listing> listingOf(const QString &path, IfMissing ifMissing, const ReviewerId &bookmarksOf);

    Expected<Listing> listing(const ReviewerId &bookmarksOf, Extent extent = Extent::Whole);
    Expected<StoredPaper> paper(const PaperId &id);
    Expected<QByteArray> document(const DocumentHash &hash);
    /// Every revision of one record, the oldest first. An erasure is given as `like`, erased.
    Expected<QList<Revision>> history(const PaperId &paper, const Record &like);
    Expected<Milestone> latest();
    /// False of an older version of the file, and of one that has gone another way since.
    Expected<bool> hasPassed(const Milestone &milestone);
    /// The ids that these papers have had, the present ones included. A merge can give a paper another.
    Expected<QList<PaperId>> everyIdOf(const QList<PaperId> &papers);

    Expected<> write(const QList<Batch> &batches);
    Expected<> write(const ReviewerId &reviewer, const Bookmark &bookmark);
    /// A copy of the file that also holds the batches which could not be written to it.
    Expected<> saveCopy(const QString &path, const QList<Batch> &unsaved, const Operation &operation = {});

    /// Leaves nothing of them in the file.
    Expected<> erasePapers(const QList<PaperId> &papers, const Operation &operation = {});

    /// Writes a new project that holds the current state of some papers.
    Expected<> share(const QString &path, const ShareOptions &options, const Operation &operation = {});
    /// Takes in all of the files, or none. They are never written to.
    Expected<MergeReport> merge(const QStringList &paths, const ReviewerId &user, const MergeOptions &options,
                                const Operation &operation = {});

private:
    explicit ProjectFile(std::unique_ptr<Database> database);

    std::unique_ptr<Database> m_database;
};

} // namespace caveat
