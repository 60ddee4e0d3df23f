#include "core/workspace/Importing.h"
#include "tests/support/Club.h"

#include <random>

using namespace caveat;
using namespace caveat::test;

namespace {

/// People who edit, pass files to one another and send them to the organiser, all at random.
class RandomClub : public Club
{
public:
    explicit RandomClub(unsigned seed) : random(seed)
    {
        // The organiser works in a copy too, and Ben in two.
        for (const Reviewer &reviewer : {olive, ben, ben, cara})
            members.push_back(below(3) == 0 ? stranger(reviewer) : invite(reviewer, {.blind = below(2) == 0}));
        for (int step = 0; step < 70; ++step)
            act(below(6) == 0 ? organiser : members.at(below(4)));
        for (Colleague &member : members)
            files << member.file();
    }

    std::mt19937 random;
    std::vector<Colleague> members;
    QStringList files;

private:
    int below(int limit) { return static_cast<int>(random() % limit); }
    QString fresh() { return u"<%1>"_s.arg(++m_texts); }

    void import(Colleague &who)
    {
        const QString study = std::array{u"sepsis"_s, u"stroke"_s, u"hip"_s}.at(below(3));
        if (!m_imported.insert({&who, study}).second || (study == "sepsis"_L1 && !who->papers().isEmpty()))
            return;
        const int known = 1 + below(3);
        who.add({.title = fresh(), .doi = known & 1 ? "10.1000/"_L1 + study : QString()},
                known & 2 ? study.toUpper().toLatin1() + "-TEXT" : QByteArray());
    }

    void act(Colleague &who)
    {
        const QList<PaperId> papers = who->papers();
        if (papers.isEmpty() || below(8) == 0) {
            import(who);
            return;
        }
        const Paper &on = who->paper(papers.at(below(static_cast<int>(papers.size()))));
        const QList<Result> results = on.results.inOrder();
        const ResultId result = results.value(below(3)).id;
        const OptionId value{std::array{u"yes"_s, u"no"_s, u"partly"_s}.at(below(3))};
        Citation citation = on.citation;
        citation.title = fresh();
        const QList<std::function<void()>> deeds{
            [&] { who.answer(on.id, below(2), {.value = value}, result); },
            [&] { who.answer(on.id, below(2), {.value = value, .note = fresh()}); },
            [&] { who.answer(on.id, below(2), {.privateNote = fresh()}); },
            [&] { who->edit({}, on.id, Verdict{{who->user().id}, fresh()}); },
            [&] { who->edit({}, on.id, citation); },
            [&] { who->edit({}, on.id, Profile{fresh(), {static_cast<DataKind>(below(4))}}); },
            [&] { who->edit({}, on.id, Result{results.value(0, {ResultId::create()}).id, u"Main"_s}); },
            [&] { who->erase({}, on.id, Answer{Colleague::answerId(who->user().id, below(2))}); },
            [&] { who->setUser({who->user().id, &who == &organiser ? olive.name : fresh()}); },
            [&] { files << copied(who.file(), path(QString::number(++copies))); },
            [&] { members.at(below(4)).merge({who.share(path(QString::number(++copies)), {{on.id}})}); },
        };
        deeds.at(below(static_cast<int>(deeds.size())))();
    }

    int m_texts = 0;
    std::set<std::pair<Colleague *, QString>> m_imported;
};

/// What people have written in a project and can still see.
QString wordsIn(Colleague &project)
{
    QStringList words;
    for (const auto &[id, paper] : project.state().first) {
        words << paper.profile.studyLine;
        QList<Answer> answers = paper.answers.inOrder();
        for (const auto &[answer, versions] : paper.conflicts)
            answers << versions;
        for (const Answer &answer : std::as_const(answers))
            words << answer.note << answer.privateNote;
        for (const Verdict &verdict : paper.verdicts.inOrder())
            words << verdict.text;
    }
    return words.join(u' ');
}

} // namespace

class TestMergeProperties : public QObject
{
    Q_OBJECT

private slots:
    void mergingIsOrderFreeAndIdempotent_data()
    {
        QTest::addColumn<unsigned>("seed");
        const unsigned cases = std::max(8, qEnvironmentVariableIntValue("CAVEAT_RANDOM_CASES"));
        for (unsigned seed = 1; seed <= cases; ++seed)
            QTest::addRow("%u", seed) << seed;
    }
    void mergingIsOrderFreeAndIdempotent()
    {
        QFETCH(unsigned, seed);
        RandomClub club(seed);
        const MergeOptions options{.othersPrivateNotes = seed % 2 == 0};
        Colleague atOnce = club.twin();
        atOnce.merge(club.files, options);
        const auto merged = atOnce.state();
        QCOMPARE(atOnce.merge(club.files, options).changes, 0);
        QVERIFY(atOnce.state() == merged);

        std::ranges::shuffle(club.files, club.random);
        for (const QString &file : std::as_const(club.files))
            club.organiser.merge({file}, options);
        QVERIFY(club.organiser.state() == merged);
    }

    void nothingIsLost_data() { mergingIsOrderFreeAndIdempotent_data(); }
    void nothingIsLost()
    {
        QFETCH(unsigned, seed);
        RandomClub club(seed);
        // Last words, which no one has seen and so no one can have replaced.
        QStringList lastWords;
        const auto word = [&] { return (lastWords << u"[%1]"_s.arg(lastWords.size())).constLast(); };
        club.members.push_back(club.twin());
        for (Colleague &member : club.members) {
            for (const PaperId &paper : member->papers()) {
                member.answer(paper, 0, {.note = word(), .privateNote = word()});
                member->edit({}, paper, Verdict{{member->user().id}, word()});
                member->edit({}, paper, Profile{word()});
            }
            club.files << member.file();
        }
        std::ranges::shuffle(club.files, club.random);
        club.members.back().merge(club.files, {.othersPrivateNotes = true});
        const QString words = wordsIn(club.members.back());
        for (const QString &last : std::as_const(lastWords))
            VERIFY_CONTAINS(words, last);
    }
};

CAVEAT_TEST(TestMergeProperties)
#include "TestMergeProperties.moc"
