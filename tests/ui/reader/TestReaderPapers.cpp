#include "core/document/Document.h"
#include "tests/ui/reader/ReaderFixture.h"

#include <QApplication>
#include <QComboBox>

namespace caveat::test {

class TestReaderPapers : public QObject
{
    Q_OBJECT

private slots:
    void marksAndQuotesARealPaper_data()
    {
        SKIP_WITHOUT_SHARED();
        QTest::addColumn<QString>("path");
        QTest::addColumn<bool>("dark");
        QTest::newRow("reader-columns") << u"pdf/cheng-2021-pelvic-xray-trauma.pdf"_s << false;
        QTest::newRow("reader-dark") << u"pdf/sun-2019-delirium-eeg.pdf"_s << true;
        QTest::newRow("reader-preprint") << u"pdf/huang-2020-bone-texture-ra-preprint.pdf"_s << false;
        QTest::newRow("reader-jats") << u"jats/hong-2017-colorectal-neoplasia.xml"_s << false;
    }

    void marksAndQuotesARealPaper()
    {
        QFETCH(QString, path);
        QFETCH(bool, dark);
        const SourceFile file = withHash(loadSourceFile(sharedPath(u"papers/"_s + path)).value());
        const auto restore = qScopeGuard([light = QApplication::palette()] { QApplication::setPalette(light); });
        if (dark)
            QApplication::setPalette(QPalette(QColor(0x3a3a3a), QColor(0x303030)));
        ReaderFixture window;
        auto *chooser = new QComboBox;
        chooser->addItem(u"Main text"_s);
        window.reader->addToolWidget(chooser);
        QAction pin(u"Pin"_s);
        QAction check(u"Check these numbers"_s);
        window.reader->addSelectionAction(&pin);
        window.reader->addSelectionAction(&check);
        QVERIFY(window.open(file));

        // Sentences as the evidence search gives them, but without their boxes.
        const Document document = readDocument(file).value();
        QList<Mark> marks;
        for (qsizetype index = document.sentences.size() / 5; marks.size() < 4; index += 2) {
            if (Quote quote = document.quote(index); quote.text.size() > 60 && quote.text.size() < 300) {
                quote.boxes.clear();
                marks << Mark{quote, MarkKind(marks.size())};
            }
        }
        window.reader->setMarks(marks);
        QTRY_COMPARE(window.view->highlights(PageView::Layer::Marks).size(), 4);
        window.reader->startSearch();
        type(&window, "searchField", u"model"_s);
        QTRY_VERIFY(window.searchStatus().contains(u" of "));
        window.view->goToPage(window.view->pageCount() - 1);
        window.reader->showQuote(marks[1].quote);
        const PageBox line = window.view->highlights(PageView::Layer::Marks).last().boxes.first();
        QTRY_VERIFY(window.isInView(line));

        const QList<PageBox> &boxes = window.view->highlights(PageView::Layer::Marks).last().boxes;
        const QRectF first = window.view->rectOf(boxes.first());
        window.drag(QPointF(first.left(), first.center().y()).toPoint(), first.center().toPoint());
        const Quote selected = window.reader->selection().value();
        VERIFY_CONTAINS(marks[1].quote.text, selected.text.left(4));
        const bool pdf = file.format == DocumentFormat::Pdf;
        QCOMPARE(selected.page.has_value(), pdf);
        QCOMPARE(!selected.boxes.isEmpty(), pdf);
        QCOMPARE(!allShown(&window, "pageNumber").isEmpty(), pdf);
        screenshot(&window, QTest::currentDataTag());
    }
};

CAVEAT_TEST(TestReaderPapers)

} // namespace caveat::test

#include "TestReaderPapers.moc"
