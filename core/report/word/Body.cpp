#include "core/report/word/Body.h"

#include "core/base/Literals.h"
#include "core/report/PdfWriter.h"
#include "core/report/Style.h"
#include "core/report/word/Part.h"
#include "core/report/word/Styles.h"

#include <QBuffer>
#include <QPainter>
#include <QRegularExpression>

namespace caveat::report::word {
namespace {

constexpr int emusPerTwip = 635;
constexpr int cellMargin = 80;

/// How a paragraph stands, beyond its style.
struct Setting
{
    int indent = 0;
    int list = 0; ///< the list whose marker it carries
    bool keepWithNext = false;
    bool spaced = false;
};

void writeRun(Part &part, const Run &run)
{
    static const QRegularExpression lineEnd(u"\\R"_s);
    part.element("w:r", {}, [&] {
        part.element("w:rPr", {}, [&] {
            if (run.bold)
                part.empty("w:b");
            if (run.italic)
                part.empty("w:i");
            if (run.ink != Ink::Plain)
                part.set("w:color", hexOf(colorOf(run.ink)));
        });
        bool first = true;
        for (const QString &line : QString(run.text).replace(u'\t', u' ').split(lineEnd)) {
            if (!std::exchange(first, false))
                part.empty("w:br");
            part.text("w:t", line, {{"xml:space", "preserve"}});
        }
    });
}

QByteArray pngOf(const Figure &figure)
{
    QImage image(figure.size * 3, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    figure.paint(painter, image.rect());
    painter.end();
    QBuffer png;
    image.save(&png, "PNG", 80);
    return png.data();
}

class BodyWriter
{
public:
    BodyWriter(Part &part, Body &body, QSize area) : m_part(part), m_body(body), m_area(area) {}

    void operator()(const Heading &heading)
    {
        const std::array styles{"Title", "Heading1", "Heading2"};
        paragraph(styles.at(static_cast<size_t>(std::clamp(heading.level, 0, 2))), {{heading.text}}, {});
    }

    void operator()(const Passage &single) { passage(single, {}); }

    void operator()(const Notice &notice)
    {
        table({m_area.width()}, "w:left", colorOf(notice.ink), [&] {
            m_part.element("w:tr", {},
                           [&] { cell(m_area.width(), 1, washOf(notice.ink), [&] { prose(notice.prose); }); });
        });
    }

    void operator()(const List &list)
    {
        // A list that counts on from an earlier one is the same list, so that Word renumbers both after an edit.
        const bool continues = list.firstNumber && list.firstNumber == m_nextNumber;
        if (!continues)
            m_body.lists << list.firstNumber;
        const int id = continues ? m_numberedList : static_cast<int>(m_body.lists.size());
        if (list.firstNumber) {
            m_numberedList = id;
            m_nextNumber = *list.firstNumber + static_cast<int>(list.entries.size());
        }
        for (const Prose &entry : list.entries) {
            Setting setting{.list = id, .keepWithNext = entry.size() > 1, .spaced = list.firstNumber.has_value()};
            for (const Passage &each : entry)
                passage(each, std::exchange(setting, {.indent = listIndent}));
        }
    }

    void operator()(const Table &shown)
    {
        QList<int> widths;
        Table::Cells titles;
        for (const Table::Column &column : shown.columns) {
            widths << qRound(m_area.width() * shown.widthOf(widths.size()));
            titles << Prose{Paragraph{{strong(column.title)}, TextSize::Small}};
        }
        table(widths, "w:insideH", QColor(u'#' + QString::fromLatin1(hairline)), [&] {
            if (shown.hasHeader())
                row(titles, widths, RowKind::Header);
            for (const Table::Cells &cells : shown.rows)
                row(cells, widths, shown.isGroupHeading(cells) ? RowKind::Group : RowKind::Plain);
        });
    }

    void operator()(const Figures &side) { figures(side.figures, m_area.width()); }

    void operator()(const Beside &pair)
    {
        const int side = qRound(m_area.width() * Beside::figureShare);
        const int rest = m_area.width() - side;
        table({rest, side}, nullptr, {}, [&] {
            m_part.element("w:tr", {}, [&] {
                cell(rest, 1, {}, [&] { prose(pair.prose); });
                cell(side, 1, {}, [&] { figures({pair.figure}, side - 2 * cellMargin); });
            });
        });
    }

private:
    enum class RowKind { Header, Group, Plain };

    void paragraph(const char *style, const Text &text, const Setting &setting)
    {
        m_part.element("w:p", {}, [&] {
            m_part.element("w:pPr", {}, [&] {
                m_part.set("w:pStyle", style);
                if (setting.keepWithNext)
                    m_part.empty("w:keepNext");
                if (setting.list > 0) {
                    m_part.element("w:numPr", {}, [&] {
                        m_part.set("w:ilvl", 0);
                        m_part.set("w:numId", setting.list);
                    });
                }
                if (setting.spaced)
                    m_part.empty("w:spacing", {{"w:before", 150}});
                if (setting.indent > 0)
                    m_part.empty("w:ind", {{"w:left", setting.indent}});
            });
            for (const Run &run : text)
                writeRun(m_part, run);
        });
    }

    void passage(const Passage &shown, Setting setting)
    {
        if (const auto *words = std::get_if<Paragraph>(&shown)) {
            paragraph(std::array{"Normal", "Small", "Large"}.at(static_cast<size_t>(words->size)), words->text,
                      setting);
            return;
        }
        setting.indent += 160;
        paragraph("Quote", textOf(std::get<Quotation>(shown)), setting);
    }

    /// Word refuses a cell with no paragraph.
    void prose(const Prose &passages, const Setting &setting = {})
    {
        for (const Passage &each : passages.isEmpty() ? Prose{aside({})} : passages)
            passage(each, setting);
    }

    template <typename Rows>
    void table(const QList<int> &widths, const char *ruledSide, const QColor &rule, const Rows &rows)
    {
        gap();
        m_part.element("w:tbl", {}, [&] {
            m_part.element("w:tblPr", {}, [&] { tableProperties(ruledSide, rule); });
            m_part.element("w:tblGrid", {}, [&] {
                for (const int width : widths)
                    m_part.empty("w:gridCol", {{"w:w", width}});
            });
            rows();
        });
        gap();
    }

    void tableProperties(const char *ruledSide, const QColor &rule)
    {
        m_part.empty("w:tblW", {{"w:w", m_area.width()}, {"w:type", "dxa"}});
        if (ruledSide) {
            const int weight = QLatin1StringView(ruledSide) == "w:left"_L1 ? 24 : 4;
            m_part.element("w:tblBorders", {}, [&] {
                m_part.empty(ruledSide, {{"w:val", "single"}, {"w:sz", weight}, {"w:color", hexOf(rule)}});
            });
        }
        m_part.empty("w:tblLayout", {{"w:type", "fixed"}});
        m_part.element("w:tblCellMar", {}, [&] {
            m_part.empty("w:top", {{"w:w", 50}, {"w:type", "dxa"}});
            for (const char *side : {"w:left", "w:right"})
                m_part.empty(side, {{"w:w", cellMargin}, {"w:type", "dxa"}});
        });
    }

    /// Tables have no space of their own, and two that touch become one.
    void gap()
    {
        m_part.element("w:p", {}, [&] {
            m_part.element("w:pPr", {}, [&] {
                m_part.empty("w:keepNext");
                m_part.empty("w:spacing", {{"w:after", 0}, {"w:line", 60}, {"w:lineRule", "exact"}});
            });
        });
    }

    void row(const Table::Cells &cells, const QList<int> &widths, RowKind kind)
    {
        m_part.element("w:tr", {}, [&] {
            m_part.element("w:trPr", {}, [&] {
                // Word cuts off what does not fit on a page, so a row with long notes must be free to split.
                if (lengthOf(cells) < 600)
                    m_part.empty("w:cantSplit");
                if (kind == RowKind::Header)
                    m_part.empty("w:tblHeader");
            });
            const bool spans = kind == RowKind::Group;
            for (qsizetype i = 0; i < cells.size(); ++i) {
                cell(spans ? m_area.width() : widths.at(i), spans ? widths.size() : 1,
                     spans ? washOf(Ink::Muted) : QColor(),
                     [&] { prose(cells.at(i), {.keepWithNext = kind != RowKind::Plain}); });
            }
        });
    }

    static qsizetype lengthOf(const Table::Cells &cells)
    {
        constexpr qsizetype perLine = 30;
        qsizetype length = 0;
        for (const Prose &passages : cells) {
            for (const Passage &each : passages) {
                for (const Run &run : textOf(each))
                    length += run.text.size() + perLine * run.text.count(u'\n');
            }
        }
        return length;
    }

    template <typename Content>
    void cell(int width, qint64 span, const QColor &fill, const Content &content)
    {
        m_part.element("w:tc", {}, [&] {
            m_part.element("w:tcPr", {}, [&] {
                m_part.empty("w:tcW", {{"w:w", width}, {"w:type", "dxa"}});
                if (span > 1)
                    m_part.set("w:gridSpan", span);
                if (fill.isValid())
                    m_part.empty("w:shd", {{"w:val", "clear"}, {"w:color", "auto"}, {"w:fill", hexOf(fill)}});
            });
            content();
        });
    }

    void figures(const QList<Figure> &shown, int width)
    {
        m_part.element("w:p", {}, [&] {
            m_part.element("w:pPr", {}, [&] {
                m_part.empty("w:spacing", {{"w:line", 240}, {"w:lineRule", "auto"}});
                m_part.set("w:jc", "center");
            });
            for (const Figure &figure : shown) {
                const QSizeF slot((width - 20.0) / static_cast<qreal>(shown.size()), m_area.height() * 0.9);
                const QSizeF natural = figure.points() * twipsPerPoint;
                const QSizeF size = natural.scaled(natural.boundedTo(slot), Qt::KeepAspectRatio) * emusPerTwip;
                m_part.element("w:r", {},
                               [&] { m_part.element("w:drawing", {}, [&] { drawing(figure, size.toSize()); }); });
            }
        });
    }

    void drawing(const Figure &figure, QSize emus)
    {
        m_body.pictures << pngOf(figure);
        const qint64 number = m_body.pictures.size();
        const QString name = u"picture%1"_s.arg(number);
        const Part::Attributes extent{{"cx", emus.width()}, {"cy", emus.height()}};
        const auto picture = [&] {
            m_part.element("pic:nvPicPr", {}, [&] {
                m_part.empty("pic:cNvPr", {{"id", number}, {"name", name}});
                m_part.empty("pic:cNvPicPr");
            });
            m_part.element("pic:blipFill", {}, [&] {
                m_part.empty("a:blip", {{"r:embed", name}});
                m_part.element("a:stretch", {}, [&] { m_part.empty("a:fillRect"); });
            });
            m_part.element("pic:spPr", {}, [&] {
                m_part.element("a:xfrm", {}, [&] {
                    m_part.empty("a:off", {{"x", 0}, {"y", 0}});
                    m_part.empty("a:ext", extent);
                });
                m_part.empty("a:prstGeom", {{"prst", "rect"}});
            });
        };
        // LibreOffice otherwise leaves gaps, in which two charts do not fit side by side.
        m_part.element("wp:inline", {{"distT", "0"}, {"distB", "0"}, {"distL", "0"}, {"distR", "0"}}, [&] {
            m_part.empty("wp:extent", extent);
            m_part.empty("wp:docPr", {{"id", number}, {"name", name}, {"descr", figure.description}});
            m_part.element("a:graphic", {}, [&] {
                m_part.element("a:graphicData", {{"uri", "http://schemas.openxmlformats.org/drawingml/2006/picture"}},
                               [&] { m_part.element("pic:pic", {}, picture); });
            });
        });
    }

    Part &m_part;
    Body &m_body;
    QSize m_area;
    int m_numberedList = 0;
    std::optional<int> m_nextNumber;
};

QByteArray footerPart()
{
    Part part("w:ftr");
    part.element("w:p", {}, [&] {
        part.element("w:pPr", {}, [&] {
            part.set("w:pStyle", "Footer");
            part.set("w:jc", "right");
        });
        part.element("w:fldSimple", {{"w:instr", "PAGE"}}, [&] { writeRun(part, {u"1"_s}); });
    });
    return part.finish();
}

} // namespace

Body bodyOf(const Report &report, const QPageSize &pageSize)
{
    const QSize page = pageSize.sizePoints() * twipsPerPoint;
    const QMargins margins = (textMargins * twipsPerPoint).toMargins();
    Body body{.footer = footerPart()};
    Part part("w:document");
    part.element("w:body", {}, [&] {
        BodyWriter writer(part, body, page.shrunkBy(margins));
        for (const Block &block : report.blocks)
            std::visit(writer, block);
        part.element("w:sectPr", {}, [&] {
            part.empty("w:footerReference", {{"w:type", "default"}, {"r:id", "footer"}});
            part.empty("w:pgSz", {{"w:w", page.width()}, {"w:h", page.height()}});
            part.empty("w:pgMar", {{"w:top", margins.top()},
                                   {"w:right", margins.right()},
                                   {"w:bottom", margins.bottom()},
                                   {"w:left", margins.left()},
                                   {"w:header", margins.top() / 2},
                                   {"w:footer", margins.bottom() / 2},
                                   {"w:gutter", 0}});
        });
    });
    body.document = part.finish();
    return body;
}

} // namespace caveat::report::word
