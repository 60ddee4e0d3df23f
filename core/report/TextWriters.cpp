#include "core/report/TextWriters.h"

#include "core/base/Literals.h"

#include <QRegularExpression>

namespace caveat::report {
namespace {

QStringList splitLines(const QString &text)
{
    static const QRegularExpression lineEnd(u"\\R"_s);
    return text.split(lineEnd);
}

/// The marker before the first line, and the others lined up beneath.
QString hanging(const QString &marker, QString text)
{
    static const QRegularExpression lineStart(u"\n(?=.)"_s);
    return marker + text.replace(lineStart, u'\n' + QString(marker.size(), u' '));
}

List inWords(const Figure &figure)
{
    List list;
    for (const QString &line : figure.description.split(u'\n', Qt::SkipEmptyParts))
        list.entries << Prose{plain(line)};
    return list;
}

/// What the two formats have in common. `Syntax` supplies the rest.
template <typename Syntax>
struct LineWriter
{
    QString operator()(const Heading &heading) const { return Syntax::heading(heading); }
    QString operator()(const Paragraph &paragraph) const { return Syntax::lines(paragraph.text).join(Syntax::lineEnd); }
    QString operator()(const Notice &notice) const { return all(notice.prose); }
    QString operator()(const Beside &pair) const { return all(pair.prose) + "\n\n"_L1 + (*this)(inWords(pair.figure)); }

    QString operator()(const Quotation &quotation) const
    {
        return Syntax::quoteMark + Syntax::lines(textOf(quotation)).join(u' ');
    }

    QString operator()(const List &list) const
    {
        QStringList entries;
        for (const Prose &entry : list.entries) {
            const QString marker = list.firstNumber ? u"%1. "_s.arg(*list.firstNumber + entries.size()) : u"- "_s;
            entries << hanging(marker, all(entry, Syntax::passageGap));
        }
        return entries.join(list.firstNumber ? "\n\n"_L1 : "\n"_L1);
    }

    QString operator()(const Table &table) const
    {
        QList<QStringList> rows{{}};
        for (const Table::Column &column : table.columns)
            rows.first() << Syntax::lines({{column.title}}).join(u' ');
        for (const Table::Cells &cells : table.rows) {
            rows.emplaceBack();
            for (const Prose &cell : cells)
                rows.last() << cellText(cell);
        }
        return Syntax::table(rows);
    }

    QString operator()(const Figures &row) const
    {
        Blocks lists;
        for (const Figure &figure : row.figures)
            lists << inWords(figure);
        return all(lists);
    }

    template <typename Part>
    QString all(const QList<Part> &parts, QLatin1StringView gap = "\n\n"_L1) const
    {
        QStringList written;
        for (const Part &part : parts)
            written << std::visit(*this, part);
        written.removeAll(QString());
        return written.join(gap);
    }

    static QString cellText(const Prose &cell)
    {
        QStringList lines;
        for (const Passage &passage : cell)
            lines << Syntax::lines(textOf(passage));
        return lines.join(Syntax::cellLineEnd);
    }
};

/// The lines of a text that are not blank, with each piece of a run passed through `style`.
QStringList styledLines(const Text &text, QString (*style)(const QString &, const Run &))
{
    QStringList lines{QString()};
    for (const Run &run : text) {
        const QStringList pieces = splitLines(run.text);
        lines.last() += style(pieces.first(), run);
        for (const QString &piece : pieces.sliced(1))
            lines << style(piece, run);
    }
    for (QString &line : lines)
        line = line.trimmed();
    lines.removeAll(QString());
    return lines;
}

struct PlainSyntax
{
    static constexpr auto lineEnd = "\n"_L1;
    static constexpr auto passageGap = "\n"_L1;
    static constexpr auto cellLineEnd = " - "_L1;
    static constexpr auto quoteMark = ""_L1;

    static QStringList lines(const Text &text)
    {
        return styledLines(text, [](const QString &piece, const Run &) { return piece; });
    }

    static QString heading(const Heading &heading)
    {
        const QString title = heading.text.simplified();
        return heading.level == 1 ? title + u'\n' + QString(title.size(), u'-') : title;
    }

    static QString table(const QList<QStringList> &rows)
    {
        QStringList lines;
        for (QStringList cells : rows) {
            while (!cells.isEmpty() && cells.last().isEmpty())
                cells.removeLast();
            lines << cells.join(" | "_L1);
        }
        return lines.join(u'\n').trimmed();
    }
};

struct MarkdownSyntax
{
    static constexpr auto lineEnd = "\\\n"_L1;
    static constexpr auto passageGap = "\n\n"_L1;
    static constexpr auto cellLineEnd = "<br>"_L1;
    static constexpr auto quoteMark = "> "_L1;

    static QString styled(const QString &piece, const Run &run)
    {
        static const QRegularExpression beforeMarkup(uR"((?=[\\`*_\[\]<>&|~#$^]))"_s);
        QString text = QString(piece).replace(beforeMarkup, u"\\"_s);
        // Emphasis must touch its words.
        const QString words = text.trimmed();
        const QString stars((run.bold ? 2 : 0) + (run.italic ? 1 : 0), u'*');
        return words.isEmpty() ? text : text.replace(text.indexOf(words), words.size(), stars + words + stars);
    }

    static QStringList lines(const Text &text)
    {
        static const QRegularExpression listOrRule(uR"(^(\d+(?=[.)](?:\s|$))|(?=[-+=:])))"_s);
        QStringList escaped = styledLines(text, styled);
        for (QString &line : escaped) {
            if (const QRegularExpressionMatch match = listOrRule.match(line); match.hasMatch())
                line.insert(match.capturedEnd(), u'\\');
        }
        return escaped;
    }

    static QString heading(const Heading &heading)
    {
        return QString(heading.level + 1, u'#') + u' ' + styled(heading.text.simplified(), {});
    }

    static QString table(QList<QStringList> rows)
    {
        const qsizetype columns = rows.first().size();
        rows.insert(1, QStringList(columns, u"---"_s));
        QStringList lines;
        for (QStringList &cells : rows) {
            cells.resize(columns);
            lines << u"| %1 |"_s.arg(cells.join(" | "_L1));
        }
        return lines.join(u'\n');
    }
};

} // namespace

QString toMarkdown(const Report &report)
{
    return LineWriter<MarkdownSyntax>().all(report.blocks) + u'\n';
}

QString toPlainText(const Report &report)
{
    return LineWriter<PlainSyntax>().all(report.blocks).replace(QChar::Nbsp, u' ') + u'\n';
}

} // namespace caveat::report
