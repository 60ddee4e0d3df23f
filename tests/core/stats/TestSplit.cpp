#include "core/stats/split/Split.h"
#include "tests/core/stats/Reference.h"

#include <QRandomGenerator>

namespace caveat::test {

class TestSplit : public QObject
{
    Q_OBJECT

    static QList<SplitProblem> audit(const QString &typed)
    {
        return auditSplit(readSplitInput(typedFields(typed)).value());
    }

private slots:
    void findsEachProblem_data()
    {
        QTest::addColumn<int>("kind");
        QTest::addColumn<Severity>("severity");
        const auto row = [](const char *typed, SplitProblem::Kind kind, Severity severity) {
            QTest::newRow(typed) << int(kind) << severity;
        };
        row("assessed=500 excluded=100 included=399", SplitProblem::Sum, Severity::Minor);
        row("included=100 training=120", SplitProblem::Sum, Severity::Major);
        row("included=100 included-events=30 training=70 training-events=28 test=30 test-events=12", SplitProblem::Sum,
            Severity::Major);
        row("training=500 test=500 training-share=80%", SplitProblem::Sum, Severity::Minor);
        row("level=record", SplitProblem::Leakage, Severity::Critical);
        row("resampling=all", SplitProblem::Leakage, Severity::Critical);
        row("threshold-choice=all", SplitProblem::Leakage, Severity::Major);
        row("test-use=repeatedly", SplitProblem::Leakage, Severity::Major);
        row("training=800 training-events=400 test=200 test-events=40 assignment=random", SplitProblem::ClassMix,
            Severity::Major);
        row("training=800 training-events=400 external=200 external-events=40 assignment=random",
            SplitProblem::ClassMix, Severity::Minor);
    }

    void findsEachProblem()
    {
        QFETCH(int, kind);
        QFETCH(Severity, severity);
        const QList<SplitProblem> problems = audit(QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(problems.size(), 1);
        QCOMPARE(int(problems[0].kind), kind);
        QCOMPARE(problems[0].severity, severity);
    }

    void leavesSoundOrPartialAccountsAlone()
    {
        for (const QString &typed : {u"included=100 training=70"_s, u"included=100 training=70 test=30 external=50"_s,
                                     u"training=640 tuning=160 test=200 training-share=0.8"_s,
                                     u"training=9 training-events=0 test=5 test-events=0"_s,
                                     u"level=patient scaling=training resampling=not-done test-use=once"_s})
            QVERIFY2(audit(typed).isEmpty(), qPrintable(typed));
    }

    void seldomDoubtsATrulyRandomSplit()
    {
        QRandomGenerator random(1);
        int doubted = 0;
        for (int round = 0; round < 2000; ++round) {
            const double prevalence = 0.02 + random.bounded(0.5);
            SplitInput input{.trainingShare = PrintedNumber{70, 2, true}, .assignment = Assignment::Random};
            for (int left = 60 + random.bounded(400); left > 0; --left) {
                GroupSize &group = input.groups[random.bounded(10) < 7 ? Group::Training : Group::Test];
                group = {group.size + 1, group.events.value_or(0) + (random.bounded(1.0) < prevalence ? 1 : 0)};
            }
            doubted += auditSplit(input).isEmpty() ? 0 : 1;
        }
        QVERIFY2(doubted <= 20, qPrintable(QString::number(doubted)));
    }

    void refusesWhatCannotBe()
    {
        const auto refusal = [](const QString &typed) { return readSplitInput(typedFields(typed)).error(); };
        QCOMPARE(refusal(u"test=10 test-events=11"_s).field, u"test-events"_s);
        QCOMPARE(refusal(u"assessed=10 excluded=11"_s).field, u"excluded"_s);
        QCOMPARE(refusal(u"test=10 training-share=170"_s).field, u"training-share"_s);
        QVERIFY(refusal({}).isMissing);
    }
};

CAVEAT_TEST(TestSplit)

} // namespace caveat::test

#include "TestSplit.moc"
