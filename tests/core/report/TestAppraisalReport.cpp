#include "core/report/AppraisalReport.h"
#include "core/report/HtmlWriter.h"
#include "core/report/PdfWriter.h"
#include "core/workspace/Sample.h"
#include "tests/core/report/ReportFixture.h"
#include "ui/charts/ChartFigures.h"

namespace caveat::test {

class TestAppraisalReport : public QObject
{
    Q_OBJECT

    static report::Report reportOf(const Findings &findings)
    {
        return appraisalReport(findings, ChartFigures(), QDate(2026, 3, 9));
    }

    static QString textOf(const Findings &findings, const QString &name = u"last.pdf"_s)
    {
        const QByteArray pdf = report::toPdf(reportOf(findings), QPageSize(QPageSize::A4));
        keepForViewing(name, pdf);
        return pdfText(pdf);
    }

private slots:
    void reportsTheSample()
    {
        const ReportFixture project;
        const Findings findings = findingsOf(*project.workspace, addSample(*project.workspace), workedExample().id);
        const QString text = textOf(findings, u"sample.pdf"_s);
        keepForViewing(u"sample.html"_s, report::toHtml(reportOf(findings), QPageSize(QPageSize::A4)));
        VERIFY_CONTAINS(text, findings.verdict());
        VERIFY_CONTAINS(text, u"9 March 2026");
        VERIFY_CONTAINS(text, u"sample.pdf, read");
        VERIFY_CONTAINS(text, u"Based on the ROBUST-ML article. Version 1");
        VERIFY_CONTAINS(text, u"there is no ROBUST-ML score");
        VERIFY_CONTAINS(text, u"Yes, of those answered"); // the lettering of the charts is text too
        const auto firstFlag = [&text](const QString &severity) {
            return text.indexOf(severity, text.indexOf(u"Flags 1."));
        };
        QVERIFY(firstFlag(u"✖ Critical"_s) > 0);
        QVERIFY(firstFlag(u"✖ Critical"_s) < firstFlag(u"▲ Major"_s));
        QVERIFY(firstFlag(u"▲ Major"_s) < firstFlag(u"● Minor"_s));
    }

    void showsTheEvidenceButNoPrivateNote()
    {
        const ReportFixture project;
        const Quote quote{.document = project.file.hash, .text = u"We used a public file."_s, .page = 2};
        project.answer(u"robust-ml"_s, u"data-source"_s, Meaning::Unmet,
                       {.note = u"Two accounts."_s,
                        .privateNote = u"SECRET"_s,
                        .quotes = {quote},
                        .severity = SeverityChange{Severity::Minor, u"Only a slip."_s}});
        project.answer(u"quick"_s, ReportFixture::checklist(u"quick"_s)->items.at(4), Meaning::Unknown,
                       {.privateNote = u"SECRET"_s});
        project.answer(u"prime"_s, u"1.1"_s, Meaning::Met, {.privateNote = u"SECRET"_s});
        project.put(Remark{.id = RemarkId::create(),
                           .review = project.review(),
                           .title = u"Split adds up to 400"_s,
                           .working = {u"280 + 120 = 400"_s}});
        project.put(SavedCheck{.id = CheckId::create(),
                               .review = project.review(),
                               .title = u"Mine"_s,
                               .sentence = u"Misses 12 of 29."_s});
        project.put(
            SavedCheck{.id = CheckId::create(), .review = {ReviewerId::create()}, .sentence = u"SECRET of another"_s});

        const QString text = textOf(project.findings(), u"part.pdf"_s);
        for (const QString &part :
             {u"This appraisal is not finished"_s,
              u"● Minor The source of the data cannot be identified Two accounts."_s,
              u"“We used a public file.” (p. 2)"_s, u"Why it matters: Every result rests"_s, u"Only a slip."_s,
              u"Ask the authors: Please"_s, u"280 + 120 = 400"_s, u"Misses 12 of 29."_s, u"Ada Byron"_s,
              u"paper.pdf, not opened in Caveat"_s, u"No suggested passages"_s})
            VERIFY_CONTAINS(text, part);
        QVERIFY(!text.contains(u"SECRET"));
        QVERIFY(!report::toHtml(reportOf(project.findings()), QPageSize(QPageSize::A4)).contains("SECRET"));
    }

    void judgesEachResult()
    {
        const ReportFixture project;
        project.workspace->setReviewQuestion(u"Adults in primary care"_s);
        project.answerAll(u"probast"_s, {Meaning::Met});
        QList<ResultId> results;
        for (const QString &name : {u"Hip"_s, u"Spine"_s, u"Wrist"_s, u"Knee"_s, u"Heel"_s})
            results << project.addResult(name);
        project.answer(u"probast"_s, u"1.1"_s, Meaning::Unmet,
                       {.id = {.result = results.at(1)}, .note = u"Spine only."_s});

        const QList<JudgementTable> tables = judgementTables(project.findings());
        QCOMPARE(tables.size(), 2);
        QCOMPARE(tables.last().results, QStringList{u"Heel"_s});
        const QList<JudgementTable::Rating> ratings = tables.first().judgements.first().ratings;
        QCOMPARE(ratings.at(0).meaning, Meaning::Met);
        QCOMPARE(ratings.at(1).text, u"High risk (suggested, not confirmed)"_s);

        const QString text = textOf(project.findings(), u"results.pdf"_s);
        VERIFY_CONTAINS(text, u"Review question: Adults in primary care");
        VERIFY_CONTAINS(text, u"PROBAST 2019: Spine Answers given for this result alone");
        QVERIFY(!textOf(project.findings(results.first())).contains(u"Spine only."));
    }

    void givesAScoreOnlyWhenFinished()
    {
        const ReportFixture project;
        project.answer(u"metrics"_s, u"1"_s, Meaning::Met);
        QCOMPARE(outcomesOf(project.findings()), QStringList{u"METRICS has no score until every item is answered."_s});
        project.answerAll(u"metrics"_s, {Meaning::Met});
        VERIFY_CONTAINS(textOf(project.findings()), u"METRICS score: 100.0%");
    }

    void namesContradictionsAndConflicts()
    {
        const ReportFixture project;
        const AnswerId id = project.answer(u"robust-ml"_s, u"data-source"_s, Meaning::Met);
        project.answerAll(u"pickering"_s, {Meaning::Unmet});
        Findings findings = project.findings();
        findings.paper.conflicts[id] = {project.stored(id), {.id = id, .value = {u"no"_s}}};
        findings.summary = summarise(findings.paper, findings.review, project.workspace->checklistCopies());
        const QString text = textOf(findings);
        VERIFY_CONTAINS(text, u"Answers that contradict each other • ROBUST-ML, Traceable data: Yes");
        VERIFY_CONTAINS(text, u"ROBUST-ML, Traceable data: Yes / No. “Yes” is counted for now.");
    }

    void saysSoWhenNothingIsAnswered()
    {
        VERIFY_CONTAINS(textOf(ReportFixture().findings()), u"Nothing has been answered yet.");
    }
};

CAVEAT_TEST(TestAppraisalReport)

} // namespace caveat::test

#include "TestAppraisalReport.moc"
