#include "core/checklist/ChecklistReader.h"
#include "core/document/Document.h"
#include "core/workspace/Appraising.h"
#include "core/workspace/Importing.h"
#include "core/workspace/Sample.h"
#include "tests/support/Appraisals.h"

#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace caveat::test {

class TestWorkspace : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    const Reviewer m_user{ReviewerId::create(), u"A"_s};
    std::unique_ptr<Workspace> m_workspace;
    PaperId m_paper;

    QString path() const { return m_folder->filePath(u"p.caveat"_s); }
    std::unique_ptr<Workspace> open(const QString &file) const
    {
        return Workspace::open(file, m_user, IfMissing::Create).value();
    }
    Answer answer(int item, const QString &value, const QString &note = {}) const
    {
        return {{{{m_user.id}, {u"quick"_s}}, {QString::number(item)}}, {value}, note};
    }
    QList<Answer> storedIn(const QString &file) const { return open(file)->paper(m_paper).answers.inOrder(); }

    static ChecklistPtr ownChecklist(int version, const QString &question, const QString &id = u"club"_s)
    {
        const QString json = uR"({"id": "%1", "version": %2, "name": "Club", "kind": "conduct",
            "scales": {"default": [{"id": "no", "label": "No", "meaning": "unmet"}]},
            "sections": [{"id": "s", "name": "S", "items": [{"id": "a", "question": "%3"}]}]})"_s;
        return readChecklist(json.arg(id, QString::number(version), question).toUtf8(), {}).value();
    }

private slots:
    void init()
    {
        m_workspace.reset();
        m_folder.emplace();
        m_workspace = open(path());
        m_paper = addPaperWithoutFile(*m_workspace, {u"A paper"_s});
        VERIFY_OK(m_workspace->flush());
    }

    void cleanupTestCase() { m_workspace.reset(); }

    void anEditIsCommittedUnasked()
    {
        m_workspace->edit({}, m_paper, answer(1, u"no"_s));
        QCOMPARE(m_workspace->paper(m_paper).answers.inOrder(), QList{answer(1, u"no"_s)});
        QTRY_VERIFY(!m_workspace->hasUnsaved());
        QVERIFY(QFile::copy(path(), m_folder->filePath(u"mailed.caveat"_s)));
        QCOMPARE(storedIn(m_folder->filePath(u"mailed.caveat"_s)), QList{answer(1, u"no"_s)});
    }

    void undoIsARevisionToo()
    {
        m_workspace->edit({}, m_paper, answer(1, u"no"_s));
        m_workspace->edit({}, m_paper, answer(1, u"no"_s));
        m_workspace->undoStack().undo();
        m_workspace.reset();
        QVERIFY(storedIn(path()).isEmpty());
        const QList<Revision> history =
            ProjectFile::open(path(), IfMissing::Fail).value()->history(m_paper, answer(1, {})).value();
        QCOMPARE(history.size(), 2);
        QCOMPARE(history.last().parents, QList{history.first().id});
        QVERIFY(history.last().change.erased);
    }

    void typingIsUndoneInOneStep()
    {
        m_workspace->edit({}, m_paper, answer(1, u"no"_s));
        for (const QString &typed : {u"F"_s, u"Few"_s})
            m_workspace->edit({}, m_paper, answer(1, u"no"_s, typed), u"note"_s);
        m_workspace->edit({}, m_paper, answer(2, {}, u"Other"_s), u"note"_s);
        m_workspace->undoStack().undo();
        QCOMPARE(m_workspace->paper(m_paper).answers.inOrder(), QList{answer(1, u"no"_s, u"Few"_s)});
        m_workspace->undoStack().undo();
        QCOMPARE(m_workspace->paper(m_paper).answers.inOrder(), QList{answer(1, u"no"_s)});
    }

    void theFileAlwaysMatchesMemory()
    {
        QRandomGenerator random(7);
        QUndoStack &stack = m_workspace->undoStack();
        for (int step = 1; step <= 400; ++step) {
            const Answer given = answer(random.bounded(4), QString::number(random.bounded(3)));
            switch (random.bounded(6)) {
            case 0:
                stack.undo();
                break;
            case 1:
                stack.redo();
                break;
            case 2:
                m_workspace->erase({}, m_paper, given);
                break;
            default:
                m_workspace->edit({}, m_paper, given, random.bounded(2) == 0 ? u"note"_s : QString());
            }
            if (step % 40 == 0) {
                VERIFY_OK(m_workspace->flush());
                QVERIFY(open(path())->paper(m_paper) == m_workspace->paper(m_paper));
            }
        }
    }

    void twoWritersLoseNothingAndSeeEachOther()
    {
        const auto other = open(path());
        other->paper(m_paper);
        QSignalSpy reloads(m_workspace.get(), &Workspace::reloaded);
        m_workspace->edit({.changes = {{m_paper, answer(1, u"yes"_s)}, {m_paper, answer(3, u"yes"_s)}}});
        other->edit({.changes = {{m_paper, answer(2, u"no"_s)}, {m_paper, answer(3, u"no"_s)}}});
        QVERIFY(reloads.wait());
        const Paper &paper = m_workspace->paper(m_paper);
        QCOMPARE(paper.answers.inOrder().size(), 3);
        QCOMPARE(paper.conflicts.size(), 1);

        // Keeping the version that shows is a choice too.
        m_workspace->edit({}, m_paper, *paper.answers.find(answer(3, {}).id));
        VERIFY_OK(m_workspace->flush());
        QVERIFY(open(path())->paper(m_paper).conflicts.empty());
    }

    void aFailedWriteIsReportedKeptAndRetried()
    {
        const QString away = m_folder->filePath(u"away.caveat"_s);
        QVERIFY(QFile::rename(path(), away));
        m_workspace->edit({}, m_paper, answer(1, u"no"_s));
        QTRY_VERIFY(m_workspace->saveError());
        VERIFY_CONTAINS(m_workspace->saveError()->message, u"p.caveat");
        m_workspace->edit({}, m_paper, answer(2, u"no"_s));
        QVERIFY(!m_workspace->flush());

        const QString copy = m_folder->filePath(u"rescued.caveat"_s);
        VERIFY_OK(m_workspace->saveCopy(copy).result());
        QCOMPARE(storedIn(copy).size(), 2);

        QVERIFY(QFile::rename(away, path()));
        QTRY_VERIFY(!m_workspace->hasUnsaved());
        QVERIFY(!m_workspace->saveError());
        QCOMPARE(storedIn(path()).size(), 2);
    }

    void aCopyNeverReplacesTheOpenProject()
    {
        VERIFY_CONTAINS(errorOf(m_workspace->saveCopy(path()).result()), u"is the open project");
    }

    void anAppraisalStaysOnItsVersion()
    {
        VERIFY_OK(m_workspace->addChecklist(ownChecklist(1, u"Old?"_s)));
        m_workspace->edit(
            beginning(m_workspace->paper(m_paper), m_workspace->review(m_paper), {ownChecklist(1, u"Old?"_s)}));
        VERIFY_CONTAINS(errorOf(m_workspace->addChecklist(ownChecklist(1, u"New?"_s))), u"Raise the “version”");
        VERIFY_CONTAINS(errorOf(m_workspace->addChecklist(ownChecklist(9, u"New?"_s, u"prime"_s))), u"Caveat's own");
        VERIFY_OK(m_workspace->addChecklist(ownChecklist(2, u"New?"_s)));
        m_workspace.reset();

        const auto reopened = open(path());
        const ChecklistPtr latest = findChecklist(reopened->checklists(), {u"club"_s});
        QCOMPARE(latest->items.first().question, u"New?");
        QCOMPARE(sheetFor(*reopened, m_paper, latest).rows().first().item->question, u"Old?");
    }

    void anEarlierWordingOfOursStillOpens()
    {
        const ChecklistPtr earlier = ownChecklist(1, u"As it once was?"_s, u"quick"_s);
        m_workspace->edit(beginning(m_workspace->paper(m_paper), m_workspace->review(m_paper), {earlier}));
        m_workspace.reset();
        const auto reopened = open(path());
        QCOMPARE(sheetFor(*reopened, m_paper, builtIn("quick")).checklist().hash, earlier->hash);
        QCOMPARE(findChecklist(reopened->checklists(), earlier->id), builtIn("quick"));
    }

    void theSampleHasAFinishedAppraisalThatIsNotTheUsers()
    {
        const PaperId sample = addSample(*m_workspace);
        QCOMPARE(addSample(*m_workspace), sample);
        const Paper &paper = m_workspace->paper(sample);
        VERIFY_CONTAINS(paper.citation.title, u"fictional");
        QVERIFY(summaryOf(*m_workspace, sample).sheets.isEmpty());

        const Summary worked = summarise(paper, {workedExample().id}, m_workspace->checklistCopies());
        QCOMPARE(worked.sheets.size(), 3);
        QVERIFY(worked.progress.isFinished());
        QVERIFY(countAt(worked.flags, Severity::Critical) > 0);
        QVERIFY(worked.contradictions.isEmpty());

        const Document document =
            m_workspace->document(paper.documents(1).first()).result().and_then(readDocument).value();
        const auto letters = [](QString text) { return text.removeIf([](QChar c) { return !c.isLetterOrNumber(); }); };
        QString all;
        for (const Sentence &sentence : document.sentences)
            all += letters(sentence.text);
        for (const Answer &given : paper.answers.inOrder()) {
            for (const Quote &quote : given.quotes)
                QVERIFY2(all.contains(letters(quote.text)), qPrintable(quote.text));
        }
    }
};

CAVEAT_TEST(TestWorkspace)

} // namespace caveat::test

#include "TestWorkspace.moc"
