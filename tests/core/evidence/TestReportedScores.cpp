#include "core/evidence/ReportedScores.h"
#include "tests/core/stats/Reference.h"
#include "tests/support/Papers.h"

#include <QTemporaryDir>

namespace caveat::test {
namespace {

QList<FoundCheck> checksIn(const QStringList &sentences, SectionKind section = SectionKind::Results)
{
    Document document;
    for (const QString &text : sentences)
        document.sentences << Sentence{.text = text, .section = section};
    return findScoreChecks(document);
}

const QString impossibleScores = u"an accuracy of 80.1%, a sensitivity of 92.5% and a specificity of 88.3%"_s;

} // namespace

class TestReportedScores : public QObject
{
    Q_OBJECT

private slots:
    void readsScoresAndCounts_data()
    {
        QTest::addColumn<QString>("fields");
        const auto row = [](const char *passage, const char *fields) {
            QTest::newRow(passage) << QString::fromUtf8(fields);
        };
        row("We saw 91.2% accuracy (95% CI: 88.4–93.2%), AUC of 0.95, and sensitivity of 90%.", "acc=91.2% sens=90%");
        row("It had 90% sensitivity, 70% speciﬁcity and 99.3% negative predictive value.",
            "sens=90% spec=70% npv=99.3%");
        row("Sensitivity 90% specificity 80%", "sens=90% spec=80%");
        row("Good accuracy (90% sensitivity, 80% specificity) was seen.", "sens=90% spec=80%");
        row("(precision = 0.87; recall = .90; F1-score: 0·88; MCC −0.10)", "ppv=0.87 sens=.90 f1=0.88 mcc=-0.10");
        row("The AUC, sensitivity and positive predictive value (PPV) of the final model were 0.91, 0.80 (0.71-0.88) "
            "and 0.55 [0.4, 0.7], respectively.",
            "sens=0.80 ppv=0.55");
        row("Sensitivity was 95%, 95% CI (87–100), and specificity (0.90, 95% CI 0.8 to 1.0).", "sens=95% spec=0.90");
        row("Accuracy 96,91 % and balanced accuracy 0,95; LR+ 4.5 and LR− 0.12",
            "acc=96,91% bacc=0,95 lrp=4.5 lrn=0.12");
        row("Sensitivity was 85.0% (17/20) and specificity 75.0% (900 of 1,200).",
            "sens=85.0% spec=75.0% positives=20 negatives=1,200");
        row("In 40 cases and 160 controls, recall was 0.85.", "sens=0.85 positives=40 negatives=160");
        row("On the test set (n = 1,250), accuracy reached 0.912.", "acc=0.912 total=1,250");
        row("Mean accuracy was 0.91 ± 0.02 and recall 0.80 ± 0.05.", "acc=0.91 sens=0.80 averaged=folds");
        row("Accuracy Recall Precision\nForest 0.9 0.8 0.7", "");
        row("Accuracy Recall Precision\n0.9 0.8 0.7", "acc=0.9 sens=0.8 ppv=0.7");
        row("Average precision was 0.61 and the area under the precision-recall curve 0.60.", "");
        row("Sensitivity ranged from 0.71 to 0.90, with specificity >95%.", "");
    }

    void readsScoresAndCounts()
    {
        QFETCH(QString, fields);
        Fields read = readScores(QString::fromUtf8(QTest::currentDataTag())).allFields();
        for (QString &value : read)
            value.remove(u' ');
        QCOMPARE(read, typedFields(fields));
    }

    void raisesAnAlarm_data()
    {
        QTest::addColumn<QString>("sentence");
        QTest::newRow("plain") << u"The model reached %1."_s.arg(impossibleScores);
        QTest::newRow("threshold") << u"At a threshold of 0.35, the best model gave %1 (p < 0.01)."_s.arg(
            impossibleScores);
        QTest::newRow("list") << "Accuracy, sensitivity and specificity were 0.97, 0.90 and 0.85, respectively.";
        QTest::newRow("F1 too high") << "The forest had precision 0.70, recall 0.80 and F1 score 0.85.";
        QTest::newRow("fraction") << "Sensitivity was 91.0% (17/20) and specificity was 75.0% (30/40).";
    }

    void raisesAnAlarm()
    {
        QFETCH(QString, sentence);
        const QList<FoundCheck> checks =
            checksIn({u"Accuracy was 0.85, sensitivity 0.90 and specificity 0.80."_s, sentence, sentence});
        QCOMPARE(checks.size(), 2);
        QCOMPARE(checks[0].verdict, FitVerdict::Fails);
        QCOMPARE(checks[0].quote.text, sentence);
        QCOMPARE(checks[1].verdict, FitVerdict::Fits);
    }

    void passesOverWhatIsNotOneEvaluation_data()
    {
        QTest::addColumn<bool>("unused");
        for (
            const char *sentence : {
                "The forest had an accuracy of 80.1%, while the SVM had a sensitivity of 92.5% and specificity of 88.3%.",
                "Accuracy was 80.1% in training, and sensitivity 92.5% and specificity 88.3% in testing.",
                "Accuracy was 80.1%, with a sensitivity of 92.5% at a specificity of 88.3%.",
                "Accuracy was 80.1%, and at a cutoff of 0.2 sensitivity was 92.5% and specificity 88.3%.",
                "Accuracy was 0.80 and 0.90, sensitivity 0.92 and 0.91, and specificity 0.88 and 0.89, respectively.",
                "Accuracy, sensitivity and specificity were 0.80, 0.92 and 0.88 for A and 0.7, 0.6 and 0.8 for B.",
                "Accuracy, sensitivity and specificity were 0.80, 0.92, 0.88 and 0.91, respectively.",
                "Accuracy was 0.70–0.80, sensitivity 0.92–0.95 and specificity 0.88–0.90.",
                "Accuracy was over 80.1%, sensitivity 92.5% and specificity 88.3%.",
                "Accuracy was ≥80.1%, sensitivity 92.5%, specificity 88.3%.",
                "Augmentation improved accuracy (1.25%), sensitivity (5.50%) and specificity (3.75%).",
                "It beat the baseline by 1.25% accuracy, 5.50% sensitivity and 3.75% specificity.",
                "Mean accuracy was 80.1%, sensitivity 92.5% and specificity 88.3%.",
                "Accuracy was 80.1 ± 2.0%, sensitivity 92.5 ± 1.0% and specificity 88.3 ± 3.1%.",
                "The highest accuracy, sensitivity and specificity were 0.80, 0.92 and 0.88.",
                "The training accuracy was 99.1%, the sensitivity 92.5% and the specificity 88.3%.",
                "Five-fold cross-validation gave accuracy 80.1%, sensitivity 92.5% and specificity 88.3%.",
                "Smith et al. obtained accuracy 80.1%, sensitivity 92.5% and specificity 88.3%.",
                "Accuracy was 0.90, precision 0.91, recall 0.90 and F1 score 0.87.",
                "Sensitivity was 85.1% (17/20) and specificity 75.0% (30/40).",
                "Sensitivity was 90.0%, specificity 70.0%, PPV 75.0% and NPV 99.4% at 4% prevalence.",
            })
            QTest::newRow(sentence) << true;
    }

    void passesOverWhatIsNotOneEvaluation()
    {
        QCOMPARE(checksIn({QString::fromUtf8(QTest::currentDataTag())}).size(), 0);
    }

    void heedsTheRestOfThePaper()
    {
        const QString sentence = "The model reached "_L1 + impossibleScores + u'.';
        QVERIFY(checksIn({sentence}, SectionKind::Introduction).isEmpty());
        QVERIFY(checksIn({u"We trained a multi-class network."_s, sentence}).isEmpty());
        QCOMPARE(checksIn({u"We trained a multi-classifier ensemble."_s, sentence}).size(), 1);
    }

    void screeningMarksThemUnconfirmed()
    {
        const QTemporaryDir folder;
        const QString text = u"Results\nWe had accuracy 80.1%, sensitivity 92.5% and specificity 88.3%."_s;
        const QString path = written(folder.filePath(u"a.pdf"_s), paperPdf(u"A study"_s, {text}));
        const QJsonValue check = runCaveat({u"screen"_s, path, u"--json"_s}).json()[u"checks"][0];
        QCOMPARE(check[u"verdict"].toString(), u"fails"_s);
        QCOMPARE(check[u"confirmed"], QJsonValue(false));
        VERIFY_CONTAINS(check[u"text"].toString(), u"accuracy 80.1%");
        VERIFY_CONTAINS(runCaveat({u"screen"_s, path}).out, u"(unconfirmed):\n    Fails (page 1): The reported");
        const QString csv = runCaveat({u"screen"_s, path, u"--csv"_s}).out;
        VERIFY_CONTAINS(csv, u"unconfirmed check");
        VERIFY_CONTAINS(csv, u"accuracy lies between");
    }

    void catchesThePublishedAbstract()
    {
        SKIP_WITHOUT_SHARED();
        const QString path = sharedPath(u"papers/pdf/netayawijit-2025-diabetes-smote.pdf"_s);
        const FoundCheck check = findScoreChecks(loadSourceFile(path).and_then(readDocument).value()).value(0);
        QCOMPARE(check.verdict, FitVerdict::Fails);
        QCOMPARE(check.quote.page, 1);
        QVERIFY(check.input == readFitInput(typedFields(u"acc=96.91% sens=99.5% spec=97.3%"_s)).value());
    }
};

CAVEAT_TEST(TestReportedScores)

} // namespace caveat::test

#include "TestReportedScores.moc"
