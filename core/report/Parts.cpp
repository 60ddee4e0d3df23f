#include "core/report/Parts.h"

#include "core/appraisal/Comments.h"
#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"

namespace caveat::report {
namespace {

constexpr qsizetype mostAuthors = 6;

Prose itemCell(const Checklist &checklist, const Item &item)
{
    Text title{strong(checklist.itemLabel(item))};
    if (item.addition)
        title << Run{u' ' + Tr::tr("(added by Caveat)"), Ink::Muted};
    return {Paragraph{title, TextSize::Small}, aside(item.question)};
}

Prose answerCell(const Row &row)
{
    if (!row.applies)
        return {aside(Tr::tr("Does not apply"))};
    Run answer{Tr::tr("Not answered"), Ink::Muted};
    if (row.item->role == ItemRole::Judgement)
        answer = answerRun(judgementText(row), row.chosen ? std::optional(row.chosen->meaning) : std::nullopt);
    else if (row.chosen)
        answer = answerRun(row.chosen->label, row.meaning(), row.severity());
    Prose cell{Paragraph{{answer}, TextSize::Small}};
    if (row.severity())
        cell << aside(label(*row.severity()));
    if (row.own.comeBack)
        cell << aside(Tr::tr("To come back to"));
    return cell;
}

Prose evidenceCell(const Row &row, const Paper &paper)
{
    if (!row.applies)
        return {};
    Prose cell;
    if (!row.answer.note.trimmed().isEmpty())
        cell << plain(row.answer.note, TextSize::Small);
    // The quotes behind a flag or query stand in full with it, so their places are enough here.
    if (!row.severity())
        return cell + quotations(row.answer.quotes, paper);
    if (const QString places = placesOf(row.answer.quotes, paper); !places.isEmpty())
        cell << aside(places);
    return cell;
}

template <typename Predicate>
Blocks answerTable(const Sheet &sheet, const Paper &paper, Predicate isWanted)
{
    Table table =
        itemTable(sheet, {{Tr::tr("Item"), 34}, {Tr::tr("Answer"), 16}, {Tr::tr("Note and evidence"), 50}}, isWanted,
                  [&paper](const Row &row) { return Table::Cells{answerCell(row), evidenceCell(row, paper)}; });
    // Where few answers have evidence, the questions make better use of the width.
    const auto hasEvidence = [](const Table::Cells &cells) { return cells.size() > 1 && !cells.last().isEmpty(); };
    if (3 * std::ranges::count_if(table.rows, hasEvidence) < table.rows.size())
        std::swap(table.columns.first().share, table.columns.last().share);
    return table.rows.isEmpty() ? Blocks() : Blocks{table};
}

} // namespace

Blocks section(const QString &heading, const Blocks &blocks, int level)
{
    return blocks.isEmpty() ? blocks : Blocks{Heading{level, heading}} + blocks;
}

Blocks listed(const QList<Prose> &entries, std::optional<int> firstNumber)
{
    return entries.isEmpty() ? Blocks() : Blocks{List{entries, firstNumber}};
}

QString fullCitation(const Citation &citation)
{
    const QString authors = citation.authors.mid(0, mostAuthors).join("; "_L1);
    QStringList parts{citation.authors.size() > mostAuthors ? Tr::tr("%1 et al.").arg(authors) : authors,
                      citation.journal, citation.year ? QString::number(*citation.year) : QString(),
                      citation.doi.isEmpty() ? QString() : u"doi:"_s + citation.doi};
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

Ink overallInk(const Summary &summary)
{
    if (countAt(summary.flags, Severity::Critical) == 0 && countAt(summary.queries, Severity::Critical) > 0)
        return Ink::Query;
    return summary.flags.isEmpty() ? Ink::Muted : inkOf(summary.flags.first().severity);
}

Run severityRun(Severity severity)
{
    return strong(symbol(severity) + u'\u00a0' + label(severity), inkOf(severity));
}

Run answerRun(const QString &text, std::optional<Meaning> meaning, std::optional<Severity> severity)
{
    const auto marked = [&text](const QString &mark, Ink ink) { return strong(mark + u'\u00a0' + text, ink); };
    if (!meaning || meaning == Meaning::Excluded)
        return {text};
    if (meaning == Meaning::Met)
        return marked(strengthSymbol(), Ink::Good);
    if (meaning == Meaning::Unknown)
        return marked(querySymbol(), Ink::Query);
    // A judgement has no severity, and the critical symbol is kept for flags.
    return severity ? marked(symbol(*severity), inkOf(*severity)) : marked(u"!"_s, Ink::Critical);
}

Prose quotations(const QList<Quote> &quotes, const Paper &paper)
{
    Prose prose;
    for (const Quote &quote : quotes) {
        if (isArea(quote))
            prose << aside(quotedWithPlace(quote, paper));
        else
            prose << Quotation{quote.text, placeOf(quote, paper)};
    }
    return prose;
}

QString placesOf(const QList<Quote> &quotes, const Paper &paper)
{
    QStringList places;
    for (const Quote &quote : quotes)
        places << placeOf(quote, paper);
    places.removeAll(QString());
    places.removeDuplicates();
    return places.join("; "_L1);
}

Table itemTable(const Sheet &sheet, const QList<Table::Column> &columns,
                const std::function<bool(const Row &)> &isWanted,
                const std::function<Table::Cells(const Row &)> &cellsOf)
{
    const Checklist &checklist = sheet.checklist();
    const View *view = checklist.view(sheet.appraisal().view);
    Table table{columns};
    qsizetype lastSection = -1;
    for (const Row &row : sheet.rows()) {
        if ((view && !view->items.contains(row.item->id)) || !isWanted(row))
            continue;
        if (std::exchange(lastSection, row.item->section) != row.item->section)
            table.rows << Table::Cells{
                Prose{Paragraph{{strong(checklist.sections.at(lastSection).name)}, TextSize::Small}}};
        table.rows << Table::Cells{itemCell(checklist, *row.item)} + cellsOf(row);
    }
    return table;
}

Blocks answerTables(const Findings &findings, const Sheet &study)
{
    Blocks blocks = answerTable(study, findings.paper, [](const Row &) { return true; });
    for (const Sheet &sheet : findings.resultSheetsOf(study)) {
        const Blocks own = answerTable(sheet, findings.paper, [](const Row &row) {
            const Answer &said = row.own;
            return row.applies
                   && (!said.value.isNull() || !said.note.isEmpty() || !said.quotes.isEmpty() || said.severity);
        });
        if (own.isEmpty())
            continue;
        blocks << Heading{2, Tr::tr("%1: %2").arg(sheet.name(), findings.resultName(sheet.result()))}
               << aside(Tr::tr("Answers given for this result alone. Other questions take the study's answer above."))
               << own;
    }
    return blocks;
}

Blocks checklistSource(const Checklist &checklist)
{
    QStringList lines{
        checklist.subtitle.isEmpty()
            ? Tr::tr("Version %1 in Caveat.").arg(checklist.version)
            : Tr::tr("%1. Version %2 in Caveat.").arg(checklist.subtitle, QString::number(checklist.version)),
        checklist.citation, checklist.provenance};
    lines.removeAll(QString());
    Blocks blocks;
    for (const QString &line : std::as_const(lines))
        blocks << aside(line);
    return blocks;
}

Blocks howItWasRead(const Findings &findings)
{
    const Reading reading = findings.paper.readings.valueOr(findings.review);
    QList<Prose> documents;
    for (const Attachment &document : findings.paper.documents(findings.review.round)) {
        const QString role = document.role == DocumentRole::Main ? Tr::tr("Main text") : Tr::tr("Supplement");
        documents << Prose{labelled(role, reading.documentsRead.contains(document.id.document)
                                              ? Tr::tr("%1, read").arg(document.name)
                                              : Tr::tr("%1, not opened in Caveat").arg(document.name))};
    }
    Blocks blocks = documents.isEmpty() ? Blocks{plain(Tr::tr("No document is attached to this paper in Caveat."))}
                                        : listed(documents);
    blocks << plain(
        reading.suggestionsShown
            ? Tr::tr("Caveat suggested passages while the reviewer answered. The answers are the reviewer's.")
            : Tr::tr("No suggested passages were shown to the reviewer."));
    return blocks;
}

} // namespace caveat::report
