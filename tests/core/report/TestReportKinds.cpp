#include "core/report/PdfWriter.h"
#include "core/report/RefereeDraft.h"
#include "core/report/ReportKinds.h"
#include "core/report/TextWriters.h"
#include "core/report/WordWriter.h"
#include "tests/core/report/ReportFixture.h"
#include "ui/charts/ChartFigures.h"

namespace caveat::test {

class TestReportKinds : public QObject
{
    Q_OBJECT

    std::unique_ptr<ReportFixture> m_desk;

    report::Report made(const ReportRequest &request) const
    {
        return prepareReport(request, m_desk->findings(), ChartFigures()).value()();
    }
    QString text(ReportKind kind) const { return report::toPlainText(made({kind})); }

    /// All that a file of that format holds, metadata too.
    QString readBack(const ReportRequest &request, const QString &extension) const
    {
        const ReportFile file{m_desk->folder.filePath(u"out"_s + extension), request.pageSize};
        if (const Expected<> done = writeReport(made(request), file); !done)
            return done.error().message;
        const QByteArray bytes = contentsOf(file.path);
        if (extension == ".pdf"_L1)
            return pdfText(bytes) + QString::fromLatin1(QByteArray(bytes).replace('\0', ""));
        if (extension == ".docx"_L1)
            return partOfWordFile(bytes, u"word/document.xml"_s) + partOfWordFile(bytes, u"docProps/core.xml"_s);
        return QString::fromUtf8(bytes);
    }

    void addFlag(Severity severity, const QString &title, const QString &detail) const
    {
        m_desk->put(Remark{.id = RemarkId::create(),
                           .review = m_desk->review(),
                           .severity = severity,
                           .title = title,
                           .detail = detail});
    }

    void addTable(QJsonObject inputs = {}) const
    {
        for (const auto &[cell, count] : {std::pair{"tp", "80"}, {"fn", "20"}, {"fp", "90"}, {"tn", "810"}})
            inputs.insert(QLatin1StringView(cell), QLatin1StringView(count));
        m_desk->put(SavedCheck{CheckId::create(), m_desk->review(), NumbersTool::Table, inputs, u"Misses 20 of 100"_s});
    }

private slots:
    void init()
    {
        m_desk = std::make_unique<ReportFixture>();
        const Quote quote{.document = m_desk->findings().paper.documents(1).first().id.document,
                          .text = u"split at random"_s,
                          .page = 2,
                          .line = 41};
        m_desk->answer(u"quick"_s, u"5"_s, Meaning::Unmet,
                       {.note = u"Recordings were split."_s, .privateNote = u"PRIVATE"_s, .quotes = {quote}});
        m_desk->answer(u"quick"_s, u"2"_s, Meaning::Met);
        m_desk->put(Verdict{m_desk->review(), u"VERDICT"_s});
        m_desk->put(ConfidentialComments{m_desk->review(), u"SECRET"_s});
    }

    void nothingPrivateReachesTheAuthors()
    {
        for (const QString &format : {u".pdf"_s, u".docx"_s, u".html"_s, u".md"_s, u".txt"_s}) {
            for (const ReportKind kind : {ReportKind::Referee, ReportKind::Checklist}) {
                const QString all = readBack({kind}, format);
                VERIFY_CONTAINS(all, u"line");
                for (const char *kept : {"PRIVATE", "SECRET", "VERDICT", "Byron"})
                    QVERIFY2(!all.contains(QLatin1StringView(kept)), kept);
                VERIFY_CONTAINS(readBack({.kind = kind, .sign = true}, format), u"Ada Byron");
            }
            VERIFY_CONTAINS(readBack({ReportKind::Confidential}, format), u"SECRET");
        }
        for (const ReportKind kind : {ReportKind::Handout, ReportKind::Appraisal})
            QVERIFY(!text(kind).contains("SECRET"_L1) && !text(kind).contains("PRIVATE"_L1));
    }

    void eachSaysWhatItRestsOn()
    {
        m_desk->put(Reading{m_desk->review(), {m_desk->findings().paper.documents(1).first().id.document}, true});
        for (const auto kind :
             {ReportKind::Referee, ReportKind::Confidential, ReportKind::Handout, ReportKind::Checklist}) {
            VERIFY_CONTAINS(text(kind), u"version 1), 2 of 12 items answered. Read: the main text.");
            VERIFY_CONTAINS(text(kind), u"Caveat suggested passages");
        }
    }

    void aPointHasItsObservationQuoteReasonAndRequest()
    {
        const QString letter = text(ReportKind::Referee);
        VERIFY_CONTAINS(letter, u"1. Test data leaked into training. Recordings were split.\n"
                                "   “split at random” (p. 2, line 41)\n   Why it matters: Any information");
        VERIFY_CONTAINS(letter, u"\n   Please confirm that no patient");
        VERIFY_CONTAINS(letter, u"Point 1 matters most");
        VERIFY_CONTAINS(letter, u"not finished: 2 of 12");
        VERIFY_CONTAINS(letter, u"| No | p. 2, line 41\n");

        m_desk->put(withDropped({m_desk->review()}, refereeDraft(m_desk->findings()).points.first(), true));
        QVERIFY(!text(ReportKind::Referee).contains("Recordings"_L1));
        QVERIFY(!text(ReportKind::Referee).contains("matters most"_L1));
    }

    void theHandoutGivesTheNumbersAsPatients()
    {
        addTable({{u"prevalence"_s, u"5%"_s}});
        const QString page = text(ReportKind::Handout);
        VERIFY_CONTAINS(page, u"50 would have the condition: the model would find 40 and miss 10");
        VERIFY_CONTAINS(page, u"chosen by the reviewer");
        VERIFY_CONTAINS(page, u"Verdict: VERDICT");
        VERIFY_CONTAINS(page, u"quick screen, not a full appraisal");
        VERIFY_CONTAINS(page, u"not finished");
        const QByteArray docx = report::toWord(made({ReportKind::Handout}), QPageSize(QPageSize::A4));
        VERIFY_CONTAINS(partOfWordFile(docx, u"word/media/picture1.png"_s), u"PNG");
    }

    void theHandoutIsOnePageAndAccountsForEveryCriticalFlag_data()
    {
        QTest::addColumn<int>("criticalFlags");
        QTest::addColumn<QString>("words");
        QTest::newRow("few") << 2 << u"A long note. "_s;
        QTest::newRow("eight") << 8 << u"Line\n"_s;
        QTest::newRow("forty") << 40 << u"WWWWWWWW"_s;
        QTest::newRow("Chinese") << 12 << u"心房颤动"_s;
    }

    void theHandoutIsOnePageAndAccountsForEveryCriticalFlag()
    {
        QFETCH(int, criticalFlags);
        QFETCH(QString, words);
        const QString longText = words.repeated(400);
        m_desk->answerAll(u"claim"_s, {Meaning::Met, Meaning::Unmet});
        m_desk->put(Citation{.title = longText, .authors = {longText}, .journal = longText});
        m_desk->put(Profile{longText});
        m_desk->put(Verdict{m_desk->review(), longText});
        addTable();
        for (int i = 0; i < criticalFlags; ++i)
            addFlag(Severity::Critical, longText, longText);
        const int critical = countAt(m_desk->findings().summary.flags, Severity::Critical);

        for (const QPageSize &size : {QPageSize(QPageSize::A4), QPageSize(QPageSize::Letter)}) {
            const report::Report page = made({ReportKind::Handout, size});
            const QByteArray pdf = report::toPdf(page, size);
            keepForViewing(u"handout-%1-%2.pdf"_s.arg(criticalFlags).arg(size.key()), pdf);
            keepForViewing(u"handout-%1-%2.docx"_s.arg(criticalFlags).arg(size.key()), report::toWord(page, size));
            QCOMPARE(pdfPageTexts(pdf).size(), 1);
            if (const auto left = critical - report::toPlainText(page).count(u"✖ Critical "_s); left > 0)
                VERIFY_CONTAINS(pdfText(pdf), u"No room here for %1 more critical"_s.arg(left));
        }
    }

    void theChecklistHasEveryItemAndNoNotes()
    {
        m_desk->answerAll(u"clear"_s, {Meaning::Met, Meaning::Unmet});
        const QString table = report::toPlainText(made({.kind = ReportKind::Checklist, .checklist = {u"clear"_s}}));
        const ChecklistPtr clear = ReportFixture::checklist(u"clear"_s);
        for (const Item &item : clear->items)
            VERIFY_CONTAINS(table, clear->itemLabel(item));
        QVERIFY(!table.contains("A clean split"_L1));
        QVERIFY(!text(ReportKind::Checklist).contains("Recordings"_L1));
    }
};

CAVEAT_TEST(TestReportKinds)

} // namespace caveat::test

#include "TestReportKinds.moc"
