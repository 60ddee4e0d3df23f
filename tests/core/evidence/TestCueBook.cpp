#include "core/evidence/CueBook.h"
#include "tests/support/Testing.h"

#include <QTemporaryDir>

namespace caveat::test {

class TestCueBook : public QObject
{
    Q_OBJECT

    /// A folder with one topic of its own, "pets".
    static Expected<CueBook> bookWith(const QByteArray &cues, const QString &name = u"pets"_s)
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir(u"cues"_s);
        written(folder.filePath(u"topics.json"_s), R"({"topics": [{"id": "pets", "name": "Pets"}]})");
        written(folder.filePath(u"cues/pets.json"_s), "{}");
        written(folder.filePath(u"cues/%1.json"_s.arg(name)), cues);
        return loadCueBook(folder.path());
    }

private slots:
    void everyBuiltInTopicHasCues()
    {
        const Expected<CueBook> book = loadCueBook(sourcePath(u"resources/topics"_s));
        VERIFY_OK(book);
        QCOMPARE(book->cues.size(), allTopics().size());
        for (const cues::TopicCues &topic : book->cues)
            QVERIFY2(!topic.cues.isEmpty(), qPrintable(topic.id.text));
    }

    void aNewTopicUsesTheBuiltInWordsAndGrammar()
    {
        const QByteArray cues = R"({"negation": "denies", "cues": [[8, "dog ~3 @people"]]})";
        for (const QByteArray &saved : {cues, QByteArray("\xEF\xBB\xBF" + cues + "\r\n")}) {
            const Expected<CueBook> book = bookWith(saved);
            VERIFY_OK(book);
            const auto statusOf = [&](const QString &text) {
                return findEvidence({Document{.sentences = {{text}}}}, *book).value({u"pets"_s}).status;
            };
            QCOMPARE(statusOf(u"A dog visited the patients."_s), TopicStatus::Stated);
            QCOMPARE(statusOf(u"There was no dog for the patients."_s), TopicStatus::Denied);
        }
    }

    void namesTheFileAndTheCause()
    {
        VERIFY_CONTAINS(errorOf(bookWith("{\n\"cues\": [,]}")), u"pets.json: It is not valid JSON at line 2");
        VERIFY_CONTAINS(errorOf(bookWith("[]")), u"one JSON object");
        VERIFY_CONTAINS(errorOf(bookWith("{\"about\": \"caf\xE9\"}")), u"not UTF-8");
        VERIFY_CONTAINS(errorOf(bookWith(R"({"cue": []})")), u"The field “cue” is not known");
        VERIFY_CONTAINS(errorOf(bookWith(R"({"cues": ["dog"]})")), u"“cues” must be a list of pairs");
        VERIFY_CONTAINS(errorOf(bookWith(R"({"hints": [[1, "@cats"]]})")),
                        u"In “hints”, “@cats”: There is no word list");
        VERIFY_CONTAINS(errorOf(bookWith(R"({"home": "kennel"})")), u"“kennel” is not one of");
        VERIFY_CONTAINS(errorOf(bookWith(R"({"sections": {"method": 1}})")), u"“method” is not one of");
        VERIFY_CONTAINS(errorOf(bookWith("{}", u"pest"_s)), u"pest.json names no topic");
    }

    void refusesAFolderWithoutTopics()
    {
        const QTemporaryDir folder;
        VERIFY_CONTAINS(errorOf(loadCueBook(folder.path())), u"holds none of");
        VERIFY_CONTAINS(errorOf(loadCueBook(folder.filePath(u"gone"_s))), u"does not exist");
        written(folder.filePath(u"topics.json"_s), R"({"topics": [{"id": "pets", "name": "Pets"}]})");
        VERIFY_CONTAINS(errorOf(loadCueBook(folder.path())), u"pets.json does not exist");
        written(folder.filePath(u"topics.json"_s), R"({"topics": [{"id": "My pets", "name": "Pets"}]})");
        VERIFY_CONTAINS(errorOf(loadCueBook(folder.path())), u"Topic 1 needs");
    }
};

CAVEAT_TEST(TestCueBook)

} // namespace caveat::test

#include "TestCueBook.moc"
