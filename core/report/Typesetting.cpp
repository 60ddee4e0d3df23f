#include "core/report/Typesetting.h"

#include "core/base/Literals.h"
#include "core/report/Style.h"

namespace caveat::report {
namespace {

constexpr int bodySize = 93;
constexpr int smallSize = 82;
constexpr qreal leading = 1.38;
constexpr qreal paragraphGap = 28;
constexpr qreal blockGap = 90;
constexpr qreal cellInset = 40;
constexpr qreal quoteIndent = 80;
constexpr qreal listIndent = 200;
const QColor hairline(0xd5, 0xd9, 0xdf);

/// Where text goes across the page.
struct Span
{
    qreal x = 0;
    qreal width = 0;

    Span inset(qreal left, qreal right = 0) const { return {x + left, width - left - right}; }
};

std::shared_ptr<QTextLayout> styledLayout(const Text &text, int size)
{
    QString joined;
    QList<QTextLayout::FormatRange> formats;
    for (const Run &run : text) {
        const QString words = QString(run.text).remove(u'\r').replace(u'\n', QChar::LineSeparator).replace(u'\t', u' ');
        QTextCharFormat format;
        format.setForeground(colorOf(run.ink));
        format.setFontWeight(run.bold ? QFont::Bold : QFont::Normal);
        format.setFontItalic(run.italic);
        formats.append({static_cast<int>(joined.size()), static_cast<int>(words.size()), format});
        joined += words;
    }
    QFont font = paperFont(size);
    // Any spacing turns ligatures off, which would hide words such as "flag" from a search of the PDF.
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.02);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);

    auto layout = std::make_shared<QTextLayout>(joined, font);
    layout->setTextOption(option);
    layout->setFormats(formats);
    layout->setCacheEnabled(true);
    return layout;
}

Lines linesOf(const Text &text, int size, Span span)
{
    const auto layout = styledLayout(text, size);
    Lines lines;
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(span.width);
        lines.append({.paragraph = layout, .index = line.lineNumber(), .x = span.x, .height = size * leading});
    }
    layout->endLayout();
    return lines;
}

Lines linesOf(const Passage &passage, Span span, int quoteSize)
{
    if (const auto *paragraph = std::get_if<Paragraph>(&passage))
        return linesOf(paragraph->text, std::array{bodySize, smallSize, 110}.at(static_cast<size_t>(paragraph->size)),
                       span);
    Lines lines = linesOf(textOf(std::get<Quotation>(passage)), quoteSize, span.inset(quoteIndent));
    for (Line &line : lines)
        line.quoted = true;
    return lines;
}

Lines linesOf(const Prose &prose, Span span, qreal gap = paragraphGap, int quoteSize = bodySize - 4)
{
    Lines lines;
    for (const Passage &passage : prose) {
        Lines more = linesOf(passage, span, quoteSize);
        if (!lines.isEmpty() && !more.isEmpty())
            more.first().spaceAbove = gap;
        lines << more;
    }
    return lines;
}

Band rowBand(const Table &table, const Table::Cells &cells, qreal width)
{
    const bool heads = table.isGroupHeading(cells);
    Band band{
        .padding = 26, .fill = heads ? washOf(Ink::Muted) : QColor(), .ruleBelow = hairline, .keepWithNext = heads};
    Span span;
    for (const Prose &cell : cells) {
        span = {span.x + span.width, heads ? width : width * table.widthOf(band.columns.size())};
        band.columns << linesOf(cell, span.inset(cellInset, cellInset), paragraphGap / 2, smallSize);
    }
    return band;
}

struct Typesetter
{
    QSizeF area;

    Span whole() const { return {0, area.width()}; }

    QList<Band> operator()(const Heading &heading) const
    {
        const auto level = static_cast<size_t>(std::clamp(heading.level, 0, 2));
        return {{.columns = {linesOf(Text{strong(heading.text)}, std::array{165, 125, 103}.at(level), whole())},
                 .spaceAbove = std::array{0.0, 150.0, 120.0}.at(level),
                 .padding = 14,
                 .ruleBelow = level == 1 ? hairline : QColor(),
                 .keepWithNext = true}};
    }

    QList<Band> operator()(const Passage &passage) const
    {
        return {{.columns = {linesOf(Prose{passage}, whole())}, .spaceAbove = 45}};
    }

    QList<Band> operator()(const Notice &notice) const
    {
        return {{.columns = {linesOf(notice.prose, whole().inset(130, 100))},
                 .spaceAbove = blockGap + 30,
                 .padding = 80,
                 .fill = washOf(notice.ink),
                 .stripe = colorOf(notice.ink)}};
    }

    QList<Band> operator()(const List &list) const
    {
        QList<Band> bands;
        for (const Prose &entry : list.entries) {
            const QString marker = list.firstNumber ? u"%1."_s.arg(*list.firstNumber + bands.size()) : u"•"_s;
            const qreal indent = list.firstNumber ? listIndent + 20 : listIndent * 0.6;
            bands.append({.columns = {linesOf(Text{{marker, Ink::Muted}}, bodySize, whole()),
                                      linesOf(entry, whole().inset(indent))},
                          .spaceAbove = list.firstNumber ? blockGap : paragraphGap + (bands.isEmpty() ? 20 : 0)});
        }
        return bands;
    }

    QList<Band> operator()(const Table &table) const
    {
        QList<Band> bands;
        std::shared_ptr<const Band> header;
        if (table.hasHeader()) {
            Table::Cells titles;
            for (const Table::Column &column : table.columns)
                titles << Prose{Paragraph{{strong(column.title)}, TextSize::Small}};
            bands << rowBand(table, titles, area.width());
            bands.last().ruleBelow = colorOf(Ink::Muted);
            bands.last().keepWithNext = true;
            header = std::make_shared<const Band>(bands.last());
        }
        for (const Table::Cells &row : table.rows) {
            bands << rowBand(table, row, area.width());
            bands.last().header = header;
        }
        if (!bands.isEmpty())
            bands.first().spaceAbove = blockGap;
        return bands;
    }

    QList<Band> operator()(const Figures &row) const
    {
        Band band{.spaceAbove = blockGap + 30};
        for (const Figure &figure : row.figures) {
            const QSizeF slot(area.width() / row.figures.size(), area.height());
            const QSizeF natural = figure.points() * unitsPerPoint;
            const QSizeF size = natural.scaled(natural.boundedTo(slot), Qt::KeepAspectRatio);
            const qreal x = slot.width() * band.figures.size() + (slot.width() - size.width()) / 2;
            band.figures.append({&figure, QRectF(QPointF(x, 0), size)});
        }
        return {band};
    }

    QList<Band> operator()(const Beside &pair) const
    {
        const qreal side = area.width() * Beside::figureShare;
        const QSizeF natural = pair.figure.points() * unitsPerPoint;
        const QSizeF size = natural.scaled(natural.boundedTo({side, area.height()}), Qt::KeepAspectRatio);
        return {{.columns = {linesOf(pair.prose, whole().inset(0, side + quoteIndent), 2 * paragraphGap)},
                 .figures = {{&pair.figure, QRectF(QPointF(area.width() - side, 0), size)}},
                 .spaceAbove = blockGap + 30}};
    }
};

} // namespace

QList<Band> typeset(const Blocks &blocks, const QSizeF &area)
{
    QList<Band> bands;
    for (const Block &block : blocks)
        bands << std::visit(Typesetter{area}, block);
    return bands;
}

} // namespace caveat::report
