#include "app/Commands.h"
#include "app/ProjectArguments.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/workspace/Exporting.h"
#include "core/workspace/Lookup.h"

namespace caveat {
namespace {

Expected<ExportRequest> exportRequest(const Arguments &arguments, const Workspace &workspace)
{
    ExportRequest request{.path = arguments.value(u"output"_s),
                          .privateNotes =
                              arguments.isSet(u"private-notes"_s) ? PrivateNotes::Included : PrivateNotes::LeftOut,
                          .group = arguments.value(u"group"_s)};
    if (request.path.isEmpty())
        return failure(Tr::tr("Name the file to write with -o FILE."));

    const ExportKind usual =
        request.path.endsWith(".ris"_L1, Qt::CaseInsensitive) ? ExportKind::References : ExportKind::Answers;
    const std::optional<ExportKind> kind =
        arguments.isSet(u"kind"_s) ? fromName<ExportKind>(arguments.value(u"kind"_s)) : usual;
    if (!kind)
        return failure(Tr::tr("“%1” is not a kind of export. Choose from: %2.")
                           .arg(arguments.value(u"kind"_s), allNames<ExportKind>().join(", "_L1)));
    request.kind = *kind;
    for (const QString &option : {u"checklist"_s, u"reviewer"_s, u"group"_s}) {
        if (arguments.isSet(option) && kind != ExportKind::Robvis)
            return failure(Tr::tr("--%1 goes only with --kind robvis.").arg(option));
    }

    Expected<> found;
    if (arguments.isSet(u"checklist"_s))
        found = lookUpChecklist(workspace.checklists(), arguments.value(u"checklist"_s))
                    .map([&](const ChecklistPtr &checklist) { request.checklist = checklist->id; });
    if (found && arguments.isSet(u"reviewer"_s))
        found = lookUpReviewer(workspace, arguments.value(u"reviewer"_s)).map([&](const Reviewer &reviewer) {
            request.reviewer = reviewer.id;
        });
    return found.map([&] { return request; });
}

} // namespace

Expected<> runExport(const QStringList &words)
{
    Arguments arguments(
        u"export PROJECT -o FILE"_s,
        Tr::tr("Writes every answer as .csv, .xlsx or .json, the references as .ris, or the table that robvis reads."));
    arguments.addOptions(
        {{{u"o"_s, u"output"_s}, Tr::tr("The file to write."), u"FILE"_s},
         {u"kind"_s, Tr::tr("What to write: answers, references or robvis."), u"KIND"_s},
         {u"private-notes"_s, Tr::tr("Include private notes.")},
         {u"checklist"_s, Tr::tr("For robvis: the checklist."), u"ID"_s},
         {u"reviewer"_s, Tr::tr("For robvis: whose judgements; the consensus by default, or else yours."), u"NAME"_s},
         {u"group"_s, Tr::tr("For robvis: which judgements, such as “applicability”."), u"NAME"_s}});
    const auto workspace =
        arguments.read(words, 1, 1).and_then([&] { return openAsCurrentUser(arguments.positionalArguments().at(0)); });
    if (!workspace)
        return failure(workspace.error());
    return exportRequest(arguments, **workspace)
        .and_then(
            [&](const ExportRequest &request) { return exportPapers({**workspace, (*workspace)->papers()}, request); })
        .map(printLine);
}

} // namespace caveat
