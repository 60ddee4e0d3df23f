#include "app/Commands.h"
#include "app/ProjectArguments.h"
#include "core/appraisal/Team.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <QJsonArray>

namespace caveat {
namespace {

QJsonObject mergeJson(const MergeReport &report)
{
    QJsonArray reviewers;
    for (const MergeReport::Contribution &each : report.contributions)
        reviewers << QJsonObject{{u"id"_s, each.reviewer.id.toString()},
                                 {u"name"_s, each.reviewer.name},
                                 {u"answers"_s, each.answers},
                                 {u"papers"_s, each.papers}};
    return {{u"new_papers"_s, report.newPapers},
            {u"matched_papers"_s, report.matchedPapers},
            {u"reviewers"_s, reviewers},
            {u"answers"_s, report.answers()},
            {u"changes"_s, report.changes},
            {u"conflicts"_s, report.conflicts},
            {u"private_notes_left_out"_s, report.privateNotesLeftOut},
            {u"removals_left_out"_s, report.removalsLeftOut}};
}

} // namespace

Expected<> runMerge(const QStringList &words)
{
    Arguments arguments(u"merge PROJECT OTHER..."_s,
                        Tr::tr("Takes in the work in colleagues' files: all of them or, if one is faulty, none."));
    arguments.addOptions({
        {u"dry-run"_s, Tr::tr("Say what would come in, and change nothing.")},
        {u"private-notes"_s, Tr::tr("Also take in other people's private notes.")},
        {u"json"_s, Tr::tr("Print JSON.")},
    });
    const auto workspace = arguments.read(words, 2, Arguments::anyNumber).and_then([&] {
        return openAsCurrentUser(arguments.positionalArguments().first());
    });
    if (!workspace)
        return failure(workspace.error());

    const MergeOptions options{.othersPrivateNotes = arguments.isSet(u"private-notes"_s),
                               .dryRun = arguments.isSet(u"dry-run"_s)};
    return (*workspace)
        ->merge(arguments.positionalArguments().mid(1), options)
        .result()
        .map([&](const MergeReport &report) {
            if (arguments.isSet(u"json"_s)) {
                printJson(mergeJson(report));
                return;
            }
            const QList<Reviewer> everyone = (*workspace)->reviewers() + report.reviewers();
            for (const MergeReport::Contribution &each : report.contributions)
                printLine(Tr::tr("%1: %2").arg(distinctName(each.reviewer, everyone), describe(each)));
            printLine(describe(report).join(u'\n'));
            if (options.dryRun)
                printLine(Tr::tr("This was a dry run: nothing was changed."));
        });
}

} // namespace caveat
