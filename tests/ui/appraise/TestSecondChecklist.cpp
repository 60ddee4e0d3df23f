#include "core/checklist/Catalogue.h"
#include "tests/support/AppFixture.h"
#include "tests/support/Appraisals.h"

#include <QComboBox>
#include <QLineEdit>

namespace caveat::test {

class TestSecondChecklist : public QObject
{
    Q_OBJECT

    std::optional<AppFixture> m_app;

    void addResult(const QString &name, int testingSteps)
    {
        m_app->click("addResult");
        QTest::keyClicks(m_app->window->focusWidget(), name);
        m_app->press(Qt::Key_Tab);
        for (int i = 0; i < testingSteps; ++i)
            m_app->press(Qt::Key_Down);
    }

    /// Answers from the current question to the last: `special` by item, otherwise yes or what the rule suggests.
    void answerThrough(const std::map<QString, Qt::Key> &special, bool onlySpecial)
    {
        for (bool last = false; !last;) {
            const QString item = m_app->workspace().bookmark(m_app->workspace().lastPaper()).item.text;
            if (special.contains(item))
                m_app->press(special.at(item));
            else if (!onlySpecial)
                m_app->press(Qt::Key_1);
            last = m_app->text("next").startsWith(u"Summary");
            if (!last)
                m_app->press(Qt::Key_Right);
        }
    }

private slots:
    void init()
    {
        m_app.emplace();
        m_app->openPaper(u"Predicting sepsis on the ward"_s, smallStudy());
    }

    void cleanup() { m_app.reset(); }

    void quotesCarryOverByOneKeyAndAnswersDoNot()
    {
        m_app->click("startRoute");
        m_app->goToItem("robust-ml", "missing-data");
        m_app->press(Qt::Key_Q);
        m_app->press(Qt::Key_Y);

        m_app->beginChecklist("tripod-ai");
        m_app->goToItem("tripod-ai", "11");
        VERIFY_CONTAINS(m_app->text("offeredQuote"), u"Missing values were imputed");
        VERIFY_CONTAINS(m_app->text("related"), u"ROBUST-ML, Missing data: Yes");
        m_app->screenshot("carry-over");
        m_app->press(Qt::Key_T);
        QCOMPARE(m_app->answer("tripod-ai", "11").quotes, m_app->answer("robust-ml", "missing-data").quotes);
        QVERIFY(m_app->answer("tripod-ai", "11").value.isNull());
        m_app->press(Qt::Key_N);
        VERIFY_CONTAINS(m_app->text("related"), u"opposite answer");
    }

    void recommendationsComeFromTheProfile()
    {
        m_app->click("profile-image");
        m_app->click("otherChecklist");
        m_app->screenshot("checklists");
        const QString recommended = m_app->allText().section(u"Recommended"_s, 1).section(u"\nOthers\n"_s, 0, 0);
        VERIFY_CONTAINS(recommended, u"CLAIM");
        QVERIFY(!recommended.contains(u"Luo"));
    }

    void aChecklistOfOnesOwnIsLoadedAndItsTextStaysText()
    {
        QByteArray json = builtInChecklists().first()->json;
        json.replace("\"robust-ml\"", "\"ours\"").replace("Can you identify", "<b>Age <65</b> & %1");
        m_app->click("otherChecklist");
        m_app->dialogs.nextFiles = {
            written(m_app->folder.filePath(u"ours.json"_s), QByteArray(json).replace("\"critical\"", "\"fatal\""))};
        m_app->click("loadChecklist");
        VERIFY_CONTAINS(m_app->text("checklistMessage"), u"ours.json: item “data-source”, field “severity”");
        m_app->dialogs.nextFiles = {written(m_app->folder.filePath(u"ours.json"_s), json)};
        m_app->click("loadChecklist");
        m_app->click("start-ours");
        m_app->restart();
        QVERIFY(m_app->text("question").startsWith(u"<b>Age <65</b> & %1"));
    }

    void aJudgementIsSuggestedAndADepartureAsksForItsReason()
    {
        m_app->beginChecklist("probast");
        for (const Qt::Key key : {Qt::Key_Y, Qt::Key_Right, Qt::Key_O, Qt::Key_Right})
            m_app->press(key);
        VERIFY_CONTAINS(m_app->text("rule"), u"The rule suggests: High");
        QVERIFY(m_app->answer("probast", "1.bias").value.isNull());
        m_app->press(Qt::Key_L);
        VERIFY_CONTAINS(m_app->text("rule"), u"Give your reason");
        m_app->screenshot("judgement");
        m_app->type("note", u"Only three patients were left out."_s);
        QTRY_VERIFY(!m_app->text("rule").contains(u"Give your reason"));
    }

    void fourResultsAreRatedApart()
    {
        m_app->click("otherChecklist");
        m_app->click("start-probast");
        m_app->type("reviewQuestion", u"Finding osteoporosis in adults who had a radiograph for another reason"_s);
        addResult(u"Internal test"_s, 2);
        addResult(u"GE and Wuhan"_s, 3);
        addResult(u"Fracture risk"_s, 2);
        addResult(u"Live run"_s, 3);
        m_app->screenshot("results");
        m_app->click("toQuestions");
        answerThrough({{u"1.2"_s, Qt::Key_I},
                       {u"1.bias"_s, Qt::Key_U},
                       {u"1.applicability"_s, Qt::Key_H},
                       {u"overall.bias"_s, Qt::Key_U},
                       {u"overall.applicability"_s, Qt::Key_H}},
                      false);

        choose(m_app->window.get(), "ratedResult", u"Live run"_s);
        while (!m_app->text("position").contains(u"item 1.1"))
            m_app->click("back");
        VERIFY_CONTAINS(m_app->text("inherited"), u"As for the whole study");
        m_app->screenshot("inherited");
        answerThrough({{u"1.applicability"_s, Qt::Key_L},
                       {u"3.1"_s, Qt::Key_N},
                       {u"3.bias"_s, Qt::Key_H},
                       {u"overall.bias"_s, Qt::Key_H},
                       {u"overall.applicability"_s, Qt::Key_L}},
                      true);
        m_app->restart();

        const PaperId paper = m_app->workspace().lastPaper();
        const Summary summary = summaryOf(m_app->workspace(), paper);
        QStringList ratings;
        for (const Sheet &sheet : summary.resultSheets) {
            ratings << u"%1 %2 %3 %4"_s.arg(m_app->workspace().paper(paper).results.find(sheet.result())->name,
                                            QString::number(sheet.tally().applicable),
                                            sheet.row({u"overall.bias"_s})->answer.value.text,
                                            sheet.row({u"overall.applicability"_s})->answer.value.text);
        }
        QCOMPARE(ratings, (QStringList{u"Internal test 20 unclear high"_s, u"GE and Wuhan 17 unclear high"_s,
                                       u"Fracture risk 20 unclear high"_s, u"Live run 17 high low"_s}));
        QVERIFY(summary.progress.isFinished());
        VERIFY_CONTAINS(m_app->workspace().reviewQuestion(), u"osteoporosis");
        m_app->showScreen(u"Summary"_s);
        m_app->screenshot("results-summary");
    }

    void theGlossaryIsSearchable()
    {
        m_app->trigger("actionGlossary");
        QWidget *glossary = shown(m_app->window.get(), "glossary");
        type(glossary, "glossarySearch", u"recall"_s);
        VERIFY_CONTAINS(visibleText(glossary), u"Sensitivity");
        screenshot(glossary, "glossary");
    }
};

CAVEAT_TEST(TestSecondChecklist)

} // namespace caveat::test

#include "TestSecondChecklist.moc"
