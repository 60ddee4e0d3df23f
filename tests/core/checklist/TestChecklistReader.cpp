#include "core/checklist/ChecklistReader.h"
#include "tests/support/Testing.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace caveat::test {

class TestChecklistReader : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    static QString example()
    {
        const QString page = QString::fromUtf8(contentsOf(sourcePath(u"docs/checklist-format.md"_s)));
        return page.section("```json"_L1, 1, 1).section("```"_L1, 0, 0);
    }

    Expected<ChecklistPtr> load(const QByteArray &bytes) const
    {
        return loadChecklist(written(m_folder.filePath(u"club.json"_s), bytes));
    }

private slots:
    void readsTheExampleInTheManual()
    {
        const Expected<ChecklistPtr> loaded = load(example().toUtf8());
        VERIFY_OK(loaded);
        const Item *item = (*loaded)->item({u"our-patients"_s});
        QCOMPARE(item->severity, Severity::Major);
        QCOMPARE(item->option({u"unclear"_s})->meaning, Meaning::Unknown);
    }

    void isTheSameHoweverItWasSaved()
    {
        const ChecklistHash plain = load(example().toUtf8()).value()->hash;
        QCOMPARE(load("\xEF\xBB\xBF" + example().replace(u'\n', "\r\n"_L1).toUtf8()).value()->hash, plain);
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QCOMPARE(load(utf16(example())).value()->hash, plain);
        VERIFY_CONTAINS(errorOf(load(example().replace("club's"_L1, u"café"_s).toLatin1())), u"club.json is not UTF-8");
    }

    void namesTheItemAndField_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *from, const char *to, const char *message) {
            QTest::newRow(message) << QString::fromUtf8(from) << QString::fromUtf8(to) << QString::fromUtf8(message);
        };
        row(R"("major")", R"("fatal")",
            "item “our-patients”, field “severity”: “fatal” is not one of minor, major, critical");
        row(R"("why")", R"("wy")", "item “our-patients”, field “wy”: there is no such field");
        row(R"("question")", R"("good")", "item “our-patients”, field “question”: it is missing");
        row(R"("eligibility")", R"("elegibility")",
            "item “our-patients”, field “topics”: there is no topic “elegibility”");
        row(R"("id": "our-patients",)", "", "section “relevance”, item 1, field “id”: it is missing");
        row(R"("version": 1)", R"("version": "1")", "field “version”: it must be a number");
        row(R"("id": "no")", R"("id": "yes")", "answer 2, field “id”: “yes” is used twice");
        row(R"("key": "N")", R"("key": "Q")", "answer 2, field “key”: it must be one letter");
        row(R"("severity")", R"("when": {"answers": {"later": ["yes"]}}, "severity")",
            "no earlier item has the id “later”");
        row(R"("severity")", R"("scale": "risk", "severity")", "there is no scale named “risk”");
        row(R"("kind")", R"("score": {}, "kind")", "item “our-patients”, field “weight”: it is missing");
        row(R"("kind": "conduct",)", R"("kind": "conduct")", "not valid JSON");
    }

    void namesTheItemAndField()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        QVERIFY(example().contains(from));
        const QString error = errorOf(load(example().replace(from, to).toUtf8()));
        VERIFY_CONTAINS(error, message);
        QVERIFY(error.startsWith(u"club.json"));
    }
};

CAVEAT_TEST(TestChecklistReader)

} // namespace caveat::test

#include "TestChecklistReader.moc"
