#pragma once

#include "core/evidence/Screening.h"

namespace caveat {

enum class ScreeningFormat { Text, Json, Csv };

/// What comes before the first paper.
QByteArray screeningHeader(ScreeningFormat format, const QList<Topic> &topics);

/// One paper, or why it could not be read, as whole lines of UTF-8.
QByteArray screeningRecord(ScreeningFormat format, const QList<Topic> &topics, const QString &file,
                           const Expected<Screening> &screening);

/// Every sentence that a cue of these topics matches, with its score and that cue, as tab-separated lines.
QByteArray cueListing(const QString &file, const Document &document, const CueBook &book, const QList<TopicId> &topics);

} // namespace caveat
