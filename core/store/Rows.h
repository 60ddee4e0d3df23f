#pragma once

#include "core/store/Database.h"
#include "core/store/ProjectFile.h"

// How records lie in the revision table. For core/store only; everything throws as Database does.
namespace caveat {

/// A private note is stored apart from its answer, with a history of its own. A copy can then leave it out, and
/// nothing that is done to the answer in that copy can touch it.
inline constexpr QLatin1StringView privateNoteKind("private-note");

/// Private notes and confidential comments, which pass to other people only on request.
bool isPrivateKind(const QString &kind);

QStringList storedKinds();
/// "kind IN (...)"
QString kindIsOneOf(const QStringList &kinds = storedKinds());
Subject subjectOf(const Revision &revision);

/// Qt binds a null string as NULL.
QString notNull(const QString &text);
RevisionId revisionIdIn(const QVariant &column);
/// A private note is read as an answer that holds nothing else.
Record recordIn(const Database &database, const QString &kind, const QVariant &json);

/// Rises with each revision, whoever writes it. `schema` names an attached file.
qint64 lastRevisionNumber(Database &database, QLatin1StringView schema = QLatin1StringView("main"));

/// With their whole history, and the documents that no other paper has.
void erasePapersIn(Database &database, const QList<PaperId> &papers, const Operation &operation = {});

} // namespace caveat
