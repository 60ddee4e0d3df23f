#pragma once

#include "core/document/Document.h"

#include <QMap>

namespace caveat {

/// Something that papers report, defined with its cues in `resources/topics/`.
struct Topic
{
    TopicId id;
    QString name;
    bool atAGlance = false; ///< shown on opening a paper
};

/// Every topic, in the order of a paper. Cheap: no cue is compiled for it.
const QList<Topic> &allTopics();
const Topic *findTopic(const TopicId &id);

enum class TopicStatus { Stated, Denied, NotFound, NoText };
template <>
inline constexpr std::array enumNames<TopicStatus>{"stated", "denied", "not-found", "no-text"};

struct Passage
{
    Quote quote;
    SectionKind section = SectionKind::Unknown;
    QString heading;
    bool denies = false; ///< says that the thing was not done
};

struct TopicEvidence
{
    TopicStatus status = TopicStatus::NotFound;
    QList<Passage> passages; ///< up to three, best first
};

using Evidence = QMap<TopicId, TopicEvidence>;

/// Searches a paper's main text, which comes first, and its supplements. Safe to call on several threads at once.
Evidence findEvidence(const QList<Document> &documents);

struct CueBook;
/// The same, with topics and cues other than the built-in ones.
Evidence findEvidence(const QList<Document> &documents, const CueBook &book);

/// The translated name of a section, for a passage's label.
QString sectionName(SectionKind section);

/// Where a passage is, such as "Methods, page 4".
QString placeOf(const Passage &passage);

} // namespace caveat
