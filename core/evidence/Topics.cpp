#include "core/base/Tr.h"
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

QString sectionName(SectionKind section)
{
    switch (section) {
    case SectionKind::Front:
        return Tr::tr("Title page");
    case SectionKind::Abstract:
        return Tr::tr("Abstract");
    case SectionKind::Introduction:
        return Tr::tr("Introduction");
    case SectionKind::Methods:
        return Tr::tr("Methods");
    case SectionKind::Results:
        return Tr::tr("Results");
    case SectionKind::Discussion:
        return Tr::tr("Discussion");
    case SectionKind::Conclusion:
        return Tr::tr("Conclusion");
    case SectionKind::Statements:
        return Tr::tr("Statements");
    case SectionKind::References:
        return Tr::tr("References");
    case SectionKind::Supplement:
        return Tr::tr("Supplement");
    case SectionKind::Unknown:
        break;
    }
    return Tr::tr("Text");
}

QString placeOf(const Passage &passage)
{
    const QString section = sectionName(passage.section);
    return passage.quote.page ? Tr::tr("%1, page %2").arg(section, QString::number(*passage.quote.page)) : section;
}

} // namespace caveat
