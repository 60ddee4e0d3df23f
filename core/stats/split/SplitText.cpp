#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/stats/split/Split.h"

namespace caveat {
namespace {

template <typename Enum>
QString labelAmong(Enum value, const std::array<QString, enumNames<Enum>.size()> &labels)
{
    return labels.at(static_cast<size_t>(value));
}

QString splitHeadline(const QList<SplitProblem> &problems)
{
    if (problems.isEmpty())
        return Tr::tr("No problem found in the data split");
    const std::array headlines{Tr::tr("The numbers in the data split do not add up"),
                               Tr::tr("The test data were not kept apart"),
                               Tr::tr("The class mix differs between the sets")};
    return headlines.at(problems.first().kind);
}

QStringList describeSplit(const SplitInput &input)
{
    QStringList groups;
    for (const auto &[group, counts] : input.groups.asKeyValueRange()) {
        groups << u"%1 %2"_s.arg(label(group), countText(counts.size));
        if (const QString events = eventsText(counts); !events.isEmpty())
            groups.last() += ", "_L1 + events;
    }
    QStringList stated;
    QStringList unstated;
    const auto note = [&](const QString &name, const auto &value) {
        if (value)
            stated << Tr::tr("%1: %2").arg(name, label(*value).toLower());
        else
            unstated << name.toLower();
    };
    note(Tr::tr("Assignment"), input.assignment);
    note(Tr::tr("Level of the split"), input.level);
    for (const QString &name : allNames<FittedStep>()) {
        const FittedStep step = *fromName<FittedStep>(name);
        note(label(step), input.steps.contains(step) ? std::optional(input.steps[step]) : std::nullopt);
    }
    note(Tr::tr("Use of the test set"), input.testUse);

    QStringList lines;
    for (const QStringList &parts : {groups, stated}) {
        if (!parts.isEmpty())
            lines << parts.join("; "_L1) + u'.';
    }
    if (!unstated.isEmpty())
        lines << Tr::tr("Not judged: %1.").arg(listText(unstated));
    return lines;
}

} // namespace

Explanation explainSplit(const SplitInput &input, const QList<SplitProblem> &problems)
{
    Explanation explanation{splitHeadline(problems)};
    if (problems.isEmpty()) {
        const bool isWhole = input.level && input.testUse && input.steps.size() == std::ssize(enumNames<FittedStep>);
        explanation.sentence =
            isWhole
                ? Tr::tr(
                      "As described, the test data were kept apart, and no sum or class mix that was given is amiss.")
                : Tr::tr("Nothing is amiss in what was given, but it is too little to rule out leakage.");
    } else {
        constexpr qsizetype mostInSentence = 3;
        QStringList texts;
        for (const SplitProblem &problem : problems)
            texts << problem.text;
        explanation.sentence = texts.mid(0, mostInSentence).join(u' ');
        explanation.working = texts.mid(mostInSentence);
        explanation.concern = problems.first().severity;
    }
    explanation.working += describeSplit(input);
    return explanation;
}

QString label(Group group)
{
    return labelAmong(group, {Tr::tr("Assessed"), Tr::tr("Excluded"), Tr::tr("Included"), Tr::tr("Training"),
                              Tr::tr("Tuning"), Tr::tr("Test"), Tr::tr("Second test"), Tr::tr("External test")});
}

QString label(Assignment assignment)
{
    return labelAmong(assignment, {Tr::tr("At random"), Tr::tr("At random, stratified"), Tr::tr("By date"),
                                   Tr::tr("By site or device"), Tr::tr("By hand")});
}

QString label(SplitLevel level)
{
    return labelAmong(level, {Tr::tr("Whole patients"), Tr::tr("Whole sites"), Tr::tr("Records, several per patient")});
}

QString label(FittedStep step)
{
    return labelAmong(step, {Tr::tr("Imputation"), Tr::tr("Scaling"), Tr::tr("Feature selection"), Tr::tr("Resampling"),
                             Tr::tr("Choice of model"), Tr::tr("Choice of threshold")});
}

QString label(FittedOn data)
{
    return labelAmong(data, {Tr::tr("Without the test data"), Tr::tr("With the test data"), Tr::tr("Not done")});
}

QString label(TestUse use)
{
    return labelAmong(use, {Tr::tr("Once"), Tr::tr("More than once")});
}

} // namespace caveat
