#include "tests/support/WordFiles.h"
#include "tests/ui/reader/ReaderFixture.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace caveat::test {

class TestReaderSelection : public QObject
{
    Q_OBJECT

private slots:
    void dragsAcrossLinesAndColumns()
    {
        ReaderFixture window;
        const SourceFile file = columnsPdf(2);
        QVERIFY(window.open(file));
        const QSignalSpy changed(window.reader, &Reader::selectionChanged);
        const QPoint from = window.at(0, 60 + widthOf({.text = u"Sheet 1 begins. "_s}), 157);
        const QPoint to = window.at(0, 320 + widthOf({.text = u"another hospital."_s}), 157);
        window.drag(from, to);
        const Quote quote = window.reader->selection().value();
        QCOMPARE(quote.text, u"The model was externally tested in another hospital."_s);
        QCOMPARE(quote.before, u"Sheet 1 begins."_s);
        QVERIFY(quote.after.startsWith(u"Its calibration"));
        QCOMPARE(quote.document, file.hash);
        QCOMPARE(quote.page, 1);
        QCOMPARE(quote.boxes.size(), 3);
        QCOMPARE(changed.size(), 1);
        press(&window, Qt::CTRL | Qt::Key_C);
        QCOMPARE(QGuiApplication::clipboard()->text(), quote.text);

        window.drag(to, from);
        QCOMPARE(window.reader->selection(), quote);
        // Well to the right of a short line is still that line.
        window.drag(from, window.at(0, 225, 169));
        QCOMPARE(window.selectedText(), u"The model was externally tested in"_s);
        QTest::mouseClick(window.view->viewport(), Qt::LeftButton, Qt::ShiftModifier, to);
        QCOMPARE(window.reader->selection(), quote);
        press(&window, Qt::Key_Escape);
        QVERIFY(!window.reader->selection());
    }

    void aQuoteFromAWordFileHasOnlyItsWords()
    {
        ReaderFixture window;
        const QString paragraph = wordParagraph(wordRun(u"It was tested once. Nothing was tuned."_s));
        const SourceFile file = sourceFile(wordFile(paragraph), u"draft.docx"_s);
        QVERIFY(window.open(file));
        window.reader->setMarks({{{.document = file.hash, .text = u"Nothing was tuned."_s}, MarkKind::Suggested}});
        const QList<Highlight> &marks = window.view->highlights(PageView::Layer::Marks);
        QTRY_COMPARE(marks.size(), 1);
        const QRect line = window.view->rectOf(marks.first().boxes.first()).toRect();
        window.drag({line.left(), line.center().y()}, {line.right() + 20, line.center().y()});
        const Quote expected{
            .document = file.hash, .text = u"Nothing was tuned."_s, .before = u"It was tested once."_s};
        QCOMPARE(window.reader->selection(), expected);
    }

    void scrollsOnToTheNextPage()
    {
        ReaderFixture window;
        QVERIFY(window.open(columnsPdf(3)));
        press(&window, Qt::Key_PageDown);
        QWidget *viewport = window.view->viewport();
        QTest::mousePress(viewport, Qt::LeftButton, {}, window.at(0, 318, 697));
        const QPoint below(300, viewport->height() + 100);
        QTest::mouseMove(viewport, below);
        QTRY_VERIFY(window.view->currentPageIndex() == 2);
        QTest::mouseRelease(viewport, Qt::LeftButton, {}, below);
        QVERIFY(window.selectedText().startsWith(u"Sheet 1 ends. Sheet 2 begins."));
        QCOMPARE(window.reader->selection()->boxes.last().pageIndex, 2);
    }

    void clicksPickAWordThenASentence()
    {
        ReaderFixture window;
        QVERIFY(window.open(columnsPdf(1)));
        QWidget *viewport = window.view->viewport();
        const QPoint word = viewport->mapTo(&window, window.at(0, 375, 157));
        QTest::mouseMove(window.windowHandle(), viewport->mapTo(&window, window.at(0, 300, 400)));
        QCOMPARE(viewport->cursor().shape(), Qt::ArrowCursor);
        QTest::mouseMove(window.windowHandle(), word);
        QCOMPARE(viewport->cursor().shape(), Qt::IBeamCursor);
        QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {}, word);
        QCOMPARE(window.selectedText(), u"hospital"_s);
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, word);
        QCOMPARE(window.selectedText(), u"The model was externally tested in another hospital."_s);
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, word);
        QVERIFY(!window.reader->selection());
    }

    void offersActionsBesideTheSelectionAndInItsMenu()
    {
        ReaderFixture window;
        QAction pin(u"Pin"_s);
        pin.setObjectName("pin"_L1);
        QStringList pinned;
        connect(&pin, &QAction::triggered, &window, [&] { pinned << window.selectedText(); });
        window.reader->addSelectionAction(&pin);
        QVERIFY(window.open(columnsPdf(1)));
        QVERIFY(allShown(&window, "pin").isEmpty());

        window.drag(window.at(0, 318, 169), window.at(0, 400, 169));
        const QRect bar = shown(&window, "selectionBar")->geometry();
        QVERIFY(bar.top() > window.at(0, 320, 172).y() && bar.top() < window.at(0, 320, 190).y());
        click(&window, "pin");
        QVERIFY(allShown(&window, "pin").isEmpty());

        QContextMenuEvent request(QContextMenuEvent::Mouse, {50, 50}, window.view->mapToGlobal(QPoint(50, 50)));
        QCoreApplication::sendEvent(window.view->viewport(), &request);
        auto *menu = shown<QMenu>(&window, "readerMenu");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(&pin).center());
        QCOMPARE(pinned, QStringList(2, u"was good."_s));
    }
};

CAVEAT_TEST(TestReaderSelection)

} // namespace caveat::test

#include "TestReaderSelection.moc"
