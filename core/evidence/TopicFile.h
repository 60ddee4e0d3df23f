#pragma once

#include "core/evidence/Evidence.h"

#include <QJsonObject>

namespace caveat::cues {

inline constexpr QStringView builtInFolder = u":/topics";

/// One JSON file of a topics folder.
struct TopicFile
{
    QString path;
    QJsonObject content;

    /// `name` from `folder`, or else from the built-in topics.
    static Expected<TopicFile> read(const QString &folder, const QString &name);

    /// An error that names this file.
    Error problem(const QString &cause) const;
};

/// The list in `topics.json`.
Expected<QList<Topic>> readTopics(const QString &folder);

} // namespace caveat::cues
