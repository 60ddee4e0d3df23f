#pragma once

#include "core/workspace/Workspace.h"
#include "tests/support/Testing.h"

#include <QTemporaryDir>

namespace caveat::test {

Reviewer person(const QString &name);
ChecklistPtr builtIn(const QString &id = QStringLiteral("quick"));

/// Someone with a project open on their own machine.
class Colleague
{
public:
    /// Makes the project if need be.
    Colleague(const QString &path, const Reviewer &reviewer);

    Workspace &operator*() { return *m_workspace; }
    Workspace *operator->() { return m_workspace.get(); }

    /// `document` stands for the bytes of its main text, if it is not empty.
    PaperId add(const Citation &citation, const QByteArray &document = {});
    /// The first in the library.
    const Paper &paper();

    /// On the quick screen, by the item's place in it.
    static AnswerId answerId(const ReviewerId &reviewer, qsizetype item, ResultId result = {});
    Answer answerOf(const ReviewerId &reviewer, qsizetype item);
    /// Changes only the fields of their answer that `given` sets.
    void answer(const PaperId &paper, qsizetype item, const Answer &given, ResultId result = {});
    void answer(qsizetype item, const QString &value, const QString &note = {}, const QString &privateNote = {});
    /// To the first paper.
    void set(const Record &record);

    /// Of every paper, unless the options name some. Returns the path.
    QString share(const QString &path, ShareOptions options = {});
    /// The path of their file, with everything saved.
    QString file();
    Expected<MergeReport> tryMerge(const QStringList &paths, const MergeOptions &options = {});
    MergeReport merge(const QStringList &paths, const MergeOptions &options = {});

    /// Everything that a user can see of the project, in no particular order of papers.
    std::pair<std::map<PaperId, Paper>, std::map<ReviewerId, QString>> state();

private:
    std::unique_ptr<Workspace> m_workspace;
};

/// Returns `to`.
QString copied(const QString &from, const QString &to);

} // namespace caveat::test
