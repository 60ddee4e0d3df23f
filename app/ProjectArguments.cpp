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

void PaperArguments::addRoundOption()
{
    addOption({u"round"_s, Tr::tr("The round of review; the latest by default."), u"N"_s});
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
    return lookUpPaper(**workspace, positionalArguments().at(1))
        .and_then([&](const PaperId &paper) -> Expected<Opened> {
            if (optionNames().contains(u"round"_s)) {
                const int round = value(u"round"_s).toInt();
                const int latest = (*workspace)->listed(paper).latestRound();
                if (round < 1 || round > latest)
                    return failure(Tr::tr("This paper has no round “%1”. Its latest is round %2.")
                                       .arg(value(u"round"_s), QString::number(latest)));
                (*workspace)->turnToRound(paper, round);
            }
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
