#include "core/evidence/TopicFile.h"

namespace caveat {

const QList<Topic> &allTopics()
{
    static const QList<Topic> topics = cues::readTopics(cues::builtInFolder.toString()).value();
    return topics;
}

const Topic *findTopic(const TopicId &id)
{
    const QList<Topic> &topics = allTopics();
    const auto found = std::ranges::find(topics, id, &Topic::id);
    return found == topics.end() ? nullptr : &*found;
}

} // namespace caveat
