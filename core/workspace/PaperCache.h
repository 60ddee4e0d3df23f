#pragma once

#include "core/store/ProjectFile.h"

#include <deque>
#include <unordered_map>

namespace caveat {

/// The papers of the open project in memory: what the list shows of each, and the whole of those in use.
/// A reference to a paper stays valid for as long as the cache does.
class PaperCache
{
public:
    PaperCache() = default;
    Q_DISABLE_COPY_MOVE(PaperCache)

    /// In the order imported.
    const QList<PaperId> &order() const { return m_order; }
    bool contains(const PaperId &id) const { return m_entries.contains(id); }
    /// An unknown id gives a blank paper.
    const Paper &paper(const PaperId &id) const;
    bool isWhole(const PaperId &id) const;
    /// Since it was listed.
    bool isChanged(const PaperId &id) const;

    /// Replaces every paper with its listing. Gives those kept and those used last, which the caller should read again.
    QList<PaperId> adopt(QList<StoredPaper> listed);
    /// Adds those that it lacks, in their places. Only once.
    void complete(QList<StoredPaper> listed);
    /// Reads the paper unless it is whole, and counts it as the last one used.
    Expected<> load(const PaperId &id, ProjectFile &file);
    /// To be changed. An unknown id makes a new paper.
    StoredPaper &stored(const PaperId &id);
    /// Once whole it stays so, and shows the user's work even if the file is replaced by an older one.
    void keep(const PaperId &id);

    bool hasSurplus() const;
    /// Goes back to the listing of all but the last few used. Every change must be in the file.
    void dropSurplus();

private:
    struct Entry
    {
        StoredPaper *stored = nullptr;
        bool isWhole = false;
        bool isChanged = false;
        bool isKept = false;
    };

    static size_t hashOf(const PaperId &id) { return qHash(id); }

    /// Makes a blank paper for an unknown id.
    Entry &entry(const PaperId &id);

    std::deque<StoredPaper> m_papers;
    QList<StoredPaper> m_completion; ///< kept as it came, since moving thousands of papers would slow the launch
    std::unordered_map<PaperId, Entry, decltype(&hashOf)> m_entries{0, hashOf};
    QList<PaperId> m_order;
    QList<PaperId> m_used; ///< the latest last
};

} // namespace caveat
