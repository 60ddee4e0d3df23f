#include "core/evidence/TopicFile.h"

#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/base/Translations.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace caveat::cues {
namespace {

constexpr int maxTopicFileMegabytes = 1;

bool isTopicId(const QString &text)
{
    const auto isAllowed = [](QChar c) { return (c >= u'a' && c <= u'z') || c.isDigit() || c == u'-'; };
    return !text.isEmpty() && std::ranges::all_of(text, isAllowed);
}

} // namespace

Expected<TopicFile> TopicFile::read(const QString &folder, const QString &name)
{
    TopicFile file{QDir(folder).filePath(name)};
    const QString builtIn = QDir(builtInFolder.toString()).filePath(name);
    if (!QFileInfo::exists(file.path) && QFileInfo::exists(builtIn))
        file.path = builtIn;
    const Expected<QByteArray> bytes = readFile(file.path, maxTopicFileMegabytes);
    if (!bytes)
        return failure(bytes.error());

    const std::optional<QByteArray> json = asUtf8(*bytes);
    if (!json)
        return failure(file.problem(Tr::tr("It is not UTF-8 text. Save it as UTF-8.")));

    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(*json, &error);
    if (error.error != QJsonParseError::NoError) {
        const QString line = QString::number(lineNumberAt(*json, error.offset));
        return failure(file.problem(Tr::tr("It is not valid JSON at line %1: %2.").arg(line, error.errorString())));
    }
    if (!document.isObject())
        return failure(file.problem(Tr::tr("It must hold one JSON object.")));
    file.content = document.object();
    return file;
}

Error TopicFile::problem(const QString &cause) const
{
    return {Tr::tr("%1: %2").arg(QDir::toNativeSeparators(path), cause)};
}

Expected<QList<Topic>> readTopics(const QString &folder)
{
    const Expected<TopicFile> file = TopicFile::read(folder, u"topics.json"_s);
    if (!file)
        return failure(file.error());
    QList<Topic> topics;
    const QJsonArray entries = file->content["topics"_L1].toArray();
    for (const auto &entry : entries) {
        const Topic topic{
            {entry["id"_L1].toString()}, translatedData(entry["name"_L1].toString()), entry["atAGlance"_L1].toBool()};
        if (!isTopicId(topic.id.text) || topic.name.isEmpty()) {
            const QString cause = Tr::tr("Topic %1 needs a “name”, and an “id” of small letters, digits and hyphens.");
            return failure(file->problem(cause.arg(topics.size() + 1)));
        }
        if (std::ranges::count(topics, topic.id, &Topic::id) > 0)
            return failure(file->problem(Tr::tr("The topic “%1” is listed twice.").arg(topic.id.text)));
        topics << topic;
    }
    if (topics.isEmpty())
        return failure(file->problem(Tr::tr("It lists no “topics”.")));
    return topics;
}

} // namespace caveat::cues
