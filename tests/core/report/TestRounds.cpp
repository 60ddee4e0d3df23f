#include "core/report/FollowUps.h"
#include "core/workspace/Revising.h"
#include "tests/core/report/ReportFixture.h"

namespace caveat::test {

class TestRounds : public QObject
{
    Q_OBJECT

    static SourceFile revisedFile(const QString &text)
    {
        return sourceFile(paperPdf(u"Title"_s, {text}), u"revised.pdf"_s);
    }

    static void assess(const ReportFixture &fixture, qsizetype point, Resolution resolution, const QString &note = {})
    {
        fixture.put(FollowUp{earlierPoints(fixture.findings()).at(point).followUp.id, resolution, note});
    }

    static void raiseThreePoints(const ReportFixture &fixture)
    {
        for (const QString &item : {u"5"_s, u"9"_s, u"11"_s})
            fixture.answer(u"quick"_s, item, Meaning::Unmet);
    }

private slots:
    void beginsUnansweredAndKeepsTheFirstRound()
    {
        const ReportFixture fixture;
        raiseThreePoints(fixture);
        Workspace &workspace = *fixture.workspace;
        const Paper before = workspace.paper(fixture.paper);
        VERIFY_CONTAINS(errorOf(attachRevision(workspace, fixture.paper, fixture.file)), u"not a revision");
        VERIFY_OK(attachRevision(workspace, fixture.paper, revisedFile(u"New."_s)));
        QCOMPARE(fixture.review().round, 2);
        QCOMPARE(fixture.findings().summary.progress.done, 0);
        QCOMPARE(fixture.findings().summary.sheets.first().appraisal().version,
                 before.appraisals.inOrder().first().version);

        workspace.turnToRound(fixture.paper, 1);
        fixture.answer(u"quick"_s, u"5"_s, Meaning::Met);
        QCOMPARE(fixture.findings().summary.flags.size(), 3);
        workspace.undoStack().undo();
        QVERIFY(workspace.paper(fixture.paper) == before);
    }

    void carriesWhatIsLeftIntoTheThirdRound()
    {
        const ReportFixture fixture;
        raiseThreePoints(fixture);
        VERIFY_OK(attachRevision(*fixture.workspace, fixture.paper, revisedFile(u"Second."_s)));
        assess(fixture, 0, Resolution::Resolved);
        assess(fixture, 1, Resolution::Partly);
        QCOMPARE(followUpTally(earlierPoints(fixture.findings())),
                 u"Partly resolved: 1 · Not yet assessed: 1 · Resolved: 1");
        fixture.answer(u"quick"_s, u"4"_s, Meaning::Unmet);

        VERIFY_OK(attachRevision(*fixture.workspace, fixture.paper, revisedFile(u"Third."_s)));
        QStringList names;
        for (const EarlierPoint &point : earlierPoints(fixture.findings()))
            names << pointName(point) + u": "_s + label(point.followUp.resolution);
        QCOMPARE(
            names.join(u'|'),
            u"Point 2 of round 1: Not yet assessed|Point 3 of round 1: Not yet assessed|Point 1: Not yet assessed");
    }

    void cannotTellOfASupplementThatIsNotAttachedAgain()
    {
        const ReportFixture fixture;
        const QString words = u"The forest had 500 trees of depth 4."_s;
        const SourceFile supplement = sourceFile(paperPdf(u"Appendix"_s, {words}), u"appendix.pdf"_s);
        VERIFY_OK(attach(*fixture.workspace, fixture.paper, {supplement}));
        VERIFY_OK(attachRevision(*fixture.workspace, fixture.paper,
                                 revisedFile(u"Patients came from two hospitals in the north."_s)));
        const auto compared = [&] {
            return compareRounds(*fixture.workspace, fixture.paper, {{supplement.hash, words}}, TopicSearch::Off)
                .result();
        };
        QVERIFY(compared().lacksSupplements);
        QCOMPARE(compared().quotes.first().fate, QuoteFate::CannotTell);
        VERIFY_OK(attach(*fixture.workspace, fixture.paper, {supplement}));
        QCOMPARE(compared().quotes.first().fate, QuoteFate::Unchanged);
    }

    void leavesAssessmentsOutOfABlindCopy()
    {
        const ReportFixture fixture;
        raiseThreePoints(fixture);
        VERIFY_OK(attachRevision(*fixture.workspace, fixture.paper, revisedFile(u"Second."_s)));
        assess(fixture, 0, Resolution::Unresolved, u"OPINION"_s);
        const auto shared = [&](bool blind) {
            const QString path = fixture.folder.filePath(u"copy%1.caveat"_s.arg(int(blind)));
            ShareOptions options{{fixture.paper}};
            options.blind = blind;
            return fixture.workspace->share(path, options).result() ? contentsOf(path) : QByteArray();
        };
        QVERIFY(shared(false).contains("OPINION"));
        const QByteArray blind = shared(true);
        QVERIFY(blind.contains("revised.pdf") && !blind.contains("OPINION"));
    }

    void reportsEitherRoundOnTheCommandLine()
    {
        const ReportFixture fixture;
        raiseThreePoints(fixture);
        VERIFY_OK(attachRevision(*fixture.workspace, fixture.paper, revisedFile(u"Second."_s)));
        assess(fixture, 0, Resolution::Resolved);
        assess(fixture, 1, Resolution::Partly, u"The slope is still missing."_s);
        VERIFY_OK(fixture.workspace->flush());
        const auto run = [&](const QString &command, const QStringList &options) {
            return runCaveat(QStringList{command, fixture.workspace->path(), fixture.paper.toString(), u"--reviewer"_s,
                                         u"Ada Byron"_s}
                             + options);
        };
        VERIFY_CONTAINS(run(u"summary"_s, {u"quick"_s}).out, u"Nothing has been answered");
        VERIFY_CONTAINS(run(u"summary"_s, {u"quick"_s, u"--round"_s, u"1"_s}).out, u"1 critical flag");
        VERIFY_CONTAINS(run(u"summary"_s, {u"quick"_s, u"--round"_s, u"3"_s}).err, u"no round “3”");

        const auto refereeText = [&](const QString &round) {
            const QString path = fixture.folder.filePath(u"report.pdf"_s);
            run(u"report"_s, {u"--kind"_s, u"referee"_s, u"--round"_s, round, u"-o"_s, path});
            keepForViewing(u"round-%1.pdf"_s.arg(round), contentsOf(path));
            return pdfText(contentsOf(path));
        };
        VERIFY_CONTAINS(refereeText(u"1"_s), u"raises 3 major points");
        const QString second = refereeText(u"2"_s);
        const QList<EarlierPoint> points = earlierPoints(fixture.findings());
        for (const QString &part : {u"Partly resolved: 1"_s, u"Not yet assessed: 1"_s, u"The slope is still missing."_s,
                                    points[2].text.request.left(30)})
            VERIFY_CONTAINS(second, part);
        QVERIFY(!second.contains(u"Appendix"));
        QVERIFY(!second.contains(points[0].text.request.left(30)));

        const QString marked = fixture.folder.filePath(u"marked.pdf"_s);
        QCOMPARE(run(u"report"_s, {u"--kind"_s, u"annotated"_s, u"-o"_s, marked}).exitCode, 0);
        VERIFY_CONTAINS(pdfText(contentsOf(marked)), u"Second.");
        VERIFY_CONTAINS(run(u"report"_s, {u"--kind"_s, u"annotated"_s, u"-o"_s, marked + u".docx"_s}).err,
                        u"must end in .pdf");
    }
};

CAVEAT_TEST(TestRounds)

} // namespace caveat::test

#include "TestRounds.moc"
