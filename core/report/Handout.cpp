#include "core/report/Handout.h"

#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/report/Basis.h"
#include "core/report/Parts.h"
#include "core/report/PdfWriter.h"
#include "core/report/RefereeWording.h"
#include "core/stats/TwoByTwoText.h"

namespace caveat::report {
namespace {

/// How much a handout may say. Lengths are in characters.
struct Allowance
{
    qsizetype verdict;
    qsizetype note;
    qsizetype line;  ///< a title, headline or question
    qsizetype flags; ///< unless more are critical
    qsizetype criticalFlags;
    qsizetype strengths;
    qsizetype questions;
    bool chart = true;
};

/// Tried in turn. Notes and then the chart give way before critical flags do, and the last fits whatever the text.
constexpr std::array allowances{
    Allowance{900, 420, 240, 5, 20, 4, 4},      Allowance{700, 300, 220, 4, 20, 4, 4},
    Allowance{600, 300, 200, 3, 20, 3, 3},      Allowance{500, 200, 200, 3, 20, 3, 3},
    Allowance{400, 120, 160, 3, 20, 2, 2},      Allowance{400, 70, 160, 3, 20, 1, 2},
    Allowance{400, 0, 160, 3, 20, 2, 2},        Allowance{300, 0, 110, 3, 20, 2, 2},
    Allowance{400, 0, 160, 3, 20, 2, 2, false}, Allowance{250, 0, 80, 3, 16, 1, 2, false},
    Allowance{200, 0, 60, 3, 10, 1, 1, false},  Allowance{100, 0, 40, 3, 6, 1, 1, false},
    Allowance{100, 0, 40, 3, 3, 0, 1, false},
};

Notice verdictNotice(const Findings &findings, const Allowance &allowed)
{
    const Summary &summary = findings.summary;
    Notice notice{overallInk(summary)};
    if (const QString verdict = clipped(findings.verdict(), allowed.verdict); !verdict.isEmpty())
        notice.prose << labelled(Tr::tr("Verdict"), verdict);
    Text standing{strong(overview(summary))};
    const auto isQuick = [](const Sheet &sheet) { return sheet.checklist().id.text == "quick"_L1; };
    if (!summary.sheets.isEmpty() && std::ranges::all_of(summary.sheets, isQuick))
        standing << Run{u' ' + Tr::tr("This is a quick screen, not a full appraisal.")};
    if (!summary.progress.isFinished())
        standing << Run{u' ' + completeness(summary)};
    notice.prose << Paragraph{standing};
    return notice;
}

Paragraph concernLine(const Point &point, const Run &mark, const Paper &paper, const Allowance &allowed)
{
    const PointText text = proposedText(point, paper);
    const PointDetails details = detailsOf(point);
    const QString note = clipped(details.notes.isEmpty() ? text.why : details.notes.join(u' '), allowed.note);
    return {{mark, strong(u"  "_s + asSentence(clipped(text.heading, allowed.line))), {u' ' + note}}};
}

/// Critical flags, critical points that cannot be judged, and then the other flags.
Blocks concerns(const Findings &findings, const Allowance &allowed)
{
    const Summary &summary = findings.summary;
    const int criticalFlags = countAt(summary.flags, Severity::Critical);
    const int critical = criticalFlags + countAt(summary.queries, Severity::Critical);
    const QList<Point> ranked = summary.flags.first(criticalFlags) + summary.queries.first(critical - criticalFlags)
                                + summary.flags.sliced(criticalFlags);
    const qsizetype shown =
        std::min(ranked.size(), std::clamp<qsizetype>(critical, allowed.flags, allowed.criticalFlags));
    Blocks blocks;
    for (qsizetype i = 0; i < shown; ++i) {
        const Run mark = i >= criticalFlags && i < critical
                             ? strong(querySymbol() + u'\u00a0' + Tr::tr("Cannot tell"), Ink::Query)
                             : severityRun(ranked.at(i).severity);
        blocks << concernLine(ranked.at(i), mark, findings.paper, allowed);
    }
    if (const auto n = static_cast<int>(critical - shown); n > 0)
        blocks << Paragraph{{strong(Tr::tr("No room here for %n more critical point(s).", nullptr, n), Ink::Critical)}};
    return section(Tr::tr("Main concerns"), blocks, 2);
}

/// From the first 2×2 table that the reviewer saved.
Prose numbersAsPatients(const Findings &findings, const Allowance &allowed)
{
    for (const SavedCheck &check : findings.paper.checks.inOrder()) {
        if (check.review != findings.review || check.tool != NumbersTool::Table)
            continue;
        Fields fields;
        for (auto input = check.inputs.begin(); input != check.inputs.end(); ++input)
            fields.insert(input.key(), input->toVariant().toString());
        const FromFields<TableInput> input = readTableInput(fields);
        if (!input)
            continue;
        QStringList basis{
            input->prevalence
                ? Tr::tr("At a prevalence of %1, chosen by the reviewer.").arg(percentText(*input->prevalence))
                : Tr::tr("At the study's prevalence.")};
        if (fields.value(u"origin"_s) == "reconstructed"_L1)
            basis << Tr::tr("The counts were worked out from the paper's scores.");
        return {Paragraph{{strong(Tr::tr("The numbers as patients"))}, TextSize::Large},
                plain(asSentence(clipped(check.title, allowed.line))),
                plain(perThousandText(input->table, input->prevalence)), aside(basis.join(u' '))};
    }
    return {};
}

Prose strengthProse(const Findings &findings, const Allowance &allowed)
{
    Prose prose;
    for (const QString &line : strengthLines(findings).mid(0, allowed.strengths))
        prose << Paragraph{{strong(strengthSymbol() + u"  "_s, Ink::Good), {clipped(line, allowed.line)}}};
    if (!prose.isEmpty())
        prose.prepend(Paragraph{{strong(Tr::tr("Strengths"))}, TextSize::Large});
    return prose;
}

Blocks discussion(const Findings &findings, const Allowance &allowed)
{
    const Summary &summary = findings.summary;
    const auto heading = [&](const Point &point) {
        return clipped(proposedText(point, findings.paper).heading, allowed.line);
    };
    QStringList questions{Tr::tr("Would you use this model for your own patients? What would you need to see first?")};
    if (!summary.flags.isEmpty())
        questions << Tr::tr("How far does the first concern change your trust in the main result?");
    if (!summary.queries.isEmpty())
        questions << Tr::tr("The paper leaves this open: “%1” What would you ask the authors?")
                         .arg(heading(summary.queries.first()));
    questions << Tr::tr("Which would harm your patients more here: a missed case or a false alarm?")
              << Tr::tr("What would the next study have to do?");
    if (const std::set<Task> &tasks = findings.paper.profile.tasks; tasks == std::set{Task::Continuous})
        questions.removeAt(questions.size() - 2);
    QList<Prose> entries;
    for (const QString &question : questions.mid(0, allowed.questions))
        entries << Prose{plain(question)};
    return section(Tr::tr("To discuss"), listed(entries), 2);
}

Blocks handoutBody(const Findings &findings, const std::optional<Figure> &chart, const Allowance &allowed)
{
    Blocks blocks;
    if (const QString line = clipped(byline(findings.paper.citation), allowed.line); !line.isEmpty())
        blocks << aside(line);
    if (const QString line = clipped(findings.paper.profile.studyLine, 2 * allowed.line); !line.isEmpty())
        blocks << labelled(Tr::tr("The study"), line);
    blocks << verdictNotice(findings, allowed) << concerns(findings, allowed);

    const Prose words = strengthProse(findings, allowed) + numbersAsPatients(findings, allowed);
    QString basis = basisOf(findings, findings.summary.sheets);
    if (chart && allowed.chart) {
        blocks << (words.isEmpty() ? Block(Figures{{*chart}}) : Block(Beside{words, *chart}));
        basis += u' ' + Tr::tr("The chart counts answers; it is not a score.");
    } else {
        for (const Passage &passage : words)
            blocks << std::get<Paragraph>(passage);
    }
    return blocks << discussion(findings, allowed) << aside(clipped(basis, 30 * allowed.line));
}

} // namespace
} // namespace caveat::report

namespace caveat {

std::optional<report::Figure> handoutChart(const Findings &findings, const FigureRenderer &renderer)
{
    std::optional<SectionChart> fullest;
    int mostAnswered = 0;
    for (const Sheet &sheet : findings.summary.sheets) {
        const QList<SectionChart> charts = chartsOf(findings, sheet);
        const int answered = findings.ratedSheetsOf(sheet).first().tally().answered();
        if (!charts.isEmpty() && charts.first().kind == ChartKind::Radar && answered > mostAnswered) {
            fullest = charts.first();
            mostAnswered = answered;
        }
    }
    return fullest ? std::optional(renderer.draw(*fullest, ChartKind::Radar)) : std::nullopt;
}

report::Report handout(const Findings &findings, const std::optional<report::Figure> &chart,
                       const ReportRequest &request)
{
    report::Report page;
    for (const report::Allowance &allowed : report::allowances) {
        page = headedReport(findings, request, handoutBody(findings, chart, allowed), allowed.line);
        if (pagesFilled(page, request.pageSize) < 1)
            break;
    }
    page.onePage = true;
    return page;
}

} // namespace caveat
