#include "app/ProjectArguments.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/workspace/Lookup.h"
#include "core/workspace/User.h"

namespace caveat {

Expected<std::unique_ptr<Workspace>> openAsCurrentUser(const QString &path, IfMissing ifMissing)
{
    return currentUser().and_then([&](const Reviewer &user) { return Workspace::open(path, user, ifMissing); });
}

PaperArguments::PaperArguments(const QString &usage, const QString &description) : Arguments(usage, description)
{
    addOption({u"reviewer"_s, Tr::tr("Whose appraisal; yours by default. A new name makes a reviewer."), u"NAME"_s});
    addOption({u"result"_s, Tr::tr("One result of the paper, in place of the whole study."), u"NAME"_s});
}

Expected<PaperArguments::Opened> PaperArguments::open(const QStringList &words, qsizetype least, qsizetype most)
{
    auto workspace =
        read(words, least, most).and_then([this] { return openAsCurrentUser(positionalArguments().at(0)); });
    if (!workspace)
        return failure(workspace.error());
    if (isSet(u"reviewer"_s)) {
        const Expected<Reviewer> reviewer = lookUpReviewer(**workspace, value(u"reviewer"_s));
        if (!reviewer)
            return failure(reviewer.error());
        (*workspace)->setUser(*reviewer);
    }
    return lookUpPaper(**workspace, positionalArguments().at(1)).map([&](const PaperId &paper) {
        return Opened{std::move(*workspace), paper};
    });
}

Expected<ResultId> PaperArguments::result(const Paper &paper) const
{
    if (!isSet(u"result"_s))
        return ResultId();
    return lookUpResult(paper, value(u"result"_s)).map([](const Result &found) { return found.id; });
}

} // namespace caveat
