#include "core/store/ProjectFile.h"
#include "core/store/Schema.h"
#include "tests/support/Testing.h"

#include <QTemporaryDir>

namespace caveat::test {

class TestProjectFile : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    const Reviewer m_author{ReviewerId::fromString(u"11111111-1111-4111-8111-111111111111"), u"A"_s};
    const PaperId m_paper = PaperId::create();

    QString path() const { return m_folder->filePath(u"é %1.caveat"_s); }
    std::unique_ptr<ProjectFile> create() const { return ProjectFile::open(path(), IfMissing::Create).value(); }
    Revision revision(const Record &record, const QList<RevisionId> &parents = {}) const
    {
        return {RevisionId::create(), parents, m_author.id, {m_paper, record}};
    }
    Batch batch(const QList<Revision> &revisions) const { return {.reviewers = {m_author}, .revisions = revisions}; }
    Answer answer(const QString &value) const { return {{{{m_author.id}, {u"quick"_s}}, {u"1"_s}}, {value}}; }

    /// The files in `formats/` hold these. What a later format adds must be compared apart.
    QList<Record> everyKindOfRecord() const
    {
        const ReviewerId author = m_author.id;
        const QString text = u"<b>Age <65</b> & \"%1\"\n'; DROP TABLE paper; -- αβ 心"_s;
        const ReviewId review{author, 2};
        const AppraisalId appraisal{review, {u"prime"_s}};
        const Quote quote{
            {u"abc"_s}, text, u"before"_s, u"after"_s, 7, 212, {{0, {0.1, 0.2, 0.3, 0.04}}, {6, {0, 0, 1, 1}}}};
        const ResultId result = ResultId::fromString(u"22222222-2222-4222-8222-222222222222");
        return {Citation{text, {u"A"_s, u"B"_s}, 2023, u"J"_s, u"10.1/x"_s},
                Shelf::Removed,
                Publication{text, u"12"_s, u"3"_s, u"101-9"_s, u"123"_s, {u"sepsis"_s}},
                Tag{{u"cohort"_s}},
                Attachment{{2, {u"abc"_s}}, u"s.docx"_s, DocumentFormat::Word, DocumentRole::Supplement, 3},
                Profile{text, {DataKind::Tabular, DataKind::Text}, {Task::TimeToEvent}, {Stage::Development}},
                Result{result, text, Testing::Apparent, 1},
                Appraisal{appraisal, {u"hash"_s}, {u"view"_s}, 4},
                Reading{review, {{u"abc"_s}}, true},
                Answer{{appraisal, {u"2.3"_s}, result},
                       {u"no"_s},
                       text,
                       u"private"_s,
                       {quote},
                       true,
                       SeverityChange{Severity::Minor, {}}},
                Remark{RemarkId::fromString(u"22222222-2222-4222-8222-222222222222"),
                       review,
                       RemarkKind::Flag,
                       Severity::Minor,
                       text,
                       u"d"_s,
                       {u"w"_s},
                       {quote},
                       2},
                Verdict{review, text},
                RefereeEdits{.id = review,
                             .opening = text,
                             .closing = QString(),
                             .points = {{.key = {u"item/quick/3"_s},
                                         .why = QString(),
                                         .request = text,
                                         .group = PointGroup::Major,
                                         .dropped = true,
                                         .basis = {.heading = text, .quotes = {quote}},
                                         .basisGroup = PointGroup::Query}},
                             .order = {{u"item/quick/3"_s}}},
                ConfidentialComments{review, text},
                FollowUp{{review, 1, {u"item/quick/3"_s}}, Resolution::Partly, text},
                SavedCheck{CheckId::fromString(u"22222222-2222-4222-8222-222222222222"),
                           review,
                           NumbersTool::Size,
                           {{u"n"_s, 3}},
                           u"t"_s,
                           u"s"_s,
                           {u"w"_s},
                           quote,
                           5}};
    }

    static Paper paperWith(const PaperId &id, const QList<Record> &records)
    {
        Paper paper{id};
        for (const Record &record : records)
            applyChange(paper, {id, record});
        return paper;
    }

    void refusedUntouched(const QString &cause)
    {
        const QByteArray before = contentsOf(path());
        const QString error = errorOf(ProjectFile::open(path(), IfMissing::Create));
        VERIFY_CONTAINS(error, cause);
        VERIFY_CONTAINS(error, u"é %1.caveat");
        QCOMPARE(contentsOf(path()), before);
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files).size(), 1);
    }

private slots:
    void init() { m_folder.emplace(); }

    void everyFieldOfEveryRecordComesBack()
    {
        QCOMPARE(everyKindOfRecord().size(), std::variant_size_v<Record>);
        QList<Revision> revisions;
        for (const Record &record : everyKindOfRecord())
            revisions << revision(record);
        VERIFY_OK(create()->write({batch(revisions)}));
        QVERIFY(create()->paper(m_paper).value().paper == paperWith(m_paper, everyKindOfRecord()));
    }

    void aFileOfEachFormatOpensWhole()
    {
        for (qsizetype format = 1; format <= migrations().size(); ++format) {
            written(path(), contentsOf(sourcePath(u"tests/core/store/formats/%1.caveat"_s.arg(format))));
            const auto file = ProjectFile::open(path(), IfMissing::Fail);
            VERIFY_OK(file);
            const Listing listing = (*file)->listing(m_author.id).value();
            QCOMPARE(listing.papers.size(), 1);
            const PaperId id = listing.papers.first().paper.id;
            QVERIFY((*file)->paper(id).value().paper == paperWith(id, everyKindOfRecord()));
            QCOMPARE(listing.reviewers, QList{m_author});
            QCOMPARE(listing.checklistsInOrder.first()->items.size(), 12);
            QCOMPARE(listing.reviewQuestion, u"Does it work?");
            QCOMPARE(listing.bookmarks.first().item.text, u"3");
            QCOMPARE((*file)->document({u"abc"_s}).value(), "A document");
        }
    }

    void theHeadIsCurrentAndTwoHeadsAreAConflict()
    {
        const auto file = create();
        const Revision first = revision(answer(u"yes"_s));
        const Revision second = revision(answer(u"no"_s), {first.id});
        // The order of writing, like the clock, decides nothing.
        VERIFY_OK(file->write({batch({second, first})}));
        QCOMPARE(file->paper(m_paper)->paper.answers.inOrder(), QList{answer(u"no"_s)});
        QVERIFY(file->paper(m_paper)->paper.conflicts.empty());

        const Revision rival = revision(answer(u"partly"_s), {first.id});
        VERIFY_OK(file->write({batch({rival})}));
        QCOMPARE(file->paper(m_paper)->paper.conflicts.at(answer({}).id).size(), 2);

        VERIFY_OK(file->write({batch({revision(answer(u"na"_s), {second.id, rival.id})})}));
        QVERIFY(file->paper(m_paper)->paper.conflicts.empty());
        QCOMPARE(file->history(m_paper, answer({}))->size(), 4);
        QCOMPARE(file->history(m_paper, answer({}))->last().parents.size(), 2);
    }

    void aBatchIsAllOrNothing()
    {
        const auto file = create();
        Revision byNobody = revision(answer(u"no"_s));
        byNobody.author = ReviewerId::create();
        QVERIFY(!file->write({batch({revision(Citation{u"T"_s}), byNobody})}));
        QVERIFY(file->listing({})->papers.isEmpty());
        VERIFY_OK(file->write({batch({revision(Citation{u"T"_s})})}));
    }

    void refusesOtherFiles()
    {
        for (const QByteArray &junk : {QByteArray("x"), QByteArray("notes\n"), QByteArray(9000, 'x')}) {
            written(path(), junk);
            refusedUntouched(u"is not a Caveat project"_s);
        }
    }

    void refusesAnotherProgramsDatabase()
    {
        Database(path()).execute(u"CREATE TABLE contacts (name)"_s);
        refusedUntouched(u"is not a Caveat project"_s);
    }

    void refusesANewerProject()
    {
        create();
        Database(path()).execute(u"PRAGMA user_version = 99"_s);
        refusedUntouched(u"newer version of Caveat"_s);
    }

    void refusesATrigger()
    {
        create();
        Database(path()).execute(u"CREATE TRIGGER t AFTER INSERT ON reviewer BEGIN DELETE FROM revision; END"_s);
        refusedUntouched(u"triggers or views"_s);
    }

    void refusesAProjectCutShort()
    {
        create();
        written(path(), contentsOf(path()).left(6000));
        refusedUntouched(u"damaged or cut short"_s);
    }

    void doesNotMakeAFileThatShouldExist()
    {
        VERIFY_CONTAINS(errorOf(ProjectFile::open(path(), IfMissing::Fail)), u"does not exist");
        QVERIFY(!QFile::exists(path()));
    }

    void leavesWriteAheadLogging()
    {
        create();
        Database(path()).execute(u"PRAGMA journal_mode = WAL"_s);
        create();
        Database database(path());
        QCOMPARE(database.value(u"PRAGMA journal_mode"_s), u"delete"_s);
        QCOMPARE(database.value(u"PRAGMA synchronous"_s), 3);
        QCOMPARE(database.value(u"PRAGMA foreign_keys"_s), 1);
    }

    void migratesOnceAndAfterABackup()
    {
        VERIFY_OK(create()->write({batch({revision(answer(u"yes"_s))})}));
        const QList<Migration> steps = migrations() + QList<Migration>{{u"ALTER TABLE paper ADD COLUMN extra"_s}};
        Database database(path());
        prepareProject(database, steps);
        prepareProject(database, steps);
        QCOMPARE(database.value(u"PRAGMA user_version"_s), steps.size());
        const auto backup =
            ProjectFile::open(u"%1.format-%2.bak"_s.arg(path(), QString::number(migrations().size())), IfMissing::Fail);
        VERIFY_OK(backup);
        QCOMPARE((*backup)->paper(m_paper)->paper.answers.inOrder().size(), 1);
    }

    void aMigrationThatFailsChangesNothing()
    {
        VERIFY_OK(create()->write({batch({revision(answer(u"yes"_s))})}));
        Database database(path());
        QVERIFY_THROWS_EXCEPTION(
            Error, prepareProject(database, migrations() + QList<Migration>{{u"DELETE FROM reviewer"_s}}));
        QCOMPARE(create()->listing({})->reviewers, QList{m_author});
    }
};

CAVEAT_TEST(TestProjectFile)

} // namespace caveat::test

#include "TestProjectFile.moc"
