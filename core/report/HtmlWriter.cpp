#include "core/report/HtmlWriter.h"

#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/report/Style.h"

#include <QRegularExpression>

namespace caveat::report {
namespace {

constexpr std::array inkClasses{"plain"_L1, "critical"_L1, "major"_L1, "minor"_L1, "query"_L1, "good"_L1, "muted"_L1};

QString classOf(Ink ink)
{
    return inkClasses.at(static_cast<size_t>(ink));
}

/// `content` is HTML already.
QString element(const QString &tag, const QString &content, const QString &attributes = {})
{
    return u"<%1%2>%3</%1>"_s.arg(tag, attributes.isEmpty() ? attributes : u' ' + attributes, content);
}

QString attribute(const QString &name, const QString &value)
{
    return u"%1=\"%2\""_s.arg(name, value.toHtmlEscaped());
}

QString cssFamilies()
{
    return u"'%1', sans-serif"_s.arg(fontFamilies().join("', '"_L1));
}

QString htmlOf(const Text &text)
{
    QString html;
    for (const Run &run : text) {
        QString piece = run.text.toHtmlEscaped();
        if (run.italic)
            piece = element(u"em"_s, piece);
        if (run.bold)
            piece = element(u"strong"_s, piece);
        html += run.ink == Ink::Plain ? piece : element(u"span"_s, piece, attribute(u"class"_s, classOf(run.ink)));
    }
    return html;
}

QString htmlOf(const Paragraph &paragraph)
{
    const std::array classes{QString(), u"class=\"small\""_s, u"class=\"large\""_s};
    return element(u"p"_s, htmlOf(paragraph.text), classes.at(static_cast<size_t>(paragraph.size)));
}

QString htmlOf(const Quotation &quotation)
{
    return element(u"blockquote"_s, htmlOf(textOf(quotation)));
}

QString htmlOf(const Prose &prose)
{
    QString html;
    for (const Passage &passage : prose)
        html += std::visit([](const auto &part) { return htmlOf(part); }, passage);
    return html;
}

QString htmlOf(const Heading &heading)
{
    return element(u"h%1"_s.arg(heading.level + 1), heading.text.toHtmlEscaped());
}

QString htmlOf(const Notice &notice)
{
    return element(u"div"_s, htmlOf(notice.prose), attribute(u"class"_s, "notice on-"_L1 + classOf(notice.ink)));
}

QString htmlOf(const List &list)
{
    QString entries;
    for (const Prose &entry : list.entries)
        entries += element(u"li"_s, htmlOf(entry)) + u'\n';
    return list.firstNumber ? element(u"ol"_s, entries, attribute(u"start"_s, QString::number(*list.firstNumber)))
                            : element(u"ul"_s, entries);
}

QString htmlOf(const Table &table)
{
    QString columns;
    QString titles;
    for (qsizetype i = 0; i < table.columns.size(); ++i) {
        columns += u"<col style=\"width:%1%\">"_s.arg(qRound(100 * table.widthOf(i)));
        titles += element(u"th"_s, table.columns.at(i).title.toHtmlEscaped(), u"scope=\"col\""_s);
    }
    QString rows;
    for (const Table::Cells &row : table.rows) {
        const bool heads = table.isGroupHeading(row);
        const QString span = heads ? attribute(u"colspan"_s, QString::number(table.columns.size())) : QString();
        QString cells;
        for (const Prose &cell : row)
            cells += element(heads ? u"th"_s : u"td"_s, htmlOf(cell), span);
        rows += element(u"tr"_s, cells, heads ? u"class=\"group\""_s : QString()) + u'\n';
    }
    const QString head = table.hasHeader() ? element(u"thead"_s, element(u"tr"_s, titles)) : QString();
    return element(u"table"_s, element(u"colgroup"_s, columns) + head + element(u"tbody"_s, rows));
}

QString htmlOf(const Figures &row)
{
    // The drawing names one font, which the reader's computer may lack.
    static const QRegularExpression family(u" font-family=\"[^\"]*\""_s);
    QString images;
    for (const Figure &figure : row.figures) {
        const QString svg =
            QString::fromUtf8(figure.svg).replace(family, u' ' + attribute(u"font-family"_s, cssFamilies()));
        images += u"<img width=\"%1\" style=\"max-width:%2%\" %3 src=\"data:image/svg+xml;base64,%4\">"_s.arg(
            QString::number(figure.size.width()), QString::number(100 / row.figures.size()),
            attribute(u"alt"_s, figure.description), QString::fromLatin1(svg.toUtf8().toBase64()));
    }
    return element(u"figure"_s, images);
}

QString htmlOf(const Beside &pair)
{
    return element(u"div"_s, element(u"div"_s, htmlOf(pair.prose)) + htmlOf(Figures{{pair.figure}}),
                   u"class=\"beside\""_s);
}

QString styleSheet(const QPageSize &pageSize)
{
    QString css = u"@page { size: %1; margin: 18mm }\nbody { font-family: %2; color: %3 }\n"_s.arg(
        pageSize.key(), cssFamilies(), colorOf(Ink::Plain).name());
    for (size_t i = 0; i < inkClasses.size(); ++i) {
        const auto ink = static_cast<Ink>(i);
        css += u".%1 { color: %2 } .on-%1 { border-color: %2; background: %3 }\n"_s.arg(
            classOf(ink), colorOf(ink).name(), washOf(ink).name());
    }
    return css + QString::fromUtf8(resource(u"report.css"_s));
}

} // namespace

QByteArray toHtml(const Report &report, const QPageSize &pageSize)
{
    QString head = u"<meta charset=\"utf-8\">\n"
                   "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                   "<meta name=\"generator\" content=\"Caveat\">\n"_s;
    if (!report.author.isEmpty())
        head += u"<meta name=\"author\" %1>\n"_s.arg(attribute(u"content"_s, report.author));
    head += element(u"title"_s, report.title.toHtmlEscaped()) + element(u"style"_s, styleSheet(pageSize));

    QString body;
    for (const Block &block : report.blocks)
        body += std::visit([](const auto &part) { return htmlOf(part); }, block) + u'\n';
    body = element(u"main"_s, body, report.onePage ? u"class=\"one-page\""_s : QString());
    const QString page = element(u"head"_s, head) + element(u"body"_s, body);
    //: The code of the language that this translation is in.
    const QString language = Tr::tr("en-GB");
    return "<!DOCTYPE html>\n" + element(u"html"_s, page, attribute(u"lang"_s, language)).toUtf8() + '\n';
}

} // namespace caveat::report
