// Works on a project until TestKilling kills it, and prints a line for each change that it has been told is saved.
// Usage: kill_target answer|import|merge|migrate PROJECT ROUND
#include "core/store/Schema.h"
#include "tests/support/Colleague.h"
#include "tests/support/Library.h"

#include <QCoreApplication>

#include <cstdio>

namespace caveat::test {
namespace {

void say(const QString &line)
{
    std::puts(qPrintable(line));
    std::fflush(stdout);
}

void acknowledge(Workspace &workspace, const QString &mark)
{
    if (workspace.flush())
        say(mark);
}

void work(const QString &job, const QString &path, const QString &round)
{
    Colleague user(path, person(round));
    const PaperId first = user.paper().id;
    const QString theirs = u"%1.%2.theirs"_s.arg(path, round);
    std::optional<Colleague> other;
    if (job == "merge"_L1)
        other.emplace(user.share(theirs, {.papers = {first}, .blind = true}), person(u"Other"_s));
    say(u"ready"_s);

    for (int step = 0;; ++step) {
        const QString mark = u"%1/%2"_s.arg(round).arg(step);
        if (job == "answer"_L1) {
            user.answer(first, 0, {.value = {u"no"_s}, .note = mark}, ResultId::create());
        } else if (job == "import"_L1) {
            user.add({mark}, mark.toUtf8().repeated(5000));
        } else {
            other->answer(first, 0, {.value = {u"no"_s}, .note = mark}, ResultId::create());
            user.merge({other->file()});
        }
        acknowledge(*user, mark);
    }
}

void migrate(const QString &path)
{
    const Migration rebuild{u"CREATE TABLE rebuilt (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL)"_s,
                            u"INSERT INTO rebuilt SELECT * FROM document"_s, u"DROP TABLE document"_s,
                            u"ALTER TABLE rebuilt RENAME TO document"_s};
    Database database(path);
    say(u"ready"_s);
    for (QList<Migration> steps = migrations();;) {
        prepareProject(database, steps << rebuild);
        say(QString::number(steps.size()));
    }
}

} // namespace
} // namespace caveat::test

int main(int argc, char **argv)
try {
    using namespace caveat;
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    if (words.at(1) == "migrate"_L1)
        test::migrate(words.at(2));
    else
        test::work(words.at(1), words.at(2), words.at(3));
} catch (...) {
    return EXIT_FAILURE;
}
