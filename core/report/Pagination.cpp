#include "core/report/Typesetting.h"

namespace caveat::report {
namespace {

/// A band taller than this share of a page may be split, rather than leave so much of the page before it empty.
constexpr qreal unsplitShare = 0.2;
/// Neither part of a split band is shorter: about three lines.
constexpr qreal shortestPart = 42 * unitsPerPoint;

qreal heightOf(const Lines &lines)
{
    qreal height = 0;
    for (const Line &line : lines)
        height += line.spaceAbove + line.height;
    return height;
}

class Paginator
{
public:
    explicit Paginator(qreal pageHeight) : m_pageHeight(pageHeight) {}

    /// The room that a band needs if it is to begin on this page, with those that it must stay with.
    qreal needed(const QList<Band> &bands, qsizetype first) const
    {
        qreal room = 0;
        for (qsizetype i = first; i < bands.size(); ++i) {
            const Band &band = bands.at(i);
            const bool splits = band.figures.isEmpty() && band.height() > unsplitShare * m_pageHeight;
            room += band.spaceAbove + (splits ? shortestPart + 2 * band.padding : band.height());
            if (!band.keepWithNext)
                break;
        }
        return room;
    }

    void place(Band band, qreal roomNeeded)
    {
        if (roomNeeded > room() && m_used > 0)
            turnPage(band);
        if (m_pages.last().isEmpty())
            band.spaceAbove = 0;
        while (band.figures.isEmpty() && band.spaceAbove + band.height() > room()) {
            m_pages.last() << band.takeTop(std::min(room() - band.spaceAbove, band.height() - shortestPart));
            turnPage(band);
        }
        add(band);
    }

    const QList<QList<Band>> &pages() const { return m_pages; }

private:
    qreal room() const { return m_pageHeight - m_used; }

    void add(const Band &band)
    {
        m_pages.last() << band;
        m_used += band.spaceAbove + band.height();
    }

    void turnPage(const Band &next)
    {
        m_pages.emplaceBack();
        m_used = 0;
        if (next.header && next.header->height() < unsplitShare * m_pageHeight)
            add(*next.header);
    }

    qreal m_pageHeight;
    qreal m_used = 0;
    QList<QList<Band>> m_pages{QList<Band>()};
};

} // namespace

qreal Band::height() const
{
    qreal tallest = 0;
    for (const Lines &lines : columns)
        tallest = std::max(tallest, heightOf(lines));
    for (const PlacedFigure &placed : figures)
        tallest = std::max(tallest, placed.rect.bottom());
    return tallest + 2 * padding;
}

Band Band::takeTop(qreal room)
{
    Band top = *this;
    for (qsizetype i = 0; i < columns.size(); ++i) {
        Lines &rest = columns[i];
        Lines &taken = top.columns[i] = {};
        while (!rest.isEmpty() && heightOf(taken) + heightOf(rest.first(1)) + 2 * padding <= room)
            taken << rest.takeFirst();
    }
    spaceAbove = 0;
    return top;
}

QList<QList<Band>> paginate(const QList<Band> &bands, qreal pageHeight)
{
    Paginator paginator(pageHeight);
    for (qsizetype i = 0; i < bands.size(); ++i)
        paginator.place(bands.at(i), paginator.needed(bands, i));
    return paginator.pages();
}

} // namespace caveat::report
