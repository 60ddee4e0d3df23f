#include "core/document/Limits.h"
#include "core/exchange/RatingsFile.h"
#include "tests/support/NestedForms.h"
#include "tests/support/Papers.h"
#include "tests/support/Testing.h"
#include "tests/support/WordFiles.h"

#include <QProcess>
#include <QTemporaryDir>

#include <sys/resource.h>

#if defined(__SANITIZE_ADDRESS__)
#define CAVEAT_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define CAVEAT_SANITIZED
#endif
#endif

namespace caveat::test {

class TestLimits : public QObject
{
    Q_OBJECT

    /// Files are made one at a time, as some are large.
    using Maker = std::function<void(QFile &)>;

    struct Case
    {
        QString command; ///< FILE is the file, FOLDER its folder and PROJECT a new project
        Maker make;
    };
    std::map<QString, Case> m_cases;

    void add(const char *fileName, const QString &command, const Maker &make, const QString &outcome)
    {
        m_cases[QString::fromLatin1(fileName)] = {command, make};
        QTest::newRow(fileName) << outcome;
    }

    static Maker repeating(const QByteArray &start, const QByteArray &piece, qsizetype times,
                           const QByteArray &end = {})
    {
        return [=](QFile &file) { file.write(start + piece.repeated(times) + end); };
    }

    static Maker holding(const QByteArray &bytes) { return repeating(bytes, {}, 0); }

    /// It takes no room on the disk.
    static Maker largerThan(qint64 megabytes)
    {
        return [=](QFile &file) { file.resize(megabytes * 1'000'000 + 1); };
    }

    static QByteArray numbered(const QString &pattern, int count)
    {
        QString all;
        for (int i = 0; i < count; ++i)
            all += QString(pattern).replace(u"$N"_s, QString::number(i + 1)).replace(u"$P"_s, QString::number(i));
        return all.toUtf8();
    }

    static Maker nestedForms(const QByteArray &content, int levels, int pages)
    {
        return holding(nestedFormsPdf(content, levels, pages));
    }

    /// The time is the processor's, so that a busy computer does not fail the test.
    static void capResources()
    {
#ifdef CAVEAT_SANITIZED
        // The sanitizer reserves terabytes of addresses.
        constexpr rlim_t seconds = 200;
#else
        constexpr rlimit memory{1'200'000'000, 1'200'000'000};
        setrlimit(RLIMIT_DATA, &memory);
#ifdef NDEBUG
        constexpr rlim_t seconds = 10;
#else
        constexpr rlim_t seconds = 100;
#endif
#endif
        constexpr rlimit time{seconds, seconds};
        setrlimit(RLIMIT_CPU, &time);
    }

    Run runCase() const
    {
        const QString name = QString::fromLatin1(QTest::currentDataTag());
        const QTemporaryDir folder;
        QFile file(folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly))
            return {.err = file.errorString()};
        m_cases.at(name).make(file);
        file.close();

        const QMap<QString, QString> paths{{u"FILE"_s, file.fileName()},
                                           {u"FOLDER"_s, folder.path()},
                                           {u"PROJECT"_s, folder.filePath(u"new.caveat"_s)}};
        QStringList arguments = m_cases.at(name).command.split(u' ');
        for (QString &argument : arguments)
            argument = paths.value(argument, argument);
        QProcess process;
        process.setChildProcessModifier(capResources);
        process.start(programPath(), arguments);
        const bool ended = process.waitForFinished(240'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
                QString::fromUtf8(process.readAllStandardError())};
    }

    void addPapers()
    {
        const QString screen = u"screen FILE"_s;
        const QString entities = u"entities that expand past the limit"_s;
        const QString characters = u"limit of 20,000,000 characters"_s;
        add("large.pdf", screen, largerThan(limits::fileMegabytes), u"limit of 200 MB"_s);
        add("long.pdf", screen, holding(scannedPdf(limits::pages + 1)), u"limit of 5000 pages"_s);
        add("wordy.pdf", screen, nestedForms("BT /F 9 Tf 0 -99 Td (" + QByteArray(900, 'a') + ") Tj ET", 3, 30),
            characters);
        add("deep.xml", screen, repeating("<article>", "<sec>", 1'000'000), u"deeper than the limit of 200"_s);
        add("elements.xml", screen, repeating("<article>", "<p/>", limits::xmlElements, "</article>"),
            u"limit of 3,000,000 elements"_s);
        add("wordy.xml", screen, repeating("<article><body><p>", "It is. ", 3'000'000, "</p></body></article>"),
            characters);
        add("empty-entities.xml", screen,
            holding("<!DOCTYPE article [<!ENTITY e0 ''>"
                    + numbered(u"<!ENTITY e$N '"_s + u"&e$P;"_s.repeated(10) + u"'>"_s, 12)
                    + "]><article>&e12;</article>"),
            entities);
        add("entities-in-attribute.xml", screen,
            repeating("<!DOCTYPE article [<!ENTITY e '" + QByteArray(4000, 'a') + "'>]><article id='", "&e;", 1'000'000,
                      "'/>"),
            entities);
        const Maker bomb = [](QFile &file) {
            const QByteArray part(limits::expandedMegabytes * 100'000 + 1, ' ');
            QMap<QString, QByteArray> parts;
            for (int i = 0; i < 10; ++i)
                parts[u"word/%1.xml"_s.arg(i)] = part;
            file.write(wordFile({}, parts));
        };
        add("bomb.docx", screen, bomb, u"limit of 250 MB"_s);
        add("deep.docx", screen, holding(wordFile(u"<w:sdt>"_s.repeated(100'000))), u"deeper than the limit of 200"_s);
    }

    void addReferences()
    {
        const QString command = u"import PROJECT FILE"_s;
        const QString records = u"limit of 200,000 records"_s;
        // Far enough past the limit that the file cannot be read whole within the cap.
        constexpr qsizetype many = 3'000'000;
        add("large.ris", command, largerThan(limits::fileMegabytes), u"limit of 200 MB"_s);
        add("records.ris", command, repeating({}, "TY  - A\nTI  - a\n", many), records);
        add("records.bib", command, repeating({}, "@a{k,title={a}}\n", many), records);
        add("records.json", command, repeating({}, "{\"title\":\"a\"}\n", many), records);
        add("records.csv", command, repeating("Title,Year\n", "a,\n", many), records);
        add("authors.ris", command, repeating("TY  - A\nTI  - a\nAU  - ", "a;", 3 * limits::referenceFields, "\n"),
            u"limit of 10,000,000 authors"_s);
        add("abbreviations.bib", command,
            repeating("@string{x={" + QByteArray(19'000, 'a') + "}}\n@a{k,", "title=x#x,", 100'000, "}\n"),
            u"abbreviations that expand past the limit"_s);
    }

    void addTables()
    {
        const QString predictions = u"numbers predictions FILE"_s;
        const QString agreement = u"numbers agreement FILE"_s;
        add("large.csv", predictions, largerThan(TableReader::maxMegabytes), u"limit of 500 MB"_s);
        add("rows.csv", predictions, repeating("outcome,new\n", "1,1\n", TableReader::maxRows + 1),
            u"limit of 5,000,000 rows"_s);
        add("columns.csv", predictions, repeating("outcome,new", ",x", TableReader::maxColumns, "\n1,1\n"),
            u"limit of 2,000 columns"_s);
        add("long-row.csv", predictions, repeating("outcome,new\n1,\"", "1", 30'000'000), u"limit of 1 MB"_s);
        add("categories.csv", agreement, holding("A,B\n" + numbered(u"$N,$N\n"_s, RatingsFile::maxCategories + 1)),
            u"limit of 200"_s);
        add("ratings.csv", agreement, repeating("A,B,C,D,E\n", "1,2,1,2,1\n", RatingsFile::maxRatings / 5 + 1),
            u"limit of ten million"_s);
    }

    void addDefinitions()
    {
        const QString command = u"import PROJECT --checklist FILE"_s;
        add("large-checklist.json", command, largerThan(5), u"limit of 5 MB"_s);
        add("deep-checklist.json", command, repeating({}, "[", 1'000'000), u"too deeply nested"_s);
        add("long-checklist.json", command,
            holding(R"({"id": "a", "version": 1, "name": "A", "kind": "conduct",
                        "scales": {"default": [{"id": "yes", "label": "Yes", "meaning": "met"}]},
                        "sections": [{"id": "s", "name": "S", "items": [)"
                    + numbered(uR"({"id": "$N", "question": "Q"},)"_s, 1000) + "{}]}]}"),
            u"at most 1000 items"_s);
        add("answers-checklist.json", command,
            holding(R"({"id": "a", "version": 1, "name": "A", "kind": "conduct", "scales": {"default": [)"
                    + numbered(uR"({"id": "$N", "label": "A", "meaning": "met"},)"_s, 90'000) + "{}]}}"),
            u"at most 1000 entries"_s);
        add("topics.json", u"screen FILE --topics FOLDER"_s, largerThan(1), u"limit of 1 MB"_s);
    }

private slots:
    void refusesQuicklyAndNamesTheLimit_data()
    {
        QTest::addColumn<QString>("outcome");
        addPapers();
        addReferences();
        addTables();
        addDefinitions();
    }

    void refusesQuicklyAndNamesTheLimit()
    {
        QFETCH(QString, outcome);
        const Run run = runCase();
        VERIFY_CONTAINS(run.err, outcome);
        VERIFY_CONTAINS(run.err, QLatin1StringView(QTest::currentDataTag()));
        QCOMPARE(run.exitCode, 1);
    }

    void readsAwkwardFilesWithinTheCap_data()
    {
        QTest::addColumn<QString>("outcome");
        const QString command = u"import PROJECT FILE"_s;
        add("endless-forms.pdf", u"screen FILE"_s, nestedForms({}, 12, 1), u"We imputed missing values."_s);
        add("endless-states.pdf", u"screen FILE"_s, nestedForms(QByteArray("q ").repeated(5'000'000), 0, 1),
            u"We imputed missing values."_s);
        add("initials.ris", command, repeating("TY  - A\nTI  - a\nAU  - a", " .", 300'000, " A\n"), u"1 paper"_s);
        add("short-rows.csv", command, repeating(QByteArray("Title,").repeated(100'000) + '\n', "a\n", 100'000),
            u"1 paper"_s);
    }

    void readsAwkwardFilesWithinTheCap()
    {
        QFETCH(QString, outcome);
        const Run run = runCase();
        VERIFY_CONTAINS(run.out, outcome);
        QCOMPARE(run.exitCode, 0);
    }
};

CAVEAT_TEST(TestLimits)

} // namespace caveat::test

#include "TestLimits.moc"
