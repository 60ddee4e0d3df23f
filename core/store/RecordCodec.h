#pragma once

#include "core/appraisal/Change.h"

namespace caveat {

/// Which record of a paper a revision is of.
struct Subject
{
    QString kind;
    QString key; ///< empty for a record that a paper has only one of

    bool operator==(const Subject &) const = default;
    friend bool operator<(const Subject &a, const Subject &b)
    {
        return std::tie(a.key, a.kind) < std::tie(b.key, b.kind);
    }
    friend size_t qHash(const Subject &subject, size_t seed = 0) { return qHashMulti(seed, subject.kind, subject.key); }
};

Subject subjectOf(const Record &record);

/// The kinds that a list of papers needs, and the rest.
const QStringList &listingKinds();
bool isListed(const Record &record);
QStringList allKinds();

/// As docs/project-file.md describes.
QByteArray encodeRecord(const Record &record);
/// Nothing if the JSON is not a record of that kind.
std::optional<Record> decodeRecord(const QString &kind, const QByteArray &json);

} // namespace caveat
