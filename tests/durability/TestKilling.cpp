#include "core/store/Schema.h"
#include "tests/support/Colleague.h"

#include <QProcess>
#include <QRandomGenerator>

namespace caveat::test {

class TestKilling : public QObject
{
    Q_OBJECT

    static constexpr int killsOfEach = 50;
    QRandomGenerator m_random{11};
    int m_cutShort = 0;

    /// What the process had acknowledged, or nothing if it was not at work when it was killed.
    std::optional<QStringList> runAndKill(const QString &job, const QString &path, int round)
    {
        QProcess process;
        process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        process.start(QCoreApplication::applicationDirPath() + "/kill_target"_L1, {job, path, QString::number(round)});
        // Every other time it gets as far as one change, however slow the machine.
        for (int line = 0; line < 1 + round % 2; ++line) {
            while (process.peek(1 << 16).count('\n') <= line) {
                if (!process.waitForReadyRead(60'000))
                    return std::nullopt;
            }
        }
        QThread::usleep(m_random.bounded(40'000));
        if (process.waitForFinished(0))
            return std::nullopt;
        process.kill();
        process.waitForFinished();
        m_cutShort += QFileInfo::exists(path + "-journal"_L1) ? 1 : 0;
        return QString::fromUtf8(process.readAll()).split(u'\n', Qt::SkipEmptyParts).mid(1);
    }

    static bool isSound(const QString &path)
    {
        Database database(path);
        return database.value(u"PRAGMA integrity_check"_s) == "ok"_L1
               && !database.value(u"PRAGMA foreign_key_check"_s).isValid();
    }

    /// The note of every answer, and the title of every paper whose document is whole.
    static QSet<QString> marksIn(const QString &path)
    {
        QSet<QString> marks;
        Colleague reader(path, person(u"Reader"_s));
        for (const PaperId &id : reader->papers()) {
            const Paper &paper = reader->paper(id);
            for (const Answer &answer : paper.answers.inOrder())
                marks << answer.note;
            for (const Attachment &attachment : paper.documents(1)) {
                if (reader->document(attachment).result().value().bytes.startsWith(paper.citation.title.toUtf8()))
                    marks << paper.citation.title;
            }
        }
        return marks;
    }

private slots:
    void nothingAcknowledgedIsLost_data()
    {
        QTest::addColumn<QString>("job");
        for (const char *job : {"answer", "import", "merge"})
            QTest::newRow(job) << QString::fromLatin1(job);
    }

    void nothingAcknowledgedIsLost()
    {
        QFETCH(QString, job);
        for (int round = 0; round < killsOfEach;) {
            const QTemporaryDir folder;
            const QString path = folder.filePath(u"p.caveat"_s);
            Colleague(path, person(u"Ana"_s)).add({u"First"_s});
            QSet<QString> acknowledged;
            for (const int end = round + 5; round < end; ++round) {
                const std::optional<QStringList> marks = runAndKill(job, path, round);
                QVERIFY(marks);
                acknowledged += QSet(marks->begin(), marks->end());
                QCOMPARE(acknowledged - marksIn(path), QSet<QString>());
                QVERIFY(isSound(path));
            }
            QVERIFY(!acknowledged.isEmpty());
        }
    }

    void aMigrationIsWholeOrNotBegun()
    {
        const QTemporaryDir source;
        Colleague author(source.filePath(u"p.caveat"_s), person(u"Ana"_s));
        author.add({u"First"_s}, QByteArray("First").repeated(100'000));
        author.answer(0, u"no"_s, u"A note"_s);

        for (int round = 0; round < killsOfEach; ++round) {
            const QTemporaryDir folder;
            const QString path = copied(author.file(), folder.filePath(u"p.caveat"_s));
            const std::optional<QStringList> formats = runAndKill(u"migrate"_s, path, round);
            QVERIFY(formats);
            QVERIFY(isSound(path));
            Database database(path);
            const int format = database.value(u"PRAGMA user_version"_s).toInt();
            QVERIFY(format >= migrations().size() + formats->size());
            QVERIFY(format == migrations().size() || isSound(u"%1.format-%2.bak"_s.arg(path).arg(format - 1)));
            // The made-up steps leave the tables as they were.
            database.execute(u"PRAGMA user_version = %1"_s.arg(migrations().size()));
            QCOMPARE(marksIn(path), QSet<QString>({u"First"_s, u"A note"_s}));
        }
    }

    void cleanupTestCase() { qInfo("%d kills fell inside a transaction", m_cutShort); }
};

CAVEAT_TEST(TestKilling)

} // namespace caveat::test

#include "TestKilling.moc"
