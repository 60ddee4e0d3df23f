#include "tests/support/Club.h"

#include <QJsonObject>

using namespace caveat;
using namespace caveat::test;

class TestTeamCommands : public QObject
{
    Q_OBJECT

private slots:
    void sharesAndMerges()
    {
        Club club;
        club.organiser.answer(0, u"yes"_s, u"OLIVES-NOTE"_s);
        const QString project = club.organiser.file();
        const QString copy = club.path(u"copy"_s);
        const QString item = builtIn()->items.first().id.text;
        const auto run = [](const QString &words) { return runCaveat(words.split(u'|')); };

        QCOMPARE(run(u"share|%1|sepsis|-o|%2|--blind|--no-documents"_s.arg(project, copy)).exitCode, 0);
        QVERIFY(!contentsOf(copy).contains("OLIVES-NOTE") && !contentsOf(copy).contains("SEPSIS-TEXT"));
        QCOMPARE(run(u"answer|%1|sepsis|quick|%2=no|--reviewer|Ben"_s.arg(copy, item)).exitCode, 0);

        const QByteArray before = contentsOf(project);
        QCOMPARE(run(u"merge|%1|%2|--dry-run|--json"_s.arg(project, copy)).json()[u"answers"].toInt(), 1);
        QCOMPARE(contentsOf(project), before);
        VERIFY_CONTAINS(run(u"merge|%1|%2"_s.arg(project, copy)).out, u"Ben: 1 new"_s);
        QCOMPARE(
            run(u"summary|%1|sepsis|quick|--json|--reviewer|Ben"_s.arg(project)).json()[u"answers"][item].toString(),
            u"no"_s);
        VERIFY_CONTAINS(run(u"merge|%1|%2"_s.arg(project, copy)).out, u"Nothing is new"_s);

        VERIFY_CONTAINS(run(u"share|%1|-o|%2"_s.arg(project, copy)).err, u"--all"_s);
        VERIFY_CONTAINS(run(u"share|%1|--all"_s.arg(project)).err, u"-o FILE.caveat"_s);
        VERIFY_CONTAINS(run(u"share|%1|--all|-o|%1"_s.arg(project)).err, u"is the open project"_s);
    }
};

CAVEAT_TEST(TestTeamCommands)
#include "TestTeamCommands.moc"
