#include "core/stats/split/Split.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <cmath>

namespace caveat {
namespace {

double shareOf(qint64 part, qint64 whole)
{
    return static_cast<double>(part) / static_cast<double>(whole);
}

qint64 sumOf(const QList<qint64> &parts)
{
    return std::accumulate(parts.begin(), parts.end(), qint64(0));
}

/// "280 + 120 = 400"
QString sumText(const QList<qint64> &parts)
{
    QStringList texts;
    for (const qint64 part : parts)
        texts << countText(part);
    return parts.size() == 1 ? texts.first() : u"%1 = %2"_s.arg(texts.join(" + "_L1), countText(sumOf(parts)));
}

/// The two-sided p value for two shares of events, by the normal approximation with Yates's correction.
double chanceOfDifference(const GroupSize &a, const GroupSize &b)
{
    const double pooled = shareOf(*a.events + *b.events, a.size + b.size);
    const double reciprocals = shareOf(1, a.size) + shareOf(1, b.size);
    const double gap = std::abs(shareOf(*a.events, a.size) - shareOf(*b.events, b.size)) - reciprocals / 2;
    return gap <= 0 ? 1 : std::erfc(gap / std::sqrt(2 * pooled * (1 - pooled) * reciprocals));
}

class SplitAuditor
{
public:
    explicit SplitAuditor(const SplitInput &input) : m_input(input), m_groups(input.groups)
    {
        checkFlow();
        checkPartitions();
        checkLeakage();
        checkClassMix();
        std::ranges::stable_sort(m_problems, std::greater(), &SplitProblem::severity);
    }

    QList<SplitProblem> problems() const { return m_problems; }

private:
    void compareSum(const QList<qint64> &parts, qint64 whole, const QString &text, Group group);
    void checkFlow();
    void checkPartitions();
    void checkStatedShare(qint64 whole);
    void checkLeakage();
    void checkClassMix();

    const SplitInput &m_input;
    const QMap<Group, GroupSize> &m_groups;
    QList<SplitProblem> m_problems;
};

void SplitAuditor::compareSum(const QList<qint64> &parts, qint64 whole, const QString &text, Group group)
{
    const qint64 gap = sumOf(parts) - whole;
    if (gap == 0)
        return;
    const QString gapText = gap > 0 ? Tr::tr("%1 too many") : Tr::tr("%1 unaccounted for");
    m_problems << SplitProblem{SplitProblem::Sum, std::abs(gap) * 100 > whole ? Severity::Major : Severity::Minor,
                               text.arg(sumText(parts), countText(whole), gapText.arg(countText(std::abs(gap)))),
                               group};
}

void SplitAuditor::checkFlow()
{
    if (!m_groups.contains(Group::Included))
        return;
    const GroupSize included = m_groups[Group::Included];
    if (m_groups.contains(Group::Assessed) && m_groups.contains(Group::Excluded)) {
        compareSum({m_groups[Group::Excluded].size, included.size}, m_groups[Group::Assessed].size,
                   Tr::tr("Those excluded and included come to %1, against %2 assessed: %3."), Group::Assessed);
    }
    if (included.events && m_input.nonEvents) {
        compareSum({*included.events, *m_input.nonEvents}, included.size,
                   Tr::tr("The two classes come to %1, against %2 included: %3."), Group::Included);
    }
}

void SplitAuditor::checkPartitions()
{
    QList<qint64> sizes;
    QList<qint64> events;
    for (const Group group : partitionGroups) {
        const auto found = m_groups.find(group);
        if (found == m_groups.end())
            continue;
        sizes << found->size;
        if (found->events)
            events << *found->events;
    }
    // One set alone is not a division: it can only be too large.
    const auto isJudged = [](const QList<qint64> &parts, std::optional<qint64> whole) {
        return whole && (parts.size() > 1 || sumOf(parts) > *whole);
    };
    const std::optional<qint64> included = m_input.included();
    if (isJudged(sizes, included))
        compareSum(sizes, *included, Tr::tr("The sets come to %1, against %2 included: %3."), Group::Included);
    const auto all = m_groups.find(Group::Included);
    if (all != m_groups.end() && events.size() == sizes.size() && isJudged(events, all->events))
        compareSum(events, *all->events, Tr::tr("The events in the sets come to %1, against %2 in all: %3."),
                   Group::Included);
    if (included || sizes.size() > 1)
        checkStatedShare(included.value_or(sumOf(sizes)));
}

void SplitAuditor::checkStatedShare(qint64 whole)
{
    if (!m_input.trainingShare || !m_groups.contains(Group::Training) || whole == 0)
        return;
    // Papers count a tuning set as part of the training share or not, and a random draw strays a little.
    const double stated = m_input.trainingShare->value();
    const double slack = 0.01 + 3 * std::sqrt(stated * (1 - stated) / static_cast<double>(whole));
    const qint64 training = m_groups[Group::Training].size;
    if (std::abs(shareOf(training, whole) - stated) <= slack
        || std::abs(shareOf(training + m_groups[Group::Tuning].size, whole) - stated) <= slack)
        return;
    const qint64 expected = qRound64(stated * static_cast<double>(whole));
    m_problems << SplitProblem{
        SplitProblem::Sum, Severity::Minor,
        Tr::tr("A training share of %1 would divide %2 into %3 and %4, but the training set has %5.")
            .arg(m_input.trainingShare->text(), countText(whole), countText(expected), countText(whole - expected),
                 countText(training)),
        Group::Training};
}

void SplitAuditor::checkLeakage()
{
    const std::array<std::pair<Severity, QString>, 6> byStep{{
        {Severity::Major,
         Tr::tr("Missing values were filled in using the test data too, so the model has learned a little from them.")},
        {Severity::Major,
         Tr::tr("Scaling was fitted on the test data too, so the model has learned a little from them.")},
        {Severity::Critical,
         Tr::tr("Features were selected using the test data too, which can make noise look like a good model.")},
        {Severity::Critical,
         Tr::tr(
             "Resampling involved the test data, so these may hold copies or blends of training cases, at an unnatural prevalence.")},
        {Severity::Critical,
         Tr::tr(
             "The model or its settings were chosen using the test data, so the test result is the best of several tries.")},
        {Severity::Major,
         Tr::tr(
             "The threshold was chosen using the test data, so sensitivity and specificity are likely to be too high.")},
    }};
    for (const FittedStep step : m_input.stepsFittedOn(FittedOn::TestDataToo)) {
        const auto &[severity, text] = byStep.at(static_cast<size_t>(step));
        m_problems << SplitProblem{SplitProblem::Leakage, severity, text};
    }
    if (m_input.level == SplitLevel::Record) {
        m_problems << SplitProblem{
            SplitProblem::Leakage, Severity::Critical,
            Tr::tr("Records were divided, not patients, so one patient can be in both training and test data.")};
    }
    if (m_input.testUse == TestUse::Repeatedly) {
        m_problems << SplitProblem{
            SplitProblem::Leakage, Severity::Major,
            Tr::tr(
                "The test set was used more than once, so it may have steered the model and is no longer independent."),
            Group::Test};
    }
}

void SplitAuditor::checkClassMix()
{
    const GroupSize training = m_groups[Group::Training];
    const bool byChance = m_input.assignment == Assignment::Random || m_input.assignment == Assignment::Stratified;
    for (const Group group : {Group::Tuning, Group::Test, Group::SecondTest, Group::External}) {
        const GroupSize other = m_groups[group];
        if (!training.events || !other.events || training.size == 0 || other.size == 0
            || chanceOfDifference(training, other) >= 0.01)
            continue;
        const bool isUnexplained = byChance && (group == Group::Tuning || group == Group::Test);
        const QString text =
            isUnexplained
                ? Tr::tr(
                      "%1: %2 are events, against %3 in training, which a random split would seldom give (p < 0.01). Was a set rebalanced?")
                : Tr::tr(
                      "%1: %2 are events, against %3 in training (p < 0.01), so accuracy, PPV and NPV cannot be compared between them.");
        m_problems << SplitProblem{SplitProblem::ClassMix, isUnexplained ? Severity::Major : Severity::Minor,
                                   text.arg(label(group), percentText(shareOf(*other.events, other.size)),
                                            percentText(shareOf(*training.events, training.size))),
                                   group};
    }
}

void readGroups(FieldReader &reader, SplitInput &input)
{
    for (const QString &name : allNames<Group>()) {
        const Group group = *fromName<Group>(name);
        const std::optional<qint64> size = reader.count(name);
        const std::optional<qint64> events = reader.count(eventsField(group));
        if (size)
            input.groups[group] = {*size, events};
        if (events)
            reader.require(name, Tr::tr("A group with events needs its size too."));
        if (size && events > size)
            reader.refuse(eventsField(group), Tr::tr("A group cannot have more events than members."));
    }
    if (input.groups.contains(Group::Assessed)
        && input.groups.value(Group::Excluded).size > input.groups[Group::Assessed].size)
        reader.refuse(nameOf(Group::Excluded), Tr::tr("More cannot be excluded than were assessed."));
}

} // namespace

std::optional<qint64> SplitInput::included() const
{
    if (groups.contains(Group::Included))
        return groups[Group::Included].size;
    if (groups.contains(Group::Assessed) && groups.contains(Group::Excluded))
        return groups[Group::Assessed].size - groups[Group::Excluded].size;
    return std::nullopt;
}

QList<FittedStep> SplitInput::stepsFittedOn(FittedOn data) const
{
    return steps.keys(data);
}

QString eventsField(Group group)
{
    return nameOf(group) + "-events"_L1;
}

FromFields<SplitInput> readSplitInput(const Fields &fields)
{
    FieldReader reader(fields);
    SplitInput input{.nonEvents = reader.count(u"non-events"_s),
                     .trainingShare = reader.printed(u"training-share"_s),
                     .assignment = reader.choice<Assignment>(u"assignment"_s),
                     .level = reader.choice<SplitLevel>(u"level"_s),
                     .testUse = reader.choice<TestUse>(u"test-use"_s)};
    readGroups(reader, input);
    for (const QString &name : allNames<FittedStep>()) {
        if (const std::optional<FittedOn> data = reader.choice<FittedOn>(name))
            input.steps[*fromName<FittedStep>(name)] = *data;
    }
    if (auto &share = input.trainingShare) {
        if (!share->isPercent && share->value() > 1)
            share = share->asPercent();
        if (share->value() <= 0 || share->value() > 1)
            reader.refuse(u"training-share"_s, Tr::tr("The training share must be above 0% and at most 100%."));
    }
    if (input.groups.isEmpty() && input.steps.isEmpty() && !input.assignment && !input.level && !input.testUse)
        reader.require(nameOf(Group::Included),
                       Tr::tr("Enter what the paper says about its data, and leave the rest."));
    return reader.finish(input);
}

QList<SplitProblem> auditSplit(const SplitInput &input)
{
    return SplitAuditor(input).problems();
}

QString eventsText(const GroupSize &group)
{
    if (!group.events || group.size == 0)
        return {};
    return Tr::tr("events: %1 (%2)").arg(countText(*group.events), percentText(shareOf(*group.events, group.size)));
}

} // namespace caveat
