#include "core/workspace/PaperCache.h"

namespace caveat {
namespace {

constexpr qsizetype papersHeld = 4;

} // namespace

const Paper &PaperCache::paper(const PaperId &id) const
{
    static const Paper blank;
    const auto found = m_entries.find(id);
    return found == m_entries.end() ? blank : found->second.stored->paper;
}

bool PaperCache::isWhole(const PaperId &id) const
{
    const auto found = m_entries.find(id);
    return found != m_entries.end() && found->second.isWhole;
}

bool PaperCache::isChanged(const PaperId &id) const
{
    const auto found = m_entries.find(id);
    return found != m_entries.end() && found->second.isChanged;
}

QList<PaperId> PaperCache::adopt(QList<StoredPaper> listed)
{
    // A paper can be erased, or get another id in a merge. It is then in no library.
    for (const PaperId &id : std::exchange(m_order, {}))
        *entry(id).stored = {{.id = id, .shelf = Shelf::Removed}};
    m_entries.reserve(listed.size());
    QList<PaperId> kept;
    for (StoredPaper &stored : listed) {
        m_order << stored.paper.id;
        Entry &held = entry(stored.paper.id);
        *held.stored = std::move(stored);
        held.isWhole = false;
        held.isChanged = false;
        if (held.isKept)
            kept << m_order.constLast();
    }
    m_used.remove(0, std::max<qsizetype>(m_used.size() - papersHeld, 0));
    return kept + m_used;
}

void PaperCache::complete(QList<StoredPaper> listed)
{
    QList<PaperId> unlisted = std::exchange(m_order, {});
    m_completion = std::move(listed);
    m_entries.reserve(m_completion.size());
    for (StoredPaper &stored : m_completion) {
        m_order << stored.paper.id;
        if (!m_entries.try_emplace(stored.paper.id, Entry{&stored}).second)
            unlisted.removeOne(stored.paper.id);
    }
    m_order << unlisted;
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
    Entry &held = found->second;
    if (held.isWhole)
        return {};
    // Its listing may have changes that are not in the file yet.
    return file.paper(id).map([&](StoredPaper &&read) {
        held.stored->setUnlisted(std::move(read));
        held.isWhole = true;
    });
}

PaperCache::Entry &PaperCache::entry(const PaperId &id)
{
    Entry &held = m_entries[id];
    if (!held.stored)
        held.stored = &m_papers.emplace_back(StoredPaper{Paper{id}});
    return held;
}

StoredPaper &PaperCache::stored(const PaperId &id)
{
    if (!contains(id)) {
        entry(id).isWhole = true;
        m_order << id;
    }
    entry(id).isChanged = true;
    return *entry(id).stored;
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
        if (Entry &held = m_entries.at(m_used.takeFirst()); !held.isKept) {
            held.stored->setUnlisted({});
            held.isWhole = false;
        }
    }
}

} // namespace caveat
