#pragma once

#include "core/evidence/Evidence.h"
#include "core/evidence/Patterns.h"

namespace caveat {
namespace cues {

struct Cue
{
    double weight = 0;
    Pattern pattern = 0;
    QString text; ///< as written
};

/// What it means for a topic when its cue is negated or put off to the future.
enum class Negation { Ignored, Denies, Counts };

/// Points for standing in each section.
using SectionWeights = std::array<double, enumNames<SectionKind>.size()>;

struct TopicCues
{
    TopicId id;
    SectionWeights sections{};
    Negation negation = Negation::Ignored;
    QList<Cue> cues;     ///< say that the study did it
    QList<Cue> denials;  ///< say that it did not
    QList<Cue> gaps;     ///< say so too, but only where negated or put off
    QList<Cue> hints;    ///< add to a sentence that has a cue, or take from it
    QList<Cue> headings; ///< add to the sentences under a heading
};

/// Words that govern their neighbours, such as "did not". A cue's weight is its reach in words.
struct Scope
{
    QList<Cue> forwards;
    QList<Cue> backwards;
};

/// How papers speak, whatever the topic.
struct Grammar
{
    Scope negated;
    Scope future;
    Scope setAside;
    Pattern clauseEnd = 0;
    Pattern ownWork = 0;
    Pattern otherWork = 0;
    Pattern citation = 0;
    Pattern leadIn = 0;
    Pattern titleFiller = 0;
    QList<Cue> hints;
    SectionWeights citingSections{}; ///< added where a sentence has a citation and does not speak of this study
    SectionWeights denialSections{};
    SectionWeights futureSections{}; ///< added where the denial is only a call for future work
};

} // namespace cues

template <>
inline constexpr std::array enumNames<cues::Negation>{"ignored", "denies", "counts"};

/// A folder of topics with their cues compiled. It never changes, so threads can share it.
struct CueBook
{
    QList<Topic> topics;
    QList<cues::TopicCues> cues; ///< in the order of `topics`
    cues::Grammar grammar;
    cues::Patterns patterns;
};

/// Reads a folder laid out as `resources/topics/`. A file that it lacks is taken from the built-in topics.
Expected<CueBook> loadCueBook(const QString &folder);

/// Compiled on first use.
const CueBook &builtInCueBook();

} // namespace caveat
