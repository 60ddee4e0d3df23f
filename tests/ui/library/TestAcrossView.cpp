#include "core/appraisal/Team.h"
#include "core/document/Document.h"
#include "core/workspace/Tagging.h"
#include "tests/support/Appraisals.h"
#include "tests/ui/library/LibraryApp.h"

#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QRandomGenerator>

namespace caveat::test {

class TestAcrossView : public QObject
{
    Q_OBJECT

    static void fillReview(LibraryApp &app, int papers, std::initializer_list<const char *> checklists)
    {
        const QStringList names =
            u"Okafor,Müller,de la Fuente,Ito,Nguyen,Kowalczyk,O'Brien,Haddad,Lindqvist,<b>Li"_s.split(u',');
        QByteArray search;
        for (int i = 0; i < papers; ++i)
            search += risRecord(
                {u"Machine learning to predict readmission after acute heart failure: cohort %1 of a multicentre study"_s
                     .arg(i),
                 {names.at(i % names.size()) + ", A"_L1, u"Bell, C"_s, u"Rao, D"_s},
                 2016 + i % 7,
                 u"Heart"_s},
                u"We built and tested a model in 4,000 patients from three hospitals. "_s.repeated(6));
        importFiles(app.workspace(), {app.file("search.ris", search)});
        QRandomGenerator random(3);
        for (const PaperId &paper : app.workspace().papers()) {
            for (const char *checklist : checklists)
                storeAnswers(app.workspace(), app.workspace().user(), paper, checklist,
                             randomAnswers(checklist, random));
        }
    }

    static QString figureTitle(const LibraryApp &app)
    {
        return app.has("figure") ? shown(app.window.get(), "figure")->accessibleName() : QString();
    }

    static void save(LibraryApp &app, const QString &name)
    {
        app.dialogs.nextFiles = {app.folder.filePath(name)};
        app.click("saveFigure");
        QTRY_VERIFY(app.text("acrossMessage").contains("Saved "_L1 + app.folder.filePath(name)));
    }

private slots:
    void drawsAndSavesSixtyPapers()
    {
        LibraryApp app;
        fillReview(app, 60, {"probast"});
        addTag(app.workspace(), app.workspace().papers().mid(2, 4), u"external test"_s);
        QTRY_VERIFY(!app.column(PaperModel::ProgressColumn).contains(u"Not")
                    && !app.column(PaperModel::ProgressColumn).contains(u'…'));
        app.clickRow(3);
        app.screenshot("library-60");
        app.click("acrossPapers");
        QTRY_VERIFY(figureTitle(app).contains(u"judgements for each study"));
        VERIFY_CONTAINS(app.text("acrossScope"), u"60 paper");
        app.screenshot("across-lights");
        QWidget *figure = shown(app.window.get(), "figure");
        screenshot(figure, "figure-60");
        QVERIFY(figure->width() <= figure->parentWidget()->width());

        for (const QString &name : {u"f.png"_s, u"f.svg"_s, u"f.pdf"_s})
            save(app, name);
        QCOMPARE(QImage(app.folder.filePath(u"f.png"_s)).size(), figure->size() * 3);
        const QByteArray svg = contentsOf(app.folder.filePath(u"f.svg"_s));
        QVERIFY(svg.contains("Okafor 2016") && svg.contains("&lt;b&gt;Li 2019") && !svg.contains("<image"));
        QString printed;
        const Document pdf = loadSourceFile(app.folder.filePath(u"f.pdf"_s)).and_then(readDocument).value();
        for (const Sentence &sentence : pdf.sentences)
            printed += sentence.text;
        VERIFY_CONTAINS(printed, u"Lindqvist");

        app.dialogs.nextFiles = {app.folder.filePath(u"robvis.csv"_s)};
        shown<QPushButton>(app.window.get(), "saveRobvis")->menu()->actions().last()->trigger();
        QTRY_VERIFY(app.text("acrossMessage").contains(u"“Applicability”"));
        QVERIFY(contentsOf(app.folder.filePath(u"robvis.csv"_s))
                    .startsWith("Study,Participants,Predictors,Outcome,Overall,Weight"));
    }

    void everyFigureFitsTheWindow()
    {
        LibraryApp app;
        fillReview(app, 14, {"probast", "probast-ai", "prime"});
        app.click("acrossPapers");
        QTRY_VERIFY(app.has("figure"));
        for (const char *checklist : {"probast", "probast-ai", "prime"}) {
            app.choose("acrossChecklist", builtIn(checklist)->name);
            QTRY_VERIFY(figureTitle(app).startsWith(builtIn(checklist)->name + u':'));
            auto *figures = shown<QListWidget>(app.window.get(), "acrossFigure");
            for (int row = 0; row < figures->count(); ++row) {
                QTest::mouseClick(figures->viewport(), Qt::LeftButton, {},
                                  figures->visualItemRect(figures->item(row)).center());
                const QWidget *figure = shown(app.window.get(), "figure");
                app.screenshot((QByteArray("across-") + checklist + QByteArray::number(row)).constData());
                QVERIFY(figure->width() <= figure->parentWidget()->width());
            }
        }
    }

    void showsAColleagueOnlyWhenChosenAndPrefersTheConsensus()
    {
        LibraryApp app;
        fillReview(app, 3, {});
        const QList<PaperId> papers = app.workspace().papers();
        app.click("acrossPapers");
        QTRY_VERIFY(app.text("acrossCanvas").contains(u"None of these papers"));
        storeAnswers(app.workspace(), {ReviewerId::create(), u"Ben"_s}, papers.at(0), "quick", u"1=no"_s);
        QTRY_VERIFY(app.text("acrossCanvas").contains(u"Choose whose"));
        app.choose("acrossReviewer", u"Ben"_s);
        QTRY_VERIFY(app.text("acrossScope").contains(u"From 1 paper"));
        VERIFY_CONTAINS(app.text("acrossScope"), u"Left out: 2");

        for (const PaperId &paper : papers)
            storeAnswers(app.workspace(), consensusReviewer(), paper, "quick", u"1=yes"_s);
        app.restart();
        app.showScreen(u"Library"_s);
        app.click("acrossPapers");
        // Not to someone who has yet to rate them.
        QTRY_VERIFY(app.text("acrossCanvas").contains(u"Choose whose"));
        for (const PaperId &paper : papers)
            storeAnswers(app.workspace(), app.workspace().user(), paper, "quick",
                         u"1=no 2=no 3=no 4=no 5=no 6=no 7=no 8=no 9=no 10=no 11=no 12=no"_s);
        QTRY_VERIFY(app.text("acrossScope").contains(u"From 3 paper"));
        QCOMPARE(shown(app.window.get(), "acrossReviewer")->property("currentText"), u"Consensus"_s);
        app.click("backToLibrary");
        app.type("librarySearch", u"okafor"_s);
        QTRY_VERIFY(app.text("paperCount").startsWith(u"1 of 3"));
        app.click("acrossPapers");
        QTRY_VERIFY(app.text("acrossScope").contains(u"From 1 paper"));
    }
};

CAVEAT_TEST(TestAcrossView)

} // namespace caveat::test

#include "TestAcrossView.moc"
