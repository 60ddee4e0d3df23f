#pragma once

#include "core/workspace/PaperCache.h"

#include <QFuture>
#include <QTimer>
#include <QUndoStack>

namespace caveat {

class Writer;

/// One step of the undo history.
struct Edit
{
    QString description; ///< completes "Undo ...", as in "answer"
    QList<Change> changes;
    /// Stored along with the changes that refer to them.
    QList<ChecklistPtr> checklists;
    QList<SourceFile> documents;
    /// Names the field being typed in. Successive edits of one field of one record are undone together.
    QString typedField;
};

/// The open project. Every edit shows in memory at once and is committed by the writer thread.
class Workspace : public QObject
{
    Q_OBJECT

public:
    static Expected<std::unique_ptr<Workspace>> open(const QString &path, const Reviewer &user, IfMissing ifMissing);
    /// With a listing that another thread has read.
    static Expected<std::unique_ptr<Workspace>> open(const QString &path, const Reviewer &user, Listing listing);
    /// With the start of its listing.
    static Expected<std::unique_ptr<Workspace>> openStart(const QString &path, const Reviewer &user);
    ~Workspace() override;

    const QString &path() const { return m_path; }
    /// False if it was opened with the start of its listing. It may then be shown, but the user must not act on it.
    bool isComplete() const { return !m_startListedAt; }
    /// Takes the rest from a whole listing, and emits `reloaded`.
    void complete(Listing whole);

    /// Whose work edits are.
    const Reviewer &user() const { return m_user; }
    void setUser(const Reviewer &user);
    /// Everyone with work in the project, and the user.
    QList<Reviewer> reviewers() const;
    Reviewer reviewer(const ReviewerId &id) const;
    /// The user's review of the paper's latest round, or of the earlier one that they have turned to.
    ReviewId review(const PaperId &id) const;
    /// Emits `reloaded` if it is another. While it is an earlier one, the paper's appraisals cannot be edited.
    void turnToRound(const PaperId &id, int round);
    bool showsEarlierRound(const PaperId &id) const;

    /// In the order imported.
    QList<PaperId> papers(Shelf shelf = Shelf::Library) const;
    /// Only its citation, shelf, attachments and tags are sure to be there. Never reads the file.
    const Paper &listed(const PaperId &id) const;
    /// The whole paper, read if need be. The reference stays valid and follows edits, but once other papers have
    /// been used and the event loop has run, it may be only as `listed` gives it. An unknown id gives a blank paper.
    const Paper &paper(const PaperId &id);
    /// Whether `listed` gives the whole paper.
    bool isLoaded(const PaperId &id) const;
    /// Whether what `listed` gives may be ahead of the file.
    bool isChanged(const PaperId &id) const { return m_papers.isChanged(id); }
    /// For callers that must not go on with a paper that could not be read.
    Expected<> load(const PaperId &id);
    QFuture<Expected<SourceFile>> document(const Attachment &attachment);

    /// Every version that the project holds.
    const ChecklistCopies &checklistCopies() const { return m_checklists; }
    /// What a new appraisal can use: ours, and the latest version of each of the project's own.
    QList<ChecklistPtr> checklists() const;
    /// Adds a user's checklist to the project. Refused if its id or version would pass for another.
    Expected<> addChecklist(const ChecklistPtr &checklist);

    const QString &reviewQuestion() const { return m_reviewQuestion; }
    void setReviewQuestion(const QString &question);

    Bookmark bookmark(const PaperId &id) const;
    /// The paper that the user last worked on, or null.
    PaperId lastPaper() const;
    void setBookmark(const Bookmark &bookmark);

    /// Does nothing if it would change nothing. Undoing the edit that made a paper removes it but leaves it whole.
    void edit(Edit step);
    void edit(const QString &description, const PaperId &id, const Record &record, const QString &typedField = {});
    void erase(const QString &description, const PaperId &id, const Record &record);
    /// Stores changes that are not the user's to undo, such as which documents they have read.
    void record(const Edit &step, const Reviewer &author);
    QUndoStack &undoStack() { return m_undoStack; }

    bool hasUnsaved() const;
    std::optional<Error> saveError() const;
    /// Waits until everything is committed.
    Expected<> flush();
    /// The copy includes changes that could not be saved.
    QFuture<Expected<>> saveCopy(const QString &copyPath, const Operation &operation = {});

    /// Leaves nothing of the papers in the file. As after a merge, the undo history is cleared and `reloaded` follows.
    /// Gives every id that they have had, by which backups know them.
    QFuture<Expected<QList<PaperId>>> erasePapers(const QList<PaperId> &ids, const Operation &operation = {});

    /// Writes a project for a colleague.
    QFuture<Expected<>> share(const QString &copyPath, const ShareOptions &options, const Operation &operation = {});
    /// Takes in colleagues' files. It cannot be undone, so the undo history is cleared; `reloaded` follows.
    QFuture<Expected<MergeReport>> merge(const QStringList &paths, const MergeOptions &options,
                                         const Operation &operation = {});
    /// Whether the user has chosen, since opening the project, to see others' answers on a paper. See `mayLook`.
    bool hasChosenToLook(const PaperId &id) const { return m_lookedAt.contains(id); }
    void chooseToLook(const PaperId &id) { m_lookedAt.insert(id); }

signals:
    /// Once for each edit, undo or redo, after all of its changes are in memory.
    void changed(const QList<caveat::Change> &changes);
    /// Follows `changed` when the user stepped through the history, so that the window can show where.
    void undoneOrRedone(const QList<caveat::Change> &changes);
    /// A merge or another process has changed the project, and anything may differ.
    void reloaded();
    /// The user's name, the review question or the list of checklists.
    void projectChanged();
    void saveStateChanged();
    void readFailed(const QString &message);
    void editRefused(const QString &message);

private:
    class EditCommand;

    Workspace(QString path, Reviewer user, std::unique_ptr<ProjectFile> file, Listing listing);
    void adopt(Listing listing);
    void reloadIfStale();
    void reload(Expected<Listing> listing);
    void followRewriting(const std::shared_ptr<Expected<Listing>> &listing);
    void store(const Batch &batch);
    void keep(const QList<ChecklistPtr> &used, Batch &batch);
    /// Returns the changes that undo it.
    QList<Change> commit(const Edit &step, const Reviewer &author);

    QString m_path;
    Reviewer m_user;
    std::unique_ptr<ProjectFile> m_file; ///< only read
    std::unique_ptr<Writer> m_writer;
    QUndoStack m_undoStack;
    std::optional<Milestone> m_startListedAt;
    bool m_stale = false;
    bool m_isReloading = false;
    bool m_wasOvertaken = false; ///< the last listing read in the background, by a change
    int m_version = 0;           ///< rises with each change, here or elsewhere, that a listing being read may lack
    int m_rewritingFrom = 0;     ///< the version when a merge or an erasure was last asked for
    std::set<PaperId> m_lookedAt;

    PaperCache m_papers;
    QTimer m_tidying;
    QList<Reviewer> m_reviewers;
    ChecklistCopies m_checklists;
    QList<ChecklistPtr> m_checklistsInOrder;
    QString m_reviewQuestion;
    QList<Bookmark> m_bookmarks;
    std::map<PaperId, int> m_earlierRounds;
};

} // namespace caveat
