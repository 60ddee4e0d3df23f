#include "core/report/RefereeDraft.h"
#include "core/report/RefereeWording.h"
#include "tests/core/report/ReportFixture.h"

namespace caveat::test {

class TestRefereeDraft : public QObject
{
    Q_OBJECT

    std::unique_ptr<ReportFixture> m_desk;

    void answer(const char *item, Meaning meaning, const QString &note = {})
    {
        m_desk->answer(u"quick"_s, QString::fromUtf8(item), meaning, {.note = note});
    }
    RefereeDraft draft() const { return refereeDraft(m_desk->findings()); }
    RefereeEdits edits() const { return m_desk->findings().paper.refereeEdits.valueOr(m_desk->review()); }
    static PointKey key(const char *item) { return {"item/quick/"_L1 + QLatin1StringView(item)}; }
    RefereePoint point(const char *item) const { return *draft().find(key(item)); }

    void rewordRequest(const char *item, const QString &request)
    {
        PointText text = point(item).text;
        text.request = request;
        m_desk->put(withWording(edits(), point(item), text));
    }

    QString sentItems() const
    {
        QStringList items;
        for (const RefereePoint &sent : draft().sent())
            items << sent.key.text.section(u'/', -1);
        return items.join(u' ');
    }

private slots:
    void init() { m_desk = std::make_unique<ReportFixture>(); }

    void criticalPointsLeadAndQueriesComeLast()
    {
        answer("1", Meaning::Unmet);
        answer("3", Meaning::Unknown);
        answer("7", Meaning::Unmet, u"Table 2 differs."_s);
        m_desk->answer(u"prime"_s, u"2.5"_s, Meaning::Partial);
        QCOMPARE(sentItems(), u"7 1 2.5 3"_s);
        QVERIFY(point("7").critical);
        QCOMPARE(point("7").text.observation, u"Table 2 differs."_s);
        QVERIFY(point("7").text.request.startsWith("Please"_L1));
        QCOMPARE(point("3").number, 4);
        QVERIFY(point("3").text.heading.endsWith(u'?'));
        QCOMPARE(draft().sent(PointGroup::Minor).size(), 1);
    }

    void aQueryJoinsTheFlagOnTheSameSubject()
    {
        answer("10", Meaning::Unknown, u"Which patients?"_s);
        m_desk->answer(u"prime"_s, u"3.4"_s, Meaning::Unmet, {.note = u"No regression."_s});
        QCOMPARE(draft().points.size(), 1);
        QCOMPARE(draft().points.first().text.observation, u"No regression.\nWhich patients?"_s);
    }

    void everyQuestionHasAReasonAndARequestMeantForAuthors()
    {
        for (const ChecklistPtr &checklist : builtInChecklists()) {
            for (const Item &item : checklist->items) {
                if (item.role != ItemRole::Question)
                    continue;
                const Ground ground{
                    .checklist = checklist.get(), .item = &item, .option = item.firstMeaning(Meaning::Unmet)};
                const Point flag{.grounds = {ground}};
                const PointText text = proposedText(flag, {});
                QVERIFY2(!text.why.isEmpty() && text.why != item.why && !text.request.isEmpty(),
                         qPrintable(keyOf(flag).text));
            }
        }
    }

    void untouchedPartsFollowTheAnswersAndRewordedOnesStay()
    {
        answer("1", Meaning::Unmet, u"First"_s);
        rewordRequest("1", u"Mine"_s);
        answer("1", Meaning::Unmet, u"Second"_s);
        QCOMPARE(point("1").text.observation, u"Second"_s);
        QCOMPARE(point("1").text.request, u"Mine"_s);
        QVERIFY(!point("1").outdated);

        answer("1", Meaning::Unknown);
        QCOMPARE(point("1").group, PointGroup::Query);
        QCOMPARE(point("1").text.request, u"Mine"_s);
        QVERIFY(point("1").outdated);
        QCOMPARE(withWording(edits(), point("1"), point("1").proposed), RefereeEdits{m_desk->review()});
    }

    void aRewordedPointWhoseFlagHasGoneWaitsForTheEditor()
    {
        answer("1", Meaning::Unmet, u"Seen"_s);
        answer("2", Meaning::Unmet);
        rewordRequest("1", u"Mine"_s);
        answer("1", Meaning::Met);
        answer("2", Meaning::Met);
        QCOMPARE(draft().points.size(), 1);
        QCOMPARE(draft().undecidedCount(), 1);
        QCOMPARE(sentItems(), QString());

        m_desk->put(withDropped(edits(), point("1"), false));
        QCOMPARE(sentItems(), u"1"_s);
        QCOMPARE(point("1").text.observation, u"Seen"_s);
        QCOMPARE(point("1").text.request, u"Mine"_s);
    }

    void orderAndDropsSurviveNewFlags()
    {
        for (const char *item : {"1", "2", "8"})
            answer(item, Meaning::Unmet);
        m_desk->put(withMove(edits(), draft(), key("8"), -1));
        m_desk->put(withDropped(edits(), point("1"), true));
        answer("7", Meaning::Unmet);
        answer("11", Meaning::Unmet);
        QCOMPARE(sentItems(), u"7 8 2 11"_s);
        QCOMPARE(withMove(edits(), draft(), key("7"), -1), edits());

        m_desk->put(withMove(edits(), draft(), key("11"), 1));
        QCOMPARE(point("11").group, PointGroup::Minor);
        QCOMPARE(point("11").number, 4);
    }
};

CAVEAT_TEST(TestRefereeDraft)

} // namespace caveat::test

#include "TestRefereeDraft.moc"
