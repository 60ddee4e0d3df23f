#include "ui/reader/TileCache.h"

#include <algorithm>

namespace caveat {

namespace {

constexpr QSize tileSize(1536, 768);
constexpr qsizetype tileBudget = qsizetype(48) << 20;

qsizetype bytesOf(const Tile &tile)
{
    return qsizetype(4) * tile.area.width() * tile.area.height();
}

} // namespace

QList<Tile> tilesCovering(int pageIndex, QSize pageSize, QRect area)
{
    const QRect page({}, pageSize);
    area &= page;
    QList<Tile> tiles;
    if (area.isEmpty())
        return tiles;
    for (int y = area.top() - area.top() % tileSize.height(); y <= area.bottom(); y += tileSize.height()) {
        for (int x = area.left() - area.left() % tileSize.width(); x <= area.right(); x += tileSize.width())
            tiles << Tile{pageIndex, pageSize, QRect({x, y}, tileSize) & page};
    }
    return tiles;
}

void TileCache::want(const QList<Tile> &visible, const QList<Tile> &nearby)
{
    m_wanted = visible;
    m_visibleCount = visible.size();
    qsizetype bytes = 0;
    for (const Tile &tile : visible)
        bytes += bytesOf(tile);
    for (const Tile &tile : nearby) {
        if (isWanted(tile))
            continue;
        bytes += bytesOf(tile);
        if (bytes > tileBudget)
            break;
        m_wanted << tile;
    }
}

std::optional<Tile> TileCache::firstMissing() const
{
    const auto missing = std::ranges::find_if(m_wanted, [this](const Tile &tile) { return !find(tile); });
    return missing == m_wanted.end() ? std::nullopt : std::optional(*missing);
}

bool TileCache::hasAllVisible() const
{
    return std::all_of(m_wanted.begin(), m_wanted.begin() + m_visibleCount,
                       [this](const Tile &tile) { return find(tile) != nullptr; });
}

void TileCache::add(Entry entry)
{
    m_entries << std::move(entry);
    // Stand-ins may go over the budget until the screen is complete, or it would flash white.
    const qsizetype allowed = hasAllVisible() ? tileBudget : tileBudget * 3 / 2;
    qsizetype bytes = 0;
    for (const Entry &kept : std::as_const(m_entries))
        bytes += bytesOf(kept.tile);
    for (auto oldest = m_entries.begin(); bytes > allowed && oldest != m_entries.end();) {
        if (isWanted(oldest->tile)) {
            ++oldest;
        } else {
            bytes -= bytesOf(oldest->tile);
            oldest = m_entries.erase(oldest);
        }
    }
}

const TileCache::Entry *TileCache::find(const Tile &tile) const
{
    const auto found = std::ranges::find(m_entries, tile, &Entry::tile);
    return found == m_entries.end() ? nullptr : &*found;
}

} // namespace caveat
