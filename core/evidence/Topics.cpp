#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/evidence/Evidence.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace caveat {

const QList<Topic> &allTopics()
{
    static const QList<Topic> topics = [] {
        QList<Topic> list;
        for (const QJsonValue &topic : QJsonDocument::fromJson(resource(u"topics/topics.json"_s)).array())
            list << Topic{{topic["id"_L1].toString()}, topic["name"_L1].toString(), topic["atAGlance"_L1].toBool()};
        return list;
    }();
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

} // namespace caveat
