#include "tests/bench/Timing.h"
#include "tests/ui/library/LibraryApp.h"

#include <QJsonArray>
#include <QStandardPaths>

namespace caveat::test {

class BenchLibrary : public QObject
{
    Q_OBJECT

private slots:
    void importAgainstRis2xml()
    {
        const QString ris2xml = QStandardPaths::findExecutable(u"ris2xml"_s);
        if (ris2xml.isEmpty())
            QSKIP("ris2xml (bibutils) is not installed");
        constexpr int records = 10'000;
        const ScratchLibrary library;
        const QString search = library.file("search.ris", madeUpExport(records));
        const QString project = library.folder.filePath(u"new.caveat"_s);

        const double theirs = fastestOfFive([&] { runSilently(ris2xml, {search}); });
        const double ours = fastestOfFive([&] {
            QFile::remove(project);
            runSilently(programPath(), {u"import"_s, project, search});
        });
        const double again = millisecondsFor([&] { runSilently(programPath(), {u"import"_s, project, search}); });
        QCOMPARE(runCaveat({u"list"_s, project, u"--json"_s}).json().array().size(), records);
        qInfo("%d references, %.0f MB: ris2xml %.0f ms, caveat import %.0f ms, which is %.2f of it; again %.0f ms",
              records, double(QFileInfo(search).size()) / 1e6, theirs, ours, ours / theirs, again);
    }

    void typingInTheWindow()
    {
        LibraryApp app;
        app.import({app.file("search.ris", madeUpExport(5000))});
        const double importing = longestPause([&] { return app.has("papers"); });
        for (const PaperId &paper : app.workspace().papers().mid(0, 1000))
            storeAnswers(app.workspace(), app.workspace().user(), paper, "quick",
                         u"1=yes 2=no 3=partly 4=yes 5=unclear 6=no"_s);
        app.restart();
        const LibraryIndex *index = app.window->findChild<LibraryIndex *>();
        double pause = 0;
        const double indexing =
            millisecondsFor([&] { pause = longestPause([&] { return index->papersToRead() == 0; }); });
        qInfo(
            "5,000 papers: longest pause while importing %.0f ms; indexed in %.0f ms, with a longest pause of %.0f ms",
            importing, indexing, pause);

        QWidget *field = shown(app.window.get(), "librarySearch");
        QList<double> keys;
        for (const char letter : QByteArray("cardi neudi pre\b\b\b\b\b\b\b\b\b\b\b\b\b\b\bvalmy")) {
            keys << millisecondsFor([&] {
                QTest::keyClick(field, letter);
                app.window->repaint();
            });
        }
        std::ranges::sort(keys);
        qInfo("From a key to the painted list: median %.1f ms, worst %.1f ms; painting alone %.1f ms",
              keys.at(keys.size() / 2), keys.last(), fastestOfFive([&] { app.window->repaint(); }));
    }

    void searchingFullTexts()
    {
        QRandomGenerator random(2);
        QStringList texts;
        for (int i = 0; i < 100; ++i)
            texts << madeUpWords(random, 5000);
        WordIndex index;
        const double filling = millisecondsFor([&] {
            for (int i = 0; i < 5000; ++i)
                index.put(PaperId::create(), TextSource::Documents, texts.at(i % texts.size()));
        });
        const QString query = u"cardi neudi pre"_s;
        double worst = 0;
        for (qsizetype typed = 1; typed <= query.size(); ++typed)
            worst = std::max(worst, millisecondsFor([&] { QVERIFY(!index.search(query.first(typed)).isEmpty()); }));
        qInfo("5,000 texts of 5,000 words: indexed in %.0f ms; slowest search while typing %.1f ms", filling, worst);
    }
};

CAVEAT_TEST(BenchLibrary)

} // namespace caveat::test

#include "BenchLibrary.moc"
