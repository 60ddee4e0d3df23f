#include "tests/ui/reader/ReaderFixture.h"

#include "ui/reader/PageLoader.h"

#include <QVBoxLayout>

namespace caveat::test {

ReaderFixture::ReaderFixture() : reader(new Reader), view(reader->findChild<PageView *>())
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(reader);
    resize(640, 680);
    show();
    activateWindow();
    if (!QTest::qWaitForWindowActive(this))
        qFatal("The window did not open");
    reader->setFocus();
}

bool ReaderFixture::open(const SourceFile &file)
{
    const QSignalSpy opened(reader, &Reader::opened);
    reader->open(file);
    return QTest::qWaitFor([&] { return opened.size() == 1 && reader->findChild<PageLoader *>()->search(); }, 60'000);
}

QPoint ReaderFixture::at(int pageIndex, double x, double y) const
{
    return view->rectOf({pageIndex, {x / 595, y / 842, 0, 0}}).topLeft().toPoint();
}

void ReaderFixture::drag(QPoint from, QPoint to) const
{
    QTest::mousePress(view->viewport(), Qt::LeftButton, {}, from);
    QTest::mouseMove(view->viewport(), (from + to) / 2);
    QTest::mouseMove(view->viewport(), to);
    QTest::mouseRelease(view->viewport(), Qt::LeftButton, {}, to);
}

bool ReaderFixture::isInView(const PageBox &box) const
{
    return QRectF(view->viewport()->rect()).contains(view->rectOf(box));
}

QColor ReaderFixture::colorAt(QPoint point) const
{
    return view->viewport()->grab(QRect(point, QSize(1, 1))).toImage().pixelColor(0, 0);
}

SourceFile columnsPdf(int pageCount)
{
    QList<PlacedPage> pages;
    for (int number = 1; number <= pageCount; ++number) {
        pages << PlacedPage{{60, 160, u"Sheet %1 begins. The model was exter-"_s.arg(number)},
                            {60, 172, u"nally tested in"_s},
                            {320, 160, u"another hospital. Its calibration"_s},
                            {320, 172, u"was good."_s},
                            {320, 700, u"Sheet %1 ends."_s.arg(number)}};
    }
    return sourceFile(placedPdf(pages));
}

} // namespace caveat::test
