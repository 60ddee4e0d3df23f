#include "core/checklist/ChecklistReader.h"
#include "tests/support/Appraisals.h"

#include <QDir>
#include <QRegularExpression>

namespace caveat::test {

class TestShippedChecklists : public QObject
{
    Q_OBJECT

    static QStringList questionIds(const char *checklist)
    {
        QStringList ids;
        for (const Item &item : builtIn(checklist)->items) {
            if (item.role == ItemRole::Question)
                ids << item.id.text;
        }
        return ids;
    }

    /// "1.1", "1.2"... for groups of those sizes.
    static QStringList dotted(const QString &prefix, const QList<int> &sizes)
    {
        QStringList ids;
        for (int group = 0; group < sizes.size(); ++group) {
            for (int n = 1; n <= sizes.at(group); ++n)
                ids << prefix + u"%1.%2"_s.arg(group + 1).arg(n);
        }
        return ids;
    }

private slots:
    void everyFileIsOfferedAndComplete()
    {
        const QDir folder(sourcePath(u"resources/checklists"_s));
        const QStringList files = folder.entryList(QDir::Files);
        QCOMPARE(files.size(), builtInChecklists().size());
        for (const QString &file : files) {
            // As a user's file, so that its topics are checked too.
            const Expected<ChecklistPtr> loaded = loadChecklist(folder.filePath(file));
            VERIFY_OK(loaded);
            const Checklist &checklist = **loaded;
            QCOMPARE(checklist.id.text + ".json"_L1, file);
            QCOMPARE(findChecklist(builtInChecklists(), checklist.id)->hash, checklist.hash);
            for (const QString &text :
                 {checklist.subtitle, checklist.purpose, checklist.citation, checklist.provenance})
                QVERIFY2(!text.isEmpty(), qPrintable(file));
            for (const Item &item : checklist.items) {
                QStringList texts{item.why, item.good, item.where};
                if (item.role == ItemRole::Question)
                    texts << item.ask << item.flag;
                const bool whole = !texts.contains(QString()) && item.title != item.question && !item.topics.isEmpty();
                QVERIFY2(whole, qPrintable(file + u' ' + item.id.text));
            }
        }
    }

    void numbersMatchTheInstruments()
    {
        QCOMPARE(questionIds("prime"), dotted({}, {5, 6, 6, 2, 4, 3, 2}));
        QCOMPARE(questionIds("probast"), dotted({}, {2, 3, 6, 9}));
        QCOMPARE(questionIds("probast-ai"), dotted(u"dev."_s, {3, 4, 4, 5}) + dotted(u"eval."_s, {3, 4, 4, 7}));
        for (const auto &[checklist, count] :
             {std::pair("quick", 12), {"clear", 58}, {"metrics", 30}, {"claim", 44}, {"tripod-ai-abstract", 13}}) {
            QStringList expected;
            for (int n = 1; n <= count; ++n)
                expected << QString::number(n);
            QCOMPARE(questionIds(checklist), expected);
        }
        QCOMPARE(questionIds("tripod-ai").size(), 52);
        QCOMPARE(questionIds("prime-2").size(), 25);
        QCOMPARE(builtIn("clear")->view({u"clear-s"_s})->items.size(), 43);
        QCOMPARE(builtIn("clear")->item({u"15"_s})->tool, NumbersTool::Split);
        for (const auto &[checklist, count] :
             {std::pair("robust-ml", 4), {"prime", 7}, {"pickering", 6}, {"pickering-plan", 8}})
            QCOMPARE(builtIn(checklist)->sections.size(), count);
    }

    void numbersMatchTheFactSheet_data()
    {
        QTest::addColumn<QString>("sheet");
        QTest::newRow("tripod-ai") << u"TRIPOD-AI-2024.md"_s;
        QTest::newRow("metrics") << u"METRICS.md"_s;
        QTest::newRow("probast") << u"PROBAST-2019.md"_s;
    }

    void numbersMatchTheFactSheet()
    {
        SKIP_WITHOUT_SHARED();
        QFETCH(QString, sheet);
        const QString table = QString::fromUtf8(contentsOf(sharedPath(u"checklists/"_s + sheet)));
        for (const QString &id : questionIds(QTest::currentDataTag()))
            QVERIFY2(table.contains(u"\n| %1 |"_s.arg(id)), qPrintable(id));
    }

    void listsWithoutVerifiedNumbersShowNone()
    {
        for (const char *id : {"robust-ml", "luo"}) {
            QVERIFY(!builtIn(id)->numbered);
            QVERIFY(builtIn(id)->subtitle.contains(u"based on", Qt::CaseInsensitive));
        }
        for (const QString &id : {u"enough-events"_s, u"calibration"_s, u"intervals"_s, u"subgroups"_s,
                                  u"abstract-number"_s, u"overclaiming"_s})
            QVERIFY2(builtIn("robust-ml")->item({id})->addition, qPrintable(id));
    }

    void recommendationsFollowTheProfile()
    {
        const Profile images{.data = {DataKind::Image}};
        const Profile planned{.stages = {Stage::Planned}};
        QVERIFY(builtIn("claim")->isRecommendedFor(images));
        QVERIFY(!builtIn("claim")->isRecommendedFor({.data = {DataKind::Tabular}}));
        QVERIFY(!builtIn("claim")->isRecommendedFor({}));
        QVERIFY(builtIn("robust-ml")->isRecommendedFor({}));
        QVERIFY(!builtIn("robust-ml")->isRecommendedFor(planned));
        QVERIFY(builtIn("pickering-plan")->isRecommendedFor(planned));
        QVERIFY(!builtIn("pickering-plan")->isRecommendedFor({}));
    }
};

CAVEAT_TEST(TestShippedChecklists)

} // namespace caveat::test

#include "TestShippedChecklists.moc"
