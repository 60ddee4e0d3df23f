#include "tests/support/Driver.h"
#include "ui/charts/ChartExport.h"

#include <QChartView>
#include <QLineSeries>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace caveat::test {

class TestChartExport : public QObject
{
    Q_OBJECT

    /// A thick red line from corner to corner of the plot.
    static std::unique_ptr<QChartView> diagonal(QWidget *parent = nullptr)
    {
        auto view = std::make_unique<QChartView>(parent);
        auto *line = new QLineSeries;
        line->append({{0, 0}, {1, 1}});
        view->chart()->addSeries(line);
        line->setPen(QPen(Qt::red, 30));
        view->chart()->createDefaultAxes();
        view->chart()->legend()->hide();
        view->setAccessibleName(u"Age <65 & over"_s);
        view->resize(500, 400);
        return view;
    }

private slots:
    void drawsAChartWhetherShownOrNot()
    {
        const auto visible = diagonal();
        visible->show();
        QVERIFY(QTest::qWaitForWindowExposed(visible.get()));
        const QImage expected = chartImage(*visible, 2);
        QCOMPARE(expected.size(), QSize(1000, 800));
        QCOMPARE(expected.pixelColor(520, 385), QColor(Qt::red));

        QWidget hiddenPage;
        QCOMPARE(chartImage(*diagonal(), 2), expected);
        QCOMPARE(chartImage(*diagonal(&hiddenPage), 2), expected);
    }

    void drawsAWidgetThatHoldsCharts()
    {
        QWidget page;
        page.resize(500, 400);
        const auto view = diagonal(&page);
        QCOMPARE(chartImage(page, 2).pixelColor(520, 385), QColor(Qt::red));
    }

    void writesWellFormedVectors()
    {
        const QByteArray svg = chartSvg(*diagonal());
        QVERIFY(svg.contains("stroke=\"#ff0000\""));
        QVERIFY(!svg.contains("<image"));
        QVERIFY(svg.contains(", sans-serif\""));
        QXmlStreamReader xml(svg);
        QString title;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"title")
                title = xml.readElementText();
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(title, u"Age <65 & over"_s);
    }

    void savesByExtension()
    {
        const QTemporaryDir folder;
        const auto view = diagonal();
        ScriptedDialogs dialogs;
        const auto saveAs = [&](const QString &name) {
            dialogs.nextFiles = {folder.filePath(name)};
            return saveChart(*view, dialogs, nullptr, u"chart"_s);
        };
        QCOMPARE(QImage(saveAs(u"a.PNG"_s).value()).size(), QSize(1500, 1200));
        QVERIFY(contentsOf(saveAs(u"a.svg"_s).value()).contains("<svg"));
        QVERIFY(contentsOf(saveAs(u"a.pdf"_s).value()).startsWith("%PDF"));
        VERIFY_CONTAINS(errorOf(saveAs(u"a.jpg"_s)), u".png, .svg or .pdf");
        VERIFY_CONTAINS(errorOf(saveAs(u"no/a.png"_s)), u"cannot be written");
        QCOMPARE(saveChart(*view, dialogs, nullptr, u"chart"_s).value(), QString());
    }
};

CAVEAT_TEST(TestChartExport)

} // namespace caveat::test

#include "TestChartExport.moc"
