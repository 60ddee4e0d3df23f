#include "core/appraisal/Team.h"
#include "core/exchange/TableReader.h"
#include "core/exchange/references/ReferenceReader.h"
#include "tests/support/Library.h"
#include "tests/support/Testing.h"

#include <QJsonArray>

#include <zip.h>

namespace caveat::test {

class TestExportCommand : public QObject
{
    Q_OBJECT

    QString path(const QString &name) const { return m_library->folder.filePath(name); }

    Run exportTo(const QString &name, const QStringList &options = {}) const
    {
        return runCaveat(QStringList{u"export"_s, m_library->workspace->path(), u"-o"_s, path(name)} + options);
    }

    QStringList csvColumn(const QString &file, const QString &name) const
    {
        const TableReader table = TableReader::open(path(file), {.headerRow = 1}).value();
        QStringList cells;
        table.forEachRow([&, column = table.column(name).value()](const TableRow &row) {
            cells << QString::fromUtf8(row.cell(column));
            return Read<>();
        });
        return cells;
    }

    QByteArray workbookPart(const QString &file, const char *part) const
    {
        const std::unique_ptr<zip_t, void (*)(zip_t *)> archive(
            zip_open(QFile::encodeName(path(file)).constData(), ZIP_RDONLY, nullptr), zip_discard);
        QByteArray bytes(1 << 20, '\0');
        zip_file_t *entry = zip_fopen(archive.get(), part, 0);
        bytes.truncate(zip_fread(entry, bytes.data(), bytes.size()));
        zip_fclose(entry);
        return bytes;
    }

    std::optional<ScratchLibrary> m_library;
    const Citation m_citation{
        u"=SUM(A1) in “sepsis”"_s, {u"Müller, A"_s, u"Ito, K"_s}, 2021, u"Heart"_s, u"10.1000/a"_s};

private slots:
    void initTestCase()
    {
        m_library.emplace();
        Workspace &workspace = *m_library->workspace;
        importFiles(workspace,
                    {m_library->file("in.ris", risRecord(m_citation, u"An abstract."_s) + risRecord({u"Second"_s}))});
        const QList<PaperId> papers = workspace.papers();
        storeAnswers(workspace, m_library->user, papers.at(0), "quick", u"1=no"_s);
        Answer answer = workspace.paper(papers.at(0)).answers.inOrder().first();
        answer.note = u"-2 patients,\n\"lost\""_s;
        answer.privateNote = u"between us"_s;
        answer.quotes = {{.text = u"@first"_s, .page = 7}, {.text = u"second"_s, .page = 9}};
        workspace.edit({}, papers.at(0), answer);
        storeAnswers(workspace, {ReviewerId::create(), u"Ben"_s}, papers.at(0), "probast", u"1.bias=high"_s);
        storeAnswers(workspace, consensusReviewer(), papers.at(0), "probast",
                     u"1.bias=low 2.bias=high 3.bias=unclear 4.bias=low overall.bias=high"_s);
        storeAnswers(workspace, consensusReviewer(), papers.at(1), "probast", u"1.bias=low"_s);
        VERIFY_OK(workspace.flush());
    }

    void csvHasARowForEveryAnswerOfEveryone()
    {
        QCOMPARE(exportTo(u"a.csv"_s).err, QString());
        QCOMPARE(csvColumn(u"a.csv"_s, u"reviewer"_s).mid(0, 3), QStringList({u"Ana"_s, u"Ben"_s, u"Consensus"_s}));
        QCOMPARE(csvColumn(u"a.csv"_s, u"answer"_s).join(u' '), u"no high low high unclear low high low"_s);
        QCOMPARE(csvColumn(u"a.csv"_s, u"title"_s).first(), u'\'' + m_citation.title);
        QCOMPARE(csvColumn(u"a.csv"_s, u"note"_s).first(), u"'-2 patients,\n\"lost\""_s);
        QCOMPARE(csvColumn(u"a.csv"_s, u"quotes"_s).first(), u"'@first\nsecond"_s);
        QCOMPARE(csvColumn(u"a.csv"_s, u"pages"_s).first(), u"7; 9"_s);
    }

    void jsonNestsTheQuotes()
    {
        QCOMPARE(exportTo(u"a.json"_s).err, QString());
        const QJsonDocument json = QJsonDocument::fromJson(contentsOf(path(u"a.json"_s)));
        QCOMPARE(json[u"answers"].toArray().size(), 8);
        QCOMPARE(json[u"answers"][0][u"title"], m_citation.title);
        QCOMPARE(json[u"answers"][0][u"quotes"][1][u"page"], 9);
        QCOMPARE(json[u"answers"][1][u"quotes"], QJsonArray());
        QCOMPARE(json[u"papers"].toArray().size(), 2);
    }

    void aWorkbookHoldsTextAndNoFormula()
    {
        QCOMPARE(exportTo(u"a.XLSX"_s).err, QString());
        QVERIFY(workbookPart(u"a.XLSX"_s, "xl/worksheets/sheet1.xml").contains("<t>" + m_citation.title.toUtf8()));
        QVERIFY(!workbookPart(u"a.XLSX"_s, "xl/worksheets/sheet1.xml").contains("<f>"));
    }

    void privateNotesGoOnlyWhenAsked()
    {
        for (const QString &name : {u"p.csv"_s, u"p.json"_s, u"p.xlsx"_s}) {
            for (const bool asked : {false, true}) {
                QCOMPARE(exportTo(name, asked ? QStringList{u"--private-notes"_s} : QStringList()).exitCode, 0);
                const QByteArray text =
                    name.endsWith(u"xlsx") ? workbookPart(name, "xl/worksheets/sheet1.xml") : contentsOf(path(name));
                QCOMPARE(text.contains("between us"), asked);
            }
        }
    }

    void robvisGetsTheFinishedRowsOfTheConsensus()
    {
        VERIFY_CONTAINS(exportTo(u"r.csv"_s, {u"--kind=robvis"_s}).out, u"still to be made: Second");
        QCOMPARE(
            contentsOf(path(u"r.csv"_s)),
            "Study,Participants,Predictors,Outcome,Analysis,Overall,Weight\r\nMüller 2021,Low,High,Unclear,Low,High,1\r\n");
        VERIFY_CONTAINS(exportTo(u"r.csv"_s, {u"--kind=robvis"_s, u"--group=applic"_s}).err,
                        u"No study has every judgement");
        VERIFY_CONTAINS(exportTo(u"r.csv"_s, {u"--kind=robvis"_s, u"--checklist=quick"_s}).err, u"needs answers");
    }

    void referencesComeBackAsTheyWent()
    {
        QCOMPARE(exportTo(u"out.ris"_s).err, QString());
        const QList<Reference> expected{{m_citation, {u"An abstract."_s}}, {{u"Second"_s}}};
        QCOMPARE(readReferences(QString::fromUtf8(contentsOf(path(u"out.ris"_s)))).value().references, expected);
    }

    void neverWritesOverTheProject()
    {
        const QByteArray before = contentsOf(m_library->workspace->path());
        QVERIFY(QFile::link(m_library->workspace->path(), path(u"link.csv"_s)));
        VERIFY_CONTAINS(exportTo(u"link.csv"_s).err, u"is the project itself");
        VERIFY_CONTAINS(exportTo(u"review.caveat"_s).err, u"is the project itself");
        VERIFY_CONTAINS(exportTo(u"a.txt"_s).err, u".csv, .xlsx, .json");
        VERIFY_CONTAINS(exportTo(u"no/a.xlsx"_s).err, u"cannot be written");
        QCOMPARE(contentsOf(m_library->workspace->path()), before);
    }
};

CAVEAT_TEST(TestExportCommand)

} // namespace caveat::test

#include "TestExportCommand.moc"
