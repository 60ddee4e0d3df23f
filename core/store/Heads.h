#pragma once

#include "core/store/Rows.h"

// The form in which work passes from file to file. For core/store only; everything throws as Database does.
namespace caveat {

/// A paper's row in one file.
enum class PaperNumber : qint64 {};

inline QVariant bound(PaperNumber paper)
{
    return static_cast<qint64>(paper);
}

/// A revision that nothing has replaced. With the ids of all its ancestors it replaces them in any other file, and
/// brings none of their wording.
struct Head
{
    QByteArray id;
    Subject subject;
    QByteArray json; ///< empty for an erasure
    ReviewerId author;
    QString madeAt;
    QList<QByteArray> ancestors;
    qint64 number = 0; ///< its place in the file that it was read from

    bool isErasure() const { return json.isEmpty(); }
};

/// Nothing if the history is not one that Caveat writes: it runs in a circle, or one record replaces another.
std::optional<QList<Head>> readHeads(Database &database, PaperNumber paper);
/// The same, where that is the file's fault.
QList<Head> soundHeads(Database &database, PaperNumber paper);

/// Returns whether the file lacked it. Its author must be there.
bool insertHead(Database &database, PaperNumber paper, const Head &head);

/// Checks that a head holds the record that it says, and writes it again with the fields that we know.
std::optional<Record> cleanRecord(const Database &database, Head &head);

void copyReviewer(Database &from, Database &to, const ReviewerId &reviewer);

} // namespace caveat
