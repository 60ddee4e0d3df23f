#include "core/report/AnnotatedManuscript.h"

#include "core/appraisal/Comments.h"
#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/document/Pages.h"
#include "core/document/PdfAnnotations.h"
#include "core/document/TextSearch.h"
#include "core/report/Basis.h"

namespace caveat {
namespace {

/// Where several things are said of one passage, the last of these gives its colour.
enum class Marker { Neutral, Good, Comment, Query, Minor, Major, Critical };

QColor markerColor(Marker marker, bool asOutline)
{
    constexpr std::array<QRgb, 7> washes{0xdadde1, 0xb4e8be, 0xb3dcff, 0xd9ccff, 0xfff07a, 0xffc580, 0xffa3a3};
    constexpr std::array<QRgb, 7> outlines{0x5c6470, 0x1b7340, 0x1c71d8, 0x5b4bb7, 0xd1b400, 0xf07800, 0xd42020};
    return QColor::fromRgb((asOutline ? outlines : washes).at(size_t(marker)));
}

Marker markerOf(Severity severity)
{
    return std::array{Marker::Minor, Marker::Major, Marker::Critical}.at(size_t(severity));
}

/// What an answer or a remark has to say.
struct Statement
{
    Marker marker = Marker::Neutral;
    QString subject;
    QStringList lines;
    QList<Quote> quotes;

    QString text() const
    {
        QStringList all = QStringList{subject} + lines;
        all.removeIf([](const QString &line) { return line.trimmed().isEmpty(); });
        return all.join(u'\n');
    }
};

QString flagName(Severity severity)
{
    return std::array{Tr::tr("Minor point"), Tr::tr("Major point"), Tr::tr("Critical point")}.at(size_t(severity));
}

Statement statementOf(const Findings &findings, const Row &row)
{
    Statement statement{Marker::Neutral,
                        Tr::tr("Quoted"),
                        {questionName(findings, row.own.id), row.item->question,
                         row.chosen ? Tr::tr("Answer: %1").arg(row.chosen->label) : Tr::tr("Not answered")},
                        row.answer.quotes};
    if (!row.answer.note.trimmed().isEmpty())
        statement.lines << Tr::tr("Note: %1").arg(row.answer.note);
    if (row.meaning() == Meaning::Unknown) {
        statement.marker = Marker::Query;
        statement.subject = Tr::tr("Query");
    } else if (row.severity()) {
        statement.marker = markerOf(*row.severity());
        statement.subject = flagName(*row.severity());
    } else if (row.meaning() == Meaning::Met) {
        statement.marker = Marker::Good;
        statement.subject = Tr::tr("Met");
    }
    return statement;
}

Statement statementOf(const Remark &remark)
{
    if (remark.kind == RemarkKind::Comment)
        return {Marker::Comment, Tr::tr("Comment"), {remark.detail}, remark.quotes};
    const bool flag = remark.kind == RemarkKind::Flag;
    return {flag ? markerOf(remark.severity) : Marker::Good, flag ? flagName(remark.severity) : Tr::tr("Strength"),
            QStringList{remark.title, remark.detail} + remark.working, remark.quotes};
}

/// The most severe first.
QList<Statement> statementsOf(const Findings &findings)
{
    std::multimap<Marker, Statement, std::greater<>> sorted;
    const auto add = [&sorted](const Statement &statement) { sorted.emplace(statement.marker, statement); };
    for (const Sheet &sheet : findings.summary.sheets + findings.summary.resultSheets) {
        const bool besideStudy = sheet.result() != findings.result;
        for (const Row &row : sheet.rows()) {
            const bool saysNothingNew = besideStudy && row.own.value.isNull() && row.own.quotes.isEmpty();
            if (row.applies && !saysNothingNew)
                add(statementOf(findings, row));
        }
    }
    for (const Remark &remark : findings.paper.remarks.inOrder()) {
        if (remark.review == findings.review)
            add(statementOf(remark));
    }
    QList<Statement> statements;
    for (const auto &[marker, statement] : sorted)
        statements << statement;
    return statements;
}

/// Finds where quotes stand. The pages are read only if one has no boxes.
class QuotePlacer
{
public:
    explicit QuotePlacer(const SourceFile &manuscript) : m_manuscript(manuscript) {}

    QList<PageBox> boxesFor(const Quote &quote)
    {
        if (quote.document != m_manuscript.hash)
            return {};
        if (!quote.boxes.isEmpty())
            return quote.boxes;
        if (!m_search) {
            Expected<Pages> pages = Pages::open(m_manuscript);
            m_search.emplace(pages ? pages->allText() : PageTexts());
        }
        QList<PageBox> boxes;
        for (const TextRange &range : m_search->locate(quote))
            boxes << boxesOf(m_search->pages(), range);
        return boxes;
    }

private:
    const SourceFile &m_manuscript;
    std::optional<TextSearch> m_search;
};

/// The same words, found by the search and by the mouse, have boxes that differ by a hair.
bool isSamePlace(const PageBox &a, const PageBox &b)
{
    const auto areaOf = [](const QRectF &rect) { return rect.width() * rect.height(); };
    return a.pageIndex == b.pageIndex && areaOf(a.rect & b.rect) >= 0.7 * areaOf(a.rect | b.rect);
}

/// Highlights on top of each other would mix their colours and hide one another's text.
void addMark(QList<PdfAnnotation> &annotations, const Statement &statement, const QList<PageBox> &boxes, bool area)
{
    const auto same = std::ranges::find_if(
        annotations, [&](const PdfAnnotation &other) { return std::ranges::equal(other.boxes, boxes, isSamePlace); });
    if (same != annotations.end())
        same->text += "\n\n"_L1 + statement.text();
    else
        annotations << PdfAnnotation{area ? PdfAnnotation::Kind::Square : PdfAnnotation::Kind::Highlight, boxes,
                                     markerColor(statement.marker, area), statement.subject, statement.text()};
}

PdfAnnotation marginNote(int place, Marker marker, const QString &subject, const QStringList &paragraphs)
{
    return {PdfAnnotation::Kind::Note,
            {{0, QRectF(0.015, 0.012 + 0.036 * place, 0.034, 0.024)}},
            markerColor(marker, false),
            subject,
            paragraphs.join("\n\n"_L1)};
}

PdfAnnotation openingNote(const Findings &findings)
{
    const QString subject = Tr::tr("About these annotations");
    return marginNote(
        0, Marker::Minor, subject,
        {subject, basisOf(findings, findings.summary.sheets),
         Tr::tr("Red marks a critical point, orange a major one and yellow a minor one. Violet is a query, "
                "blue a comment, green something that is met, and grey any other quote.")});
}

} // namespace

Expected<Attachment> manuscriptToAnnotate(const Findings &findings)
{
    const QList<Attachment> documents = findings.paper.documents(findings.review.round);
    if (documents.isEmpty() || documents.first().role != DocumentRole::Main)
        return failure(Tr::tr("This paper has no manuscript to annotate. Attach it as a PDF first."));
    if (documents.first().format != DocumentFormat::Pdf)
        return failure(Tr::tr("%1 is not a PDF, so it has no pages to annotate. The referee report gives the same "
                              "points with their quotes.")
                           .arg(documents.first().name));
    return documents.first();
}

Expected<QByteArray> annotatedManuscript(const Findings &findings, const SourceFile &manuscript, bool isSigned)
{
    QList<PdfAnnotation> annotations{openingNote(findings)};
    QuotePlacer placer(manuscript);
    QStringList unplaced;
    for (Statement statement : statementsOf(findings)) {
        QStringList elsewhere;
        for (const Quote &quote : std::as_const(statement.quotes)) {
            if (const QList<PageBox> boxes = placer.boxesFor(quote); !boxes.isEmpty())
                addMark(annotations, statement, boxes, isArea(quote));
            else
                elsewhere << quotedWithPlace(quote, findings.paper);
        }
        statement.lines << elsewhere;
        if (!elsewhere.isEmpty() || (statement.quotes.isEmpty() && statement.marker >= Marker::Query))
            unplaced << statement.text();
    }
    if (!unplaced.isEmpty()) {
        const QString subject = Tr::tr("Points with no place on these pages");
        annotations.insert(1, marginNote(1, Marker::Major, subject, QStringList{subject} + unplaced));
    }
    const bool named = isSigned && !findings.reviewer.name.isEmpty();
    return withAnnotations(manuscript, annotations, named ? findings.reviewer.name : Tr::tr("Reviewer"));
}

} // namespace caveat
