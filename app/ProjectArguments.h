#pragma once

#include "app/Console.h"
#include "core/workspace/Workspace.h"

namespace caveat {

Expected<std::unique_ptr<Workspace>> openAsCurrentUser(const QString &path, IfMissing ifMissing = IfMissing::Fail);

/// The arguments of a command that begins `PROJECT PAPER` and takes `--reviewer` and `--result`.
class PaperArguments : public Arguments
{
public:
    PaperArguments(const QString &usage, const QString &description);

    /// For commands that only read. `open` then turns the workspace to that round.
    void addRoundOption();

    struct Opened
    {
        std::unique_ptr<Workspace> workspace; ///< its user is the reviewer named
        PaperId paper;
    };

    /// `read`, and then opens the project and finds the paper and the reviewer.
    Expected<Opened> open(const QStringList &words, qsizetype least, qsizetype most);
    /// The result named, or null if none is.
    Expected<ResultId> result(const Paper &paper) const;
};

} // namespace caveat
