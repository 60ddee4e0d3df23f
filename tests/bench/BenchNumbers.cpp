#include "core/stats/fit/FitText.h"
#include "core/stats/size/SizeText.h"
#include "tests/core/stats/Reference.h"

namespace caveat::test {

/// From typed fields to the finished words, for a million patients, against one frame at 60 Hz.
class BenchNumbers : public QObject
{
    Q_OBJECT

    template <typename Calculation>
    static void report(Calculation calculate)
    {
        QList<double> times;
        QString headline;
        for (int round = 0; round < 15; ++round) {
            QElapsedTimer timer;
            timer.start();
            headline = calculate(typedFields(QString::fromUtf8(QTest::currentDataTag()))).headline;
            times << double(timer.nsecsElapsed()) / 1e6;
        }
        std::ranges::sort(times);
        const double median = times[times.size() / 2];
        qInfo("%.2f ms, %.2f of a frame: %s", median, median * 60 / 1000, qPrintable(headline));
    }

    static void addRows(const QStringList &rows)
    {
        QTest::addColumn<bool>("unused");
        for (const QString &row : rows)
            QTest::newRow(qPrintable(row)) << true;
    }

private slots:
    void fit_data()
    {
        const QStringList scores{u"acc=0.5"_s,
                                 u"mcc=0.0"_s,
                                 u"dor=3"_s,
                                 u"bacc=0.5001"_s,
                                 u"acc=0.7 f1=0.7 bacc=0.7 mcc=0.4 ppv=0.7"_s,
                                 u"ppv=0.7312 npv=0.6841"_s,
                                 u"acc=0.750 sens=0.800 spec=0.700 ppv=0.727 npv=0.778 f1=0.762 mcc=0.503"_s,
                                 u"acc=0.750 sens=0.800 spec=0.700 ppv=0.787 npv=0.778 f1=0.762 mcc=0.503"_s,
                                 u"acc=0.50001 bacc=0.50005"_s};
        QStringList rows;
        for (const QString &counts : {u"positives=500000 negatives=500000 "_s, u"total=1000000 "_s}) {
            for (const QString &typed : scores)
                rows << counts + typed;
        }
        addRows(rows);
    }

    void fit()
    {
        report([](const Fields &fields) {
            const FitInput input = readFitInput(fields).value();
            return explainFit(input, checkFit(input));
        });
    }

    void size_data()
    {
        const QString study = u"patients=1000000 events=5000 parameters=900 "_s;
        addRows({study + "type=binary cstatistic=0.7"_L1,
                 study + "type=survival nagrsquared=0.15 meanfup=4 timepoint=2"_L1,
                 study + "type=continuous rsquared=0.1 intercept=1 sd=50"_L1,
                 study + "type=validation cstatistic=0.95"_L1});
    }

    void size()
    {
        report([](const Fields &fields) {
            const SizeInput input = readSizeInput(fields).value();
            return explainSize(input, rileyMinimum(input).value());
        });
    }
};

CAVEAT_TEST(BenchNumbers)

} // namespace caveat::test

#include "BenchNumbers.moc"
