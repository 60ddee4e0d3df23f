#include "core/workspace/PaperCache.h"

namespace caveat {
namespace {

constexpr qsizetype papersHeld = 4;

} // namespace

const Paper &PaperCache::paper(const PaperId &id) const
{
    static const Paper blank;
    const auto found = m_entries.find(id);
    return found == m_entries.end() ? blank : found->second.stored.paper;
}

bool PaperCache::isWhole(const PaperId &id) const
{
    const auto found = m_entries.find(id);
    return found != m_entries.end() && found->second.isWhole;
}

QList<PaperId> PaperCache::adopt(QList<StoredPaper> listed)
{
    // A paper can be erased, or get another id in a merge. It is then in no library.
    for (const PaperId &id : std::exchange(m_order, {}))
        m_entries[id].stored = {{.id = id, .shelf = Shelf::Removed}};
    m_entries.reserve(listed.size());
    for (StoredPaper &stored : listed) {
        m_order << stored.paper.id;
        Entry &entry = m_entries[stored.paper.id];
        entry.stored = std::move(stored);
        entry.isWhole = false;
    }
    m_used.remove(0, std::max<qsizetype>(m_used.size() - papersHeld, 0));
    return m_used;
}

Expected<> PaperCache::load(const PaperId &id, ProjectFile &file)
{
    const auto found = m_entries.find(id);
    if (found == m_entries.end())
        return {};
    if (!m_used.endsWith(id)) {
        m_used.removeOne(id);
        m_used << id;
    }
    Entry &entry = found->second;
    if (entry.isWhole)
        return {};
    // Its listing may have changes that are not in the file yet.
    return file.paper(id).map([&](StoredPaper &&read) {
        entry.stored.setUnlisted(std::move(read));
        entry.isWhole = true;
    });
}

StoredPaper &PaperCache::stored(const PaperId &id)
{
    const auto [place, isNew] = m_entries.try_emplace(id);
    if (isNew) {
        place->second.stored.paper.id = id;
        place->second.isWhole = true;
        m_order << id;
    }
    return place->second.stored;
}

void PaperCache::keep(const PaperId &id)
{
    m_entries.at(id).isKept = true;
}

bool PaperCache::hasSurplus() const
{
    return m_used.size() > papersHeld;
}

void PaperCache::dropSurplus()
{
    while (hasSurplus()) {
        if (Entry &entry = m_entries.at(m_used.takeFirst()); !entry.isKept) {
            entry.stored.setUnlisted({});
            entry.isWhole = false;
        }
    }
}

} // namespace caveat
