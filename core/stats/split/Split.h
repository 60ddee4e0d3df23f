#pragma once

#include "core/stats/Explanation.h"
#include "core/stats/Fields.h"

#include <array>

namespace caveat {

/// A box of the flow diagram. The names are those of the fields; the events of each are in `NAME-events`.
enum class Group {
    Assessed,
    Excluded,
    Included,
    Training,
    Tuning,
    Test,
    SecondTest, ///< also drawn from those included
    External,   ///< from another source, so outside every sum
};
template <>
inline constexpr std::array enumNames<Group>{"assessed", "excluded", "included",    "training",
                                             "tuning",   "test",     "second-test", "external"};
/// The groups into which those included are divided.
inline constexpr std::array partitionGroups{Group::Training, Group::Tuning, Group::Test, Group::SecondTest};

enum class Assignment { Random, Stratified, ByTime, BySite, ByHand };
template <>
inline constexpr std::array enumNames<Assignment>{"random", "stratified", "time", "site", "hand"};

enum class SplitLevel {
    Patient,
    Site,
    Record, ///< an image, visit or segment, of which a patient can have several
};
template <>
inline constexpr std::array enumNames<SplitLevel>{"patient", "site", "record"};

/// A step that learns something from data.
enum class FittedStep { Imputation, Scaling, FeatureSelection, Resampling, Tuning, Threshold };
template <>
inline constexpr std::array enumNames<FittedStep>{"imputation", "scaling",      "feature-selection",
                                                  "resampling", "model-choice", "threshold-choice"};

enum class FittedOn { TrainingOnly, TestDataToo, NotDone };
template <>
inline constexpr std::array enumNames<FittedOn>{"training", "all", "not-done"};

enum class TestUse { Once, Repeatedly };
template <>
inline constexpr std::array enumNames<TestUse>{"once", "repeatedly"};

struct GroupSize
{
    qint64 size = 0;
    std::optional<qint64> events;
};

/// How a paper divided its data. Whatever is absent, the paper does not state.
struct SplitInput
{
    QMap<Group, GroupSize> groups;
    std::optional<qint64> nonEvents;            ///< among those included
    std::optional<PrintedNumber> trainingShare; ///< as the paper states it
    std::optional<Assignment> assignment;
    std::optional<SplitLevel> level;
    QMap<FittedStep, FittedOn> steps;
    std::optional<TestUse> testUse;

    /// As stated, or else those assessed less those excluded.
    std::optional<qint64> included() const;
    QList<FittedStep> stepsFittedOn(FittedOn data) const;
};

QString eventsField(Group group);
/// Also reads `non-events`, `training-share`, `assignment`, `level`, `test-use` and a field for each step.
FromFields<SplitInput> readSplitInput(const Fields &fields);

struct SplitProblem
{
    enum Kind { Sum, Leakage, ClassMix };

    Kind kind;
    Severity severity;
    QString text;
    std::optional<Group> group; ///< the box to mark
};

/// The worst first.
QList<SplitProblem> auditSplit(const SplitInput &input);
Explanation explainSplit(const SplitInput &input, const QList<SplitProblem> &problems);

// Translated names.
QString label(Group group);
QString label(Assignment assignment);
QString label(SplitLevel level);
QString label(FittedStep step);
QString label(FittedOn data);
QString label(TestUse use);
/// "events: 67 (32.1%)", or nothing if they are unknown.
QString eventsText(const GroupSize &group);

} // namespace caveat
