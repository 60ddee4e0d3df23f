#include "core/workspace/Workspace.h"

#include "core/base/Background.h"
#include "core/base/Futures.h"
#include "core/checklist/Catalogue.h"
#include "core/workspace/Writer.h"

#include <QSet>

namespace caveat {
namespace {

/// Not so what comes with importing a paper or opening it.
bool isWork(const Record &record)
{
    return !isListed(record) && !std::holds_alternative<Publication>(record)
           && !std::holds_alternative<Reading>(record);
}

} // namespace

class Workspace::EditCommand : public QUndoCommand
{
public:
    EditCommand(Workspace &workspace, Edit step)
        : QUndoCommand(step.description), m_workspace(workspace), m_step(std::move(step))
    {
    }

    void redo() override
    {
        const bool again = !m_undo.isEmpty();
        m_undo = m_workspace.commit(m_step, m_workspace.user());
        m_step.documents.clear();
        if (again)
            emit m_workspace.undoneOrRedone(m_step.changes);
    }

    void undo() override
    {
        m_step.changes = m_workspace.commit({.changes = m_undo}, m_workspace.user());
        emit m_workspace.undoneOrRedone(m_undo);
    }

    int id() const override { return m_step.typedField.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand *command) override
    {
        const Edit &next = static_cast<const EditCommand *>(command)->m_step;
        const auto sameRecord = [](const Change &a, const Change &b) {
            return a.paper == b.paper && subjectOf(a.record) == subjectOf(b.record);
        };
        if (next.typedField != m_step.typedField || !std::ranges::equal(next.changes, m_step.changes, sameRecord))
            return false;
        m_step.changes = next.changes;
        return true;
    }

private:
    Workspace &m_workspace;
    Edit m_step;
    QList<Change> m_undo;
};

Expected<std::unique_ptr<Workspace>> Workspace::open(const QString &path, const Reviewer &user, IfMissing ifMissing)
{
    return ProjectFile::listingOf(path, ifMissing, user.id).and_then([&](Listing &&listing) {
        return open(path, user, std::move(listing));
    });
}

Expected<std::unique_ptr<Workspace>> Workspace::open(const QString &path, const Reviewer &user, Listing listing)
{
    return ProjectFile::open(path, IfMissing::Fail).map([&](std::unique_ptr<ProjectFile> &&file) {
        return std::unique_ptr<Workspace>(new Workspace(path, user, std::move(file), std::move(listing)));
    });
}

Expected<std::unique_ptr<Workspace>> Workspace::openStart(const QString &path, const Reviewer &user)
{
    return ProjectFile::open(path, IfMissing::Fail)
        .and_then([&](const auto &file) { return file->listing(user.id, Extent::Start); })
        .and_then([&](Listing &&listing) { return open(path, user, std::move(listing)); });
}

Workspace::Workspace(QString path, Reviewer user, std::unique_ptr<ProjectFile> file, Listing listing)
    : m_path(std::move(path)),
      m_user(std::move(user)),
      m_file(std::move(file)),
      m_writer(std::make_unique<Writer>(m_path, m_user.id, listing.latest)),
      m_bookmarks(listing.bookmarks)
{
    adopt(std::move(listing));
    m_tidying.setSingleShot(true);
    connect(&m_tidying, &QTimer::timeout, this, [this] {
        if (!hasUnsaved())
            m_papers.dropSurplus();
    });
    connect(m_writer.get(), &Writer::saveStateChanged, this, [this] {
        emit saveStateChanged();
        reloadIfStale();
        m_tidying.start();
    });
    connect(m_writer.get(), &Writer::changedElsewhere, this, [this] {
        m_stale = true;
        ++m_version;
        reloadIfStale();
    });
    connect(m_writer.get(), &Writer::rewritten, this, &Workspace::followRewriting);
}

Workspace::~Workspace() = default;

void Workspace::adopt(Listing listing)
{
    for (const PaperId &inUse : m_papers.adopt(std::move(listing.papers)))
        paper(inUse);
    m_startListedAt = listing.isComplete ? std::nullopt : std::optional(listing.latest);
    m_reviewers = listing.reviewers;
    m_checklists = listing.checklists;
    m_checklistsInOrder = listing.checklistsInOrder;
    m_reviewQuestion = listing.reviewQuestion;
}

void Workspace::complete(Listing whole)
{
    const std::optional<Milestone> start = std::exchange(m_startListedAt, {});
    if (!start)
        return;
    m_papers.complete(std::move(whole.papers));
    emit reloaded();
    // The writer reports only what is newer than the start.
    m_stale = m_stale || whole.latest.number < start->number;
    reloadIfStale();
}

void Workspace::reloadIfStale()
{
    // Until our own changes are in the file, reading it again would drop them from memory.
    if (!m_stale || hasUnsaved() || m_isReloading)
        return;
    // Or a stream of edits could put it off for ever.
    if (std::exchange(m_wasOvertaken, false))
        return reload(ProjectFile::listingOf(m_path, IfMissing::Fail, m_user.id));
    m_isReloading = true;
    takeWhenDone(inBackground(ProjectFile::listingOf, m_path, IfMissing::Fail, m_user.id), this,
                 [this, version = m_version](Expected<Listing> listing) {
                     m_isReloading = false;
                     if (version == m_version && !hasUnsaved())
                         return reload(std::move(listing));
                     m_wasOvertaken = m_stale;
                     reloadIfStale();
                 });
}

void Workspace::reload(Expected<Listing> listing)
{
    // Opened anew, in case the file was not changed but replaced.
    Expected<std::unique_ptr<ProjectFile>> file =
        listing.and_then([this](const Listing &) { return ProjectFile::open(m_path, IfMissing::Fail); });
    if (!file) {
        emit readFailed(file.error().message);
        return;
    }
    m_stale = false;
    m_file = std::move(*file);
    adopt(std::move(*listing));
    emit reloaded();
}

void Workspace::followRewriting(const std::shared_ptr<Expected<Listing>> &listing)
{
    m_undoStack.clear();
    m_stale = true;
    const bool isCurrent = m_version++ == m_rewritingFrom;
    // At once, since whoever asked for it goes on to show the outcome.
    if (!hasUnsaved())
        reload(isCurrent ? std::move(*listing) : ProjectFile::listingOf(m_path, IfMissing::Fail, m_user.id));
}

void Workspace::store(const Batch &batch)
{
    ++m_version;
    m_writer->enqueue(batch);
}

void Workspace::setUser(const Reviewer &user)
{
    m_user = user;
    const auto stored = std::ranges::find(m_reviewers, user.id, &Reviewer::id);
    if (stored != m_reviewers.end() && *stored != user) {
        *stored = user;
        store({.reviewers = {user}});
    }
    emit projectChanged();
}

QList<Reviewer> Workspace::reviewers() const
{
    QList<Reviewer> others = m_reviewers;
    others.removeIf([this](const Reviewer &stored) { return stored.id == m_user.id; });
    return QList{m_user} + others;
}

Reviewer Workspace::reviewer(const ReviewerId &id) const
{
    const QList<Reviewer> all = reviewers();
    const auto found = std::ranges::find(all, id, &Reviewer::id);
    return found == all.end() ? Reviewer{id} : *found;
}

ReviewId Workspace::review(const PaperId &id) const
{
    const int latest = listed(id).latestRound();
    const auto earlier = m_earlierRounds.find(id);
    return {m_user.id, earlier == m_earlierRounds.end() ? latest : std::min(earlier->second, latest)};
}

void Workspace::turnToRound(const PaperId &id, int round)
{
    const ReviewId before = review(id);
    if (round < listed(id).latestRound())
        m_earlierRounds[id] = std::max(round, 1);
    else
        m_earlierRounds.erase(id);
    if (review(id) != before)
        emit reloaded();
}

bool Workspace::showsEarlierRound(const PaperId &id) const
{
    return m_earlierRounds.contains(id) && review(id).round < listed(id).latestRound();
}

QList<PaperId> Workspace::papers(Shelf shelf) const
{
    QList<PaperId> shelved = m_papers.order();
    shelved.removeIf([&](const PaperId &id) { return listed(id).shelf != shelf; });
    return shelved;
}

const Paper &Workspace::listed(const PaperId &id) const
{
    return m_papers.paper(id);
}

const Paper &Workspace::paper(const PaperId &id)
{
    if (const Expected<> loaded = load(id); !loaded)
        emit readFailed(loaded.error().message);
    return listed(id);
}

bool Workspace::isLoaded(const PaperId &id) const
{
    return m_papers.isWhole(id);
}

Expected<> Workspace::load(const PaperId &id)
{
    Expected<> loaded = m_papers.load(id, *m_file);
    if (m_papers.hasSurplus())
        m_tidying.start();
    return loaded;
}

QFuture<Expected<SourceFile>> Workspace::document(const Attachment &attachment)
{
    return m_writer->document(attachment.id.document).then([attachment](const Expected<QByteArray> &read) {
        return read.map([&](const QByteArray &bytes) {
            return SourceFile{attachment.name, attachment.format, bytes, attachment.id.document};
        });
    });
}

QList<ChecklistPtr> Workspace::checklists() const
{
    QList<ChecklistPtr> offered = builtInChecklists();
    for (const ChecklistPtr &copy : m_checklistsInOrder) {
        const qsizetype known = offered.indexOf(findChecklist(offered, copy->id));
        if (known < 0)
            offered << copy;
        else if (known >= builtInChecklists().size() && offered.at(known)->version < copy->version)
            offered[known] = copy;
    }
    return offered;
}

Expected<> Workspace::addChecklist(const ChecklistPtr &checklist)
{
    if (const ChecklistPtr known = findChecklist(checklists(), checklist->id)) {
        if (known->hash == checklist->hash)
            return {};
        if (builtInChecklists().contains(known))
            return failure(
                tr("The id “%1” belongs to one of Caveat's own checklists. Give yours another “id” and “name”.")
                    .arg(checklist->id.text));
        if (known->version >= checklist->version)
            return failure(
                tr("The project already has version %1 of “%2”, with other wording. Raise the “version” of yours.")
                    .arg(QString::number(known->version), checklist->id.text));
    }
    Batch batch;
    keep({checklist}, batch);
    store(batch);
    emit projectChanged();
    return {};
}

void Workspace::keep(const QList<ChecklistPtr> &used, Batch &batch)
{
    for (const ChecklistPtr &checklist : used) {
        if (m_checklists.contains(checklist->hash))
            continue;
        m_checklists.insert(checklist->hash, checklist);
        m_checklistsInOrder << checklist;
        batch.checklists << checklist;
    }
}

void Workspace::setReviewQuestion(const QString &question)
{
    if (std::exchange(m_reviewQuestion, question) == question)
        return;
    store({.reviewQuestion = question});
    emit projectChanged();
}

Bookmark Workspace::bookmark(const PaperId &id) const
{
    const auto found = std::ranges::find(m_bookmarks, id, &Bookmark::paper);
    return found == m_bookmarks.end() ? Bookmark{id} : *found;
}

PaperId Workspace::lastPaper() const
{
    const PaperId last = m_bookmarks.value(m_bookmarks.size() - 1).paper;
    return listed(last).shelf == Shelf::Library ? last : PaperId();
}

void Workspace::setBookmark(const Bookmark &bookmark)
{
    if (m_bookmarks.endsWith(bookmark))
        return;
    m_bookmarks.removeIf([&](const Bookmark &earlier) { return earlier.paper == bookmark.paper; });
    m_bookmarks << bookmark;
    m_writer->setBookmark(bookmark);
}

void Workspace::edit(Edit step)
{
    step.changes.removeIf([this](const Change &change) {
        const Paper &current = isListed(change.record) ? listed(change.paper) : paper(change.paper);
        const auto *answer = std::get_if<Answer>(&change.record);
        const bool settlesConflict = answer && current.conflicts.contains(answer->id);
        return !settlesConflict && currentState(current, change.record) == change;
    });
    const auto altersEarlierRound = [this](const Change &change) {
        return showsEarlierRound(change.paper) && !isListed(change.record);
    };
    if (std::ranges::any_of(std::as_const(step.changes), altersEarlierRound)) {
        emit editRefused(tr("An earlier round is kept as it was. Turn to the latest round to make changes."));
        // So that a field shows again what is stored.
        QMetaObject::invokeMethod(this, &Workspace::reloaded, Qt::QueuedConnection);
    } else if (!step.changes.isEmpty()) {
        m_undoStack.push(new EditCommand(*this, std::move(step)));
    }
}

void Workspace::edit(const QString &description, const PaperId &id, const Record &record, const QString &typedField)
{
    edit({.description = description, .changes = {{id, record}}, .typedField = typedField});
}

void Workspace::erase(const QString &description, const PaperId &id, const Record &record)
{
    edit({description, {{id, record, true}}});
}

void Workspace::record(const Edit &step, const Reviewer &author)
{
    commit(step, author);
}

QList<Change> Workspace::commit(const Edit &step, const Reviewer &author)
{
    // The author goes with every batch: it is one row, and holds even if the file was replaced meanwhile.
    Batch batch{.reviewers = {author}, .documents = step.documents};
    if (std::ranges::count(std::as_const(m_reviewers), author.id, &Reviewer::id) == 0)
        m_reviewers << author;
    keep(step.checklists, batch);

    QList<Change> undo;
    QSet<PaperId> made;
    batch.revisions.reserve(step.changes.size());
    for (const Change &change : step.changes) {
        if (!m_papers.contains(change.paper)) {
            made << change.paper;
            undo.prepend({change.paper, Shelf::Removed});
        } else if (!isListed(change.record) && !isLoaded(change.paper)) {
            paper(change.paper);
        }
        StoredPaper &stored = m_papers.stored(change.paper);
        if (isWork(change.record))
            m_papers.keep(change.paper);
        batch.revisions << stored.revise(change, author.id);
        Change reverse = applyChange(stored.paper, change);
        if (!made.contains(change.paper))
            undo.prepend(std::move(reverse));
    }
    store(batch);
    if (!step.changes.isEmpty())
        emit changed(step.changes);
    emit saveStateChanged();
    return undo;
}

bool Workspace::hasUnsaved() const
{
    return m_writer->hasUnsaved();
}

std::optional<Error> Workspace::saveError() const
{
    return m_writer->error();
}

Expected<> Workspace::flush()
{
    return m_writer->flush();
}

QFuture<Expected<>> Workspace::saveCopy(const QString &copyPath, const Operation &operation)
{
    // The file may have been overwritten with a version that lacks these.
    return m_writer->saveCopy(copyPath, {.checklists = m_checklistsInOrder}, operation);
}

QFuture<Expected<QList<PaperId>>> Workspace::erasePapers(const QList<PaperId> &ids, const Operation &operation)
{
    m_rewritingFrom = m_version;
    return m_writer->erasePapers(ids, operation);
}

QFuture<Expected<>> Workspace::share(const QString &copyPath, const ShareOptions &options, const Operation &operation)
{
    return m_writer->share(copyPath, options, operation);
}

QFuture<Expected<MergeReport>> Workspace::merge(const QStringList &paths, const MergeOptions &options,
                                                const Operation &operation)
{
    m_rewritingFrom = m_version;
    return m_writer->merge(paths, m_user.id, options, operation);
}

} // namespace caveat
