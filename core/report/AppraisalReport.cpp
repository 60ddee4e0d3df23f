#include "core/report/AppraisalReport.h"

#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/report/Parts.h"

#include <QLocale>

namespace caveat::report {
namespace {

QString profileText(const Profile &profile)
{
    QStringList groups;
    const auto add = [&groups](const auto &values) {
        QStringList labels;
        for (const auto value : values)
            labels << label(value);
        if (!labels.isEmpty())
            groups << labels.join(", "_L1);
    };
    add(profile.data);
    add(profile.tasks);
    add(profile.stages);
    return groups.join(u" · "_s);
}

Table factsTable(const Findings &findings, QDate date)
{
    QStringList checklists;
    for (const Sheet &sheet : findings.summary.sheets)
        checklists << sheet.name();
    Table table{{{{}, 1}, {{}, 5}}};
    const auto add = [&table](const QString &name, const QString &value) {
        if (!value.trimmed().isEmpty())
            table.rows << Table::Cells{Prose{aside(name)}, Prose{plain(value, TextSize::Small)}};
    };
    add(Tr::tr("Study"), findings.paper.profile.studyLine);
    add(Tr::tr("Profile"), profileText(findings.paper.profile));
    add(Tr::tr("Result"), findings.resultName(findings.result));
    add(Tr::tr("Checklists"), checklists.join(", "_L1));
    add(Tr::tr("Reviewer"), findings.reviewer.name);
    add(Tr::tr("Date"), QLocale().toString(date, Tr::tr("d MMMM yyyy")));
    return table;
}

Paragraph flagLine(const Point &flag)
{
    return {{severityRun(flag.severity), strong(u"  "_s + headline(flag))}};
}

Paragraph queryLine(const Point &query)
{
    return {{strong(querySymbol() + u'\u00a0' + label(query.severity), Ink::Query), strong(u"  "_s + headline(query))}};
}

/// What a reader who goes no further must know: the counts, and every critical point by name.
Notice overviewNotice(const Findings &findings)
{
    const Summary &summary = findings.summary;
    Notice notice{overallInk(summary), {Paragraph{{strong(overview(summary))}, TextSize::Large}}};

    const auto addCritical = [&notice](const QList<Point> &points, const QString &mark, Ink ink) {
        for (const Point &point : points) {
            if (point.severity == Severity::Critical)
                notice.prose << Paragraph{{strong(mark + u"  "_s, ink), {headline(point)}}};
        }
    };
    addCritical(summary.flags, symbol(Severity::Critical), Ink::Critical);
    addCritical(summary.queries, querySymbol(), Ink::Query);
    notice.prose << Paragraph{{{.text = completeness(summary), .bold = !summary.progress.isFinished()}}};
    for (const QString &outcome : outcomesOf(findings))
        notice.prose << Paragraph{{strong(outcome)}};
    return notice;
}

/// The radars of the first checklists go on the first page, and any others with their answers.
bool leadsWithRadar(const Findings &findings, qsizetype sheet)
{
    return sheet < 2 && findings.ratedSheetsOf(findings.summary.sheets.at(sheet)).size() == 1;
}

Blocks leadingRadars(const Findings &findings, const FigureRenderer &renderer)
{
    Figures row;
    for (qsizetype sheet = 0; sheet < findings.summary.sheets.size(); ++sheet) {
        for (const SectionChart &chart : chartsOf(findings, findings.summary.sheets.at(sheet))) {
            if (chart.kind == ChartKind::Radar && leadsWithRadar(findings, sheet))
                row.figures << renderer.draw(chart, ChartKind::Radar);
        }
    }
    if (row.figures.isEmpty())
        return {};
    return {row, aside(Tr::tr(
                     "The charts count answers. They are not a score: one critical flag can outweigh a full shape."))};
}

Prose workingLines(const QStringList &working)
{
    return working.isEmpty() ? Prose() : Prose{labelled(Tr::tr("Working"), working.join(u'\n'), TextSize::Small)};
}

enum class Guidance { Why, WhyAndAsk };

Prose pointEntry(const Paragraph &lead, const Point &point, const Paper &paper, Guidance guidance)
{
    const PointDetails details = detailsOf(point);
    Prose entry{lead};
    for (const QString &note : details.notes)
        entry << plain(note);
    entry << quotations(point.quotes(), paper) << workingLines(details.working);
    if (guidance == Guidance::WhyAndAsk && !details.ask.isEmpty())
        entry << labelled(Tr::tr("Ask the authors"), details.ask);
    if (!details.why.isEmpty())
        entry << labelled(Tr::tr("Why it matters"), details.why, TextSize::Small);
    for (const QString &change : details.severityChanges)
        entry << plain(change, TextSize::Small);
    QStringList grounds;
    for (const Ground &ground : point.grounds)
        grounds << describe(ground);
    entry << aside(point.remark ? Tr::tr("The reviewer's own flag") : grounds.join(u" · "_s));
    return entry;
}

Blocks flagsAndQueries(const Findings &findings)
{
    QList<Prose> flags;
    for (const Point &flag : findings.summary.flags)
        flags << pointEntry(flagLine(flag), flag, findings.paper, Guidance::Why);
    QList<Prose> queries;
    for (const Point &query : findings.summary.queries)
        queries << pointEntry(queryLine(query), query, findings.paper, Guidance::WhyAndAsk);
    return section(Tr::tr("Flags"), listed(flags, 1))
           + section(Tr::tr("Queries for the authors"), listed(queries, static_cast<int>(flags.size()) + 1));
}

Blocks strengthList(const Findings &findings)
{
    QList<Prose> entries;
    QStringList said;
    for (const Point &strength : findings.summary.strengths) {
        // Two checklists may praise the same thing in the same words.
        if (!strength.remark && said.contains(headline(strength)))
            continue;
        said << headline(strength);
        Prose entry{plain(headline(strength))};
        // The evidence for the others is in the table of answers.
        if (strength.remark) {
            for (const QString &note : detailsOf(strength).notes)
                entry << plain(note, TextSize::Small);
            entry << quotations(strength.quotes(), findings.paper) << workingLines(strength.remark->working);
        }
        entries << entry;
    }
    return listed(entries);
}

Blocks looseEnds(const Findings &findings)
{
    QList<Prose> contradictions;
    for (const Contradiction &pair : findings.summary.contradictions)
        contradictions << Prose{plain(describe(pair.favourable)), plain(describe(pair.unfavourable))};
    QList<Prose> conflicts;
    for (const AnswerId &id : findings.summary.conflicts)
        conflicts << Prose{plain(conflictText(findings, id))};
    return section(Tr::tr("Answers that contradict each other"), listed(contradictions))
           + section(Tr::tr("Answers changed in two places and not yet settled"), listed(conflicts));
}

Blocks judgementBlocks(const Findings &findings)
{
    Blocks blocks;
    for (const JudgementTable &judged : judgementTables(findings)) {
        Table table{{{judged.checklist, 3}}};
        for (const QString &result : judged.results)
            table.columns.append({result, 2});
        for (const JudgementTable::Judgement &judgement : judged.judgements) {
            Table::Cells row{Prose{plain(judgement.title, TextSize::Small)}};
            for (const JudgementTable::Rating &rating : judgement.ratings)
                row << Prose{Paragraph{{answerRun(rating.text, rating.meaning)}, TextSize::Small}};
            table.rows << row;
        }
        blocks << table;
    }
    if (!blocks.isEmpty())
        blocks.prepend(labelled(Tr::tr("Review question"),
                                findings.reviewQuestion.isEmpty() ? Tr::tr("none was set.") : findings.reviewQuestion));
    return blocks;
}

Blocks checkList(const Findings &findings)
{
    QList<Prose> entries;
    for (const SavedCheck &check : findings.paper.checks.inOrder()) {
        if (check.review != findings.review)
            continue;
        entries << Prose{Paragraph{{strong(check.title)}}, plain(check.sentence)};
        if (check.quote)
            entries.last() << quotations({*check.quote}, findings.paper);
        entries.last() << workingLines(check.working);
    }
    return listed(entries);
}

Blocks checklistSections(const Findings &findings, const FigureRenderer &renderer)
{
    Blocks blocks;
    for (qsizetype index = 0; index < findings.summary.sheets.size(); ++index) {
        const Sheet &sheet = findings.summary.sheets.at(index);
        blocks << Heading{1, Tr::tr("%1: all answers").arg(sheet.name())} << checklistSource(sheet.checklist());
        for (const SectionChart &chart : chartsOf(findings, sheet)) {
            if (chart.kind == ChartKind::Radar && !leadsWithRadar(findings, index))
                blocks << Figures{{renderer.draw(chart, ChartKind::Radar)}};
            blocks << Figures{{renderer.draw(chart, ChartKind::Bars)}};
        }
        blocks << answerTables(findings, sheet);
    }
    return blocks;
}

} // namespace
} // namespace caveat::report

namespace caveat {

report::Report appraisalReport(const Findings &findings, const FigureRenderer &renderer, QDate date)
{
    using namespace report;
    const Citation &citation = findings.paper.citation;
    Blocks blocks{Paragraph{{strong(Tr::tr("Critical appraisal"), Ink::Muted)}}, Heading{0, displayTitle(citation)}};
    if (const QString line = fullCitation(citation); !line.isEmpty())
        blocks << plain(line);
    blocks << factsTable(findings, date) << overviewNotice(findings);
    if (!findings.verdict().trimmed().isEmpty())
        blocks << section(Tr::tr("Verdict"), {plain(findings.verdict())});
    blocks << leadingRadars(findings, renderer) << flagsAndQueries(findings)
           << section(Tr::tr("Strengths"), strengthList(findings)) << looseEnds(findings)
           << section(Tr::tr("Judgements"), judgementBlocks(findings))
           << section(Tr::tr("Checks of the numbers"), checkList(findings))
           << section(Tr::tr("What was read"), howItWasRead(findings)) << checklistSections(findings, renderer);
    return {Tr::tr("Critical appraisal: %1").arg(displayTitle(citation)), findings.reviewer.name, date, blocks};
}

} // namespace caveat
