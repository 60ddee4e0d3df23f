#include "tests/support/Papers.h"
#include "tests/support/Testing.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace caveat::test {

class TestProjectCommands : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    const QString m_title = u"<b>Age <65</b> & \"%1\" in sepsis"_s;

    QString file(const QString &name) const { return m_folder->filePath(name); }
    QString project() const { return file(u"my project.caveat"_s); }
    Run run(const QString &command, const QStringList &rest) const
    {
        return runCaveat(QStringList{command, project()} + rest);
    }
    Run answer(const QString &words) const { return run(u"answer"_s, (u"sepsis "_s + words).split(u' ')); }
    QJsonObject summary(const QString &words) const
    {
        return run(u"summary"_s, (u"sepsis --json "_s + words).split(u' ')).json().object();
    }
    static QJsonValue json(const char *text) { return QJsonDocument::fromJson(QByteArray("[") + text + "]")[0]; }

private slots:
    void init()
    {
        m_folder.emplace();
        const QStringList text{
            u"We studied 400 patients at one hospital. Missing values were imputed with the median."_s};
        const Run imported =
            run(u"import"_s, {written(file(u"b.pdf"_s), paperPdf(m_title, text)),
                              written(file(u"a.pdf"_s), paperPdf(u"Predicting stroke in older adults"_s, text))});
        QCOMPARE(imported.err, QString());
    }

    void listsInTheOrderImportedAndOnce()
    {
        QCOMPARE(run(u"import"_s, {m_folder->path()}).exitCode, 0);
        const QJsonArray papers = run(u"list"_s, {u"--json"_s}).json().array();
        QCOMPARE(papers.size(), 2);
        QCOMPARE(papers[0][u"title"], m_title);
        QVERIFY(papers[0][u"doi"].isNull() && papers[0][u"authors"].isArray());
        QCOMPARE(run(u"summary"_s, {papers[1][u"id"].toString(), u"quick"_s}).exitCode, 0);
    }

    void listsChecklists()
    {
        const QJsonArray checklists = runCaveat({u"checklists"_s, u"--json"_s}).json().array();
        QCOMPARE(checklists.size(), 14);
        QCOMPARE(checklists[1][u"id"], u"prime"_s);
        const QJsonValue item = checklists[1][u"items"][7];
        QCOMPARE(item[u"id"], u"2.3"_s);
        QCOMPARE(item[u"section"], u"2"_s);
        QCOMPARE(item[u"answers"], json(R"(["yes", "partly", "no", "conflicting", "na"])"));
        QVERIFY(item[u"topics"].toArray().contains(u"missing-data"_s));
    }

    void summarisesWhatWasAnswered()
    {
        QCOMPARE(
            answer(
                u"robust-ml calibration=no patient-split=no final-metrics=unclear tuning=na intervals=yes --private-note secret"_s)
                .exitCode,
            0);
        const QJsonObject result = summary(u"robust-ml"_s);
        QCOMPARE(result[u"answers"].toObject().size(), 5);
        QCOMPARE(result[u"flags"].toArray().size(), 2);
        QCOMPARE(result[u"flags"][0][u"item"], u"patient-split"_s);
        QCOMPARE(result[u"flags"][0][u"severity"], u"critical"_s);
        QCOMPARE(result[u"queries"][0][u"severity"], u"critical"_s);
        const QJsonValue section = result[u"sections"][2];
        QCOMPARE(section[u"applicable"], 14);
        QCOMPARE(section[u"answered"], 4);
        QCOMPARE(section[u"met"], 1);
        QVERIFY(result[u"score"].isNull());
        QVERIFY(!QJsonDocument(result).toJson().contains("secret"));
        VERIFY_CONTAINS(run(u"summary"_s, {u"sepsis"_s, u"robust-ml"_s}).out, m_title);
    }

    void keepsReviewersAndResultsApart()
    {
        QCOMPARE(answer(u"quick 1=yes 2=yes"_s).exitCode, 0);
        QCOMPARE(answer(u"quick 1=no --reviewer Second"_s).exitCode, 0);
        QCOMPARE(answer(u"quick 2=no --result External"_s).exitCode, 0);
        QCOMPARE(summary(u"quick"_s).value(u"answers"), json(R"({"1": "yes", "2": "yes"})"));
        QCOMPARE(summary(u"quick --reviewer second"_s).value(u"answers"), json(R"({"1": "no"})"));
        QCOMPARE(summary(u"quick --result external"_s).value(u"answers"), json(R"({"1": "yes", "2": "no"})"));
        QCOMPARE(answer(u"quick 1="_s).exitCode, 0);
        QCOMPARE(summary(u"quick"_s).value(u"answers"), json(R"({"2": "yes"})"));
    }

    void commandsAtOnceLoseNothing()
    {
        std::array<QProcess, 8> processes;
        for (size_t i = 0; i < processes.size(); ++i) {
            processes.at(i).start(programPath(), {u"answer"_s, project(), u"sepsis"_s, u"quick"_s,
                                                  u"%1=no"_s.arg(i + 1), u"--reviewer=New"_s, u"--result=Hip"_s});
        }
        for (QProcess &process : processes)
            QVERIFY2(process.waitForFinished() && process.exitCode() == 0, process.readAllStandardError());
        QCOMPARE(summary(u"quick --reviewer New --result Hip"_s).value(u"answers").toObject().size(), 8);
    }

    void badInputIsNamedAndChangesNothing()
    {
        const QByteArray pdf = contentsOf(file(u"a.pdf"_s));
        const QByteArray before = contentsOf(project());
        const auto import = [&](const QString &name, const QByteArray &bytes) {
            return run(u"import"_s, {written(file(name), bytes)});
        };
        const QList<std::pair<Run, QString>> refusals{
            {import(u"text.pdf"_s, "plain words"), u"text.pdf"_s},
            {import(u"cut.pdf"_s, truncated(pdf)), u"cut short"_s},
            {import(u"locked.pdf"_s, encryptedPdf(pdf, "pw")), u"password"_s},
            {answer(u"quick 1=yes 99=no"_s), u"no item “99”"_s},
            {answer(u"quick 1=yes 2=maybe --reviewer Z --result R"_s), u"“maybe” is not an answer to item 2"_s},
            {answer(u"quick 1=yes 1=no"_s), u"two different answers"_s},
            {answer(u"quick yes"_s), u"ITEM=ANSWER"_s},
            {answer(u"quack 1=yes"_s), u"no checklist “quack”"_s},
            {run(u"answer"_s, {u"in"_s, u"quick"_s, u"1=yes"_s}), u"more than one paper"_s},
            {run(u"summary"_s, {u"asthma"_s, u"quick"_s}), u"No paper"_s},
            {run(u"summary"_s, {u"sepsis"_s, u"quick"_s, u"--result=Hip"_s}), u"no result “Hip”"_s},
            {runCaveat({u"import"_s, file(u"a.pdf"_s), file(u"b.pdf"_s)}), u"a.pdf is not a Caveat project"_s},
            {runCaveat({u"import"_s, file(u"new.caveat"_s), file(u"text.pdf"_s)}), u"text.pdf"_s},
            {runCaveat({u"list"_s, file(u"new.caveat"_s)}), u"new.caveat does not exist"_s},
            {runCaveat({u"lsit"_s}), u"neither a command nor a file"_s},
            {runCaveat({}), u"no display"_s}};
        for (const auto &[refused, cause] : refusals) {
            VERIFY_CONTAINS(refused.err, cause);
            QCOMPARE(refused.exitCode, 1);
        }
        QCOMPARE(contentsOf(project()), before);
        QCOMPARE(contentsOf(file(u"a.pdf"_s)), pdf);
    }

    void aChecklistOfOnesOwnTravelsWithTheProject()
    {
        const QString own = file(u"own.json"_s);
        QCOMPARE(runCaveat({u"checklists"_s, u"quick"_s, u"-o"_s, own}).exitCode, 0);
        VERIFY_CONTAINS(
            run(u"import"_s, {u"--checklist"_s, written(own, contentsOf(own).replace("Quick screen", "Ours"))}).err,
            u"another “id”");
        QCOMPARE(run(u"import"_s, {u"--checklist"_s, written(own, contentsOf(own).replace("\"quick\"", "\"ours\""))})
                     .exitCode,
                 0);
        QVERIFY(QFile::remove(own));
        QCOMPARE(answer(u"ours 9=no"_s).exitCode, 0);
        QCOMPARE(summary(u"ours"_s).value(u"flags").toArray().size(), 1);
    }
};

CAVEAT_TEST(TestProjectCommands)

} // namespace caveat::test

#include "TestProjectCommands.moc"
