#pragma once

#include "core/document/Pages.h"

namespace caveat {

/// The tiles that cover `area` of a page. However large the page is, each is small.
QList<Tile> tilesCovering(int pageIndex, QSize pageSize, QRect area);

/// Rendered tiles, within a fixed budget of memory.
class TileCache
{
public:
    struct Entry
    {
        Tile tile;
        Expected<QImage> image;
    };

    /// Those on screen, whatever they cost, and then as many of those nearby as the budget allows.
    void want(const QList<Tile> &visible, const QList<Tile> &nearby);
    bool isWanted(const Tile &tile) const { return m_wanted.contains(tile); }
    std::optional<Tile> firstMissing() const;
    bool hasAllVisible() const;

    void add(Entry entry);
    const Entry *find(const Tile &tile) const;
    /// Oldest first. Tiles of an earlier zoom stand in until the new ones come.
    const QList<Entry> &entries() const { return m_entries; }

private:
    QList<Entry> m_entries;
    QList<Tile> m_wanted;
    qsizetype m_visibleCount = 0; ///< at the front of `m_wanted`
};

} // namespace caveat
