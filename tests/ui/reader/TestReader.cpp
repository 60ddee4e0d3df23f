#include "tests/support/NestedForms.h"
#include "tests/ui/reader/ReaderFixture.h"
#include "ui/reader/MarkedScrollBar.h"
#include "ui/reader/PageLoader.h"

#include <QComboBox>
#include <QLineEdit>

namespace caveat::test {

class TestReader : public QObject
{
    Q_OBJECT

private slots:
    void aPageThatNeverEndsIsGivenUp()
    {
        ReaderFixture window;
        window.findChild<QTimer *>(u"drawingLimit"_s)->setInterval(200);
        window.reader->open({u"endless.pdf"_s, DocumentFormat::Pdf, nestedFormsPdf({}, 12, 1)});
        const TileCache &tiles = window.findChild<PageLoader *>()->tiles();
        QTRY_VERIFY_WITH_TIMEOUT(!tiles.entries().isEmpty() && tiles.hasAllVisible(), 60'000);
        for (const TileCache::Entry &entry : tiles.entries())
            VERIFY_CONTAINS(errorOf(entry.image), u"Page 1 takes too long to draw");
        screenshot(&window, "page-given-up");
        QVERIFY(window.open(columnsPdf(2)));
        QVERIFY(tiles.entries().first().image.has_value());
    }

    void fitsThePageToTheWidth()
    {
        ReaderFixture window;
        auto *chooser = new QComboBox;
        chooser->addItem(u"Supplement 1 of 2"_s);
        window.reader->addToolWidget(chooser);
        QVERIFY(window.open(columnsPdf(3)));
        window.reader->startSearch();
        window.resize(480, 600);
        QTRY_COMPARE(window.view->rectOf({0, {0, 0, 1, 1}}).width(), window.view->viewport()->width() - 16);
        QVERIFY(window.minimumSizeHint().width() <= 480);
        QVERIFY(!window.view->horizontalScrollBar()->isVisible());
        QCOMPARE(window.colorAt(window.at(0, 300, 300)), Qt::white);
        QCOMPARE(shown<QLabel>(&window, "pageCount")->text(), u"of 3"_s);
    }

    void shrinksAWidePageAndLeavesTheOthers()
    {
        const PageLayout layout({{500, 800}, {1000, 500}, {500, 800}, {250, 100}}, std::nullopt, 516);
        QCOMPARE(layout.page(0), QRect(8, 8, 500, 800));
        QCOMPARE(layout.page(1), QRect(8, 816, 500, 250));
        QCOMPARE(layout.page(3), QRect(133, 1882, 250, 100));
    }

    void saysWhyAFileCannotBeShown()
    {
        ReaderFixture window;
        QSignalSpy failed(window.reader, &Reader::failed);
        window.reader->open(sourceFile(truncated(columnsPdf(3).bytes), u"half.pdf"_s));
        QVERIFY(failed.wait());
        VERIFY_CONTAINS(failed.first().first().toString(), u"half.pdf is cut short");
        window.drag({50, 50}, {200, 200});
        press(&window, Qt::CTRL | Qt::Key_Plus);
        QVERIFY(!window.reader->selection());
        QVERIFY(window.open(columnsPdf(1)));
    }

    void showsOnlyTheLastDocumentAskedFor()
    {
        ReaderFixture window;
        for (const int pageCount : {40, 30, 20})
            window.reader->open(columnsPdf(pageCount));
        QVERIFY(window.open(columnsPdf(2)));
        QCOMPARE(window.view->pageCount(), 2);
        window.reader->clear();
        QCOMPARE(window.view->pageCount(), 0);
        window.reader->open(columnsPdf(50)); // and it is destroyed while that loads
    }

    void goesToPagesAndRemembersThePlace()
    {
        ReaderFixture window;
        QVERIFY(window.open(columnsPdf(9)));
        const auto *page = shown<QLineEdit>(&window, "pageNumber");
        press(&window, Qt::Key_End);
        QCOMPARE(page->text(), u"9"_s);
        type(&window, "pageNumber", u"5\n"_s);
        QVERIFY(window.isInView({4, {0.1, 0, 0.1, 0.1}}));
        press(&window, Qt::Key_Down);
        const QPoint place = window.at(4, 100, 100);
        QVERIFY(window.open(columnsPdf(2)));
        QCOMPARE(page->text(), u"1"_s);
        QVERIFY(window.open(columnsPdf(9)));
        QCOMPARE(window.at(4, 100, 100), place);
        window.resize(900, 500);
        QCoreApplication::processEvents();
        QCOMPARE(page->text(), u"5"_s);
        QVERIFY(!window.passedKeys.contains(Qt::Key_Return) && !window.passedKeys.contains(Qt::Key_Down));
    }

    void passesOnTheKeysOfTheAppraisal()
    {
        ReaderFixture window;
        QVERIFY(window.open(columnsPdf(2)));
        window.view->setZoom(4);
        const QList<int> keys{Qt::Key_Y, Qt::Key_2, Qt::Key_Return, Qt::Key_Left, Qt::Key_Right, Qt::Key_Escape};
        for (const int key : keys)
            press(&window, key);
        QCOMPARE(window.passedKeys, keys);
    }

    void zoomsAboutThePointer()
    {
        ReaderFixture window;
        QVERIFY(window.open(columnsPdf(3)));
        const double fitted = window.view->zoom();
        const QPoint pointer = window.at(0, 400, 300);
        QWidget *viewport = window.view->viewport();
        QWheelEvent wheel(pointer, viewport->mapToGlobal(pointer), {}, {0, 600}, {}, Qt::ControlModifier,
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(viewport, &wheel);
        QVERIFY(window.view->zoom() > 1.9 * fitted);
        QVERIFY((window.at(0, 400, 300) - pointer).manhattanLength() <= 4);

        press(&window, Qt::CTRL | Qt::Key_0);
        QCOMPARE(window.view->zoom(), fitted);
        press(&window, Qt::CTRL | Qt::Key_Plus);
        QCOMPARE(window.view->zoom(), 1.0);
        click(&window, "zoomIn");
        QCOMPARE(window.view->zoom(), 1.25);
        press(&window, Qt::CTRL | Qt::Key_Minus);
        click(&window, "zoomOut");
        QCOMPARE(window.view->zoom(), 0.8);
    }

    void showsTheOldImageUntilTheNewOneComes()
    {
        ReaderFixture window;
        QVERIFY(window.open(sourceFile(placedPdf({{{100, 500, u"I"_s, 500, Face::Bold}}}))));
        window.view->setZoom(2, window.at(0, 170, 300));
        QCOMPARE(window.colorAt(window.at(0, 170, 300)), Qt::black);
    }

    void keepsItsMemoryBounded()
    {
        ReaderFixture window;
        QVERIFY(window.open(columnsPdf(500)));
        const TileCache &tiles = window.findChild<PageLoader *>()->tiles();
        window.view->setZoom(8);
        for (int page = 0; page < 500; page += 25) {
            window.view->goToPage(page);
            QVERIFY(QTest::qWaitFor([&] { return !tiles.firstMissing(); }));
            qsizetype bytes = 0;
            for (const TileCache::Entry &entry : tiles.entries())
                bytes += entry.image->sizeInBytes();
            QVERIFY(bytes <= 48 << 20);
        }
    }

    void drawsMarksAndTheirTicks()
    {
        ReaderFixture window;
        const SourceFile file = columnsPdf(6);
        const PageBox blank{0, {0.2, 0.4, 0.4, 0.05}};
        const Quote byWords{.document = file.hash, .text = u"Sheet 4 begins. The model was externally tested"_s};
        window.reader->open(file);
        window.reader->setMarks({{{.document = file.hash, .boxes = {blank}}, MarkKind::PinnedHere},
                                 {byWords, MarkKind::Suggested},
                                 {{.document = file.hash, .boxes = {{77, blank.rect}}}, MarkKind::Pinned},
                                 {{.document = {u"other"_s}, .boxes = {{1, blank.rect}}}, MarkKind::Pinned}});
        const auto *bar = window.findChild<MarkedScrollBar *>();
        QTRY_COMPARE(bar->ticks().size(), 2);
        QCOMPARE(qRound(bar->ticks().first().position * 60), 32);
        const QPoint inPin = window.view->rectOf(blank).center().toPoint();
        QVERIFY(window.colorAt(inPin).blue() < 128 && window.colorAt(inPin).red() == 255);
        window.reader->setMarks({});
        QVERIFY(bar->ticks().isEmpty());
        QCOMPARE(window.colorAt(inPin), Qt::white);
    }

    void showsAQuoteAskedForWhileLoading()
    {
        ReaderFixture window;
        const SourceFile file = columnsPdf(6);
        const PageBox box{4, {0.2, 0.7, 0.4, 0.02}};
        window.reader->open(file);
        window.reader->showQuote({.document = file.hash, .boxes = {box}});
        QTRY_VERIFY(window.isInView(box));

        const int scrolled = window.view->verticalScrollBar()->value();
        window.reader->showQuote({.document = file.hash, .boxes = {{4, box.rect.translated(0, 0.05)}}});
        window.reader->showQuote({.document = {u"other"_s}, .boxes = {{0, box.rect}}});
        QCOMPARE(window.view->verticalScrollBar()->value(), scrolled);

        window.reader->showQuote({.document = file.hash, .text = u"Sheet 2 ends."_s});
        QTRY_VERIFY(window.isInView({1, {0.55, 0.82, 0.1, 0.01}}));
        window.reader->showQuote({.document = file.hash, .text = u"Words it does not have"_s, .page = 4});
        QTRY_COMPARE(window.view->currentPageIndex(), 3);
    }

    void showsAQuoteAskedForWhileHidden()
    {
        ReaderFixture window;
        const SourceFile file = columnsPdf(6);
        const PageBox box{3, {0.2, 0.7, 0.4, 0.02}};
        window.reader->hide();
        QVERIFY(window.open(file));
        window.reader->showQuote({.document = file.hash, .boxes = {box}});
        window.resize(1200, 300);
        window.reader->show();
        QTRY_VERIFY(window.view->width() == 1200 && window.isInView(box));
    }

    void showsAPosterAtAnyZoom()
    {
        ReaderFixture window;
        QVERIFY(window.open(sourceFile(columnsPdf(2).bytes.replace("[0 0 595 842]", "[0 0 14400 14400]"))));
        const TileCache &tiles = window.findChild<PageLoader *>()->tiles();
        window.view->setZoom(8);
        press(&window, Qt::Key_End);
        QTRY_VERIFY(!tiles.firstMissing());
        QCOMPARE(window.view->currentPageIndex(), 1);
        QVERIFY(tiles.entries().size() < 12);
    }

    void searchesAsTheUserTypes()
    {
        ReaderFixture window;
        QVERIFY(window.open(columnsPdf(4)));
        const QSignalSpy closed(window.reader, &Reader::searchClosed);
        window.view->goToPage(1);
        window.setFocus();
        press(&window, Qt::CTRL | Qt::Key_F);
        QCOMPARE(window.focusWidget(), shown(&window, "searchField"));
        type(&window, "searchField", u"EXTERNALLY tested"_s);
        QTRY_COMPARE(window.searchStatus(), u"2 of 4"_s);
        QCOMPARE(window.findChild<MarkedScrollBar *>()->ticks().size(), 5);
        press(&window, Qt::Key_Return);
        press(&window, Qt::Key_F3);
        QCOMPARE(window.searchStatus(), u"4 of 4"_s);
        QVERIFY(window.isInView({3, {0.1, 0.18, 0.1, 0.02}}));
        click(&window, "searchNext");
        QCOMPARE(window.searchStatus(), u"1 of 4"_s);
        press(&window, Qt::SHIFT | Qt::Key_Return);
        QCOMPARE(window.searchStatus(), u"4 of 4"_s);
        type(&window, "searchField", u"leakage"_s);
        QTRY_COMPARE(window.searchStatus(), u"Not found"_s);
        press(&window, Qt::Key_Escape);
        QCOMPARE(closed.size(), 1);
        QVERIFY(allShown(&window, "searchField").isEmpty());
        QVERIFY(!window.passedKeys.contains(Qt::Key_Return) && !window.passedKeys.contains(Qt::Key_Escape));
    }

    void searchesForWordsTypedWhileLoading()
    {
        ReaderFixture window;
        window.reader->open(columnsPdf(60));
        window.reader->startSearch();
        type(&window, "searchField", u"sheet 55 ends"_s);
        QTRY_COMPARE(window.searchStatus(), u"1 of 1"_s);
        QVERIFY(window.isInView({54, {0.55, 0.82, 0.1, 0.01}}));
    }

    void aScanHasNoTextToSearch()
    {
        ReaderFixture window;
        QVERIFY(window.open(sourceFile(scannedPdf(2))));
        click(&window, "search");
        type(&window, "searchField", u"model"_s);
        QTRY_COMPARE(window.searchStatus(), u"No text to search"_s);
        window.drag({50, 50}, {300, 300});
        QVERIFY(!window.reader->selection());
    }
};

CAVEAT_TEST(TestReader)

} // namespace caveat::test

#include "TestReader.moc"
