#include "core/workspace/Appraising.h"
#include "tests/bench/Timing.h"
#include "tests/support/Club.h"

using namespace caveat;
using namespace caveat::test;

class BenchMerge : public QObject
{
    Q_OBJECT

    static void appraiseAll(Colleague &member, const ChecklistPtr &checklist)
    {
        for (const PaperId &paper : member->papers()) {
            const ReviewId review = member->review(paper);
            Edit step = beginning(member->paper(paper), review, {checklist});
            for (const Item &item : checklist->items)
                step.changes.append({paper, Answer{.id = {{review, checklist->id}, item.id},
                                                   .value = item.options.first().id,
                                                   .note = item.title,
                                                   .quotes = {{.text = item.question, .page = 3}}}});
            member->record(step, member->user());
        }
    }

private slots:
    void timeGrowsInStepWithWhatIsMerged()
    {
        Club club;
        for (int paper = 1; paper < 200; ++paper)
            club.organiser.add({.title = u"Paper %1"_s.arg(paper), .doi = u"10.1000/%1"_s.arg(paper)});
        QStringList files;
        for (int file = 0; file < 10; ++file) {
            Colleague member = club.invite(person(QString::number(file)), {.blind = true});
            appraiseAll(member, builtIn(u"prime"_s));
            files << member.file();
        }

        double first = 0;
        for (const int count : {1, 2, 5, 10}) {
            Colleague project = club.twin();
            int answers = 0;
            const double milliseconds = millisecondsFor([&] { answers = project.merge(files.first(count)).answers(); });
            QCOMPARE(answers, count * 200 * builtIn(u"prime"_s)->items.size());
            first = count == 1 ? milliseconds : first;
            qInfo("%2d files of 200 appraisals, %5d answers: %5.0f ms; time per file is %.2f of that for one", count,
                  answers, milliseconds, milliseconds / count / first);
        }
    }
};

CAVEAT_TEST(BenchMerge)
#include "BenchMerge.moc"
