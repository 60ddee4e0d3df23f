#include "app/Commands.h"
#include "app/ProjectArguments.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/workspace/Appraising.h"
#include "core/workspace/Lookup.h"

namespace caveat {
namespace {

/// An empty answer takes the old one back.
Expected<std::map<ItemId, OptionId>> readAnswers(const Checklist &checklist, const QStringList &pairs)
{
    std::map<ItemId, OptionId> answers;
    for (const QString &pair : pairs) {
        if (!pair.contains(u'='))
            return failure(Tr::tr("“%1” is not of the form ITEM=ANSWER.").arg(pair));
        const Expected<const Item *> item = lookUpItem(checklist, pair.section(u'=', 0, 0));
        if (!item)
            return failure(item.error());
        const QString typed = pair.section(u'=', 1);
        const Expected<const Option *> option = typed.isEmpty() ? nullptr : lookUpOption(**item, typed);
        if (!option)
            return failure(option.error());
        const OptionId value = *option ? (*option)->id : OptionId();
        if (answers.try_emplace((*item)->id, value).first->second != value)
            return failure(Tr::tr("Item %1 is given two different answers.").arg((*item)->id.text));
    }
    return answers;
}

/// A name that the paper does not have yet adds a result to `step`.
Expected<ResultId> resultToAnswer(const PaperArguments &arguments, const Paper &paper, Edit &step)
{
    if (Expected<ResultId> known = arguments.result(paper))
        return known;
    const QString name = arguments.value(u"result"_s).simplified();
    if (name.isEmpty())
        return failure(Tr::tr("The result's name is empty."));
    // Derived, so that two commands that run at once make the same result.
    const ResultId derived{QUuid::createUuidV5(paper.id.value, name)};
    const ResultId id = paper.results.find(derived) ? ResultId::create() : derived;
    step.changes.append({paper.id, Result{.id = id, .name = name, .position = paper.results.nextPosition()}});
    return id;
}

void noteWhatWillNotCount(const Sheet &sheet, const std::map<ItemId, OptionId> &answers)
{
    for (const auto &[item, value] : answers) {
        const Row &row = *sheet.row(item);
        if (!row.applies && row.chosen)
            printError(
                Tr::tr("Item %1 is switched off for this paper; its answer is kept but not counted.").arg(item.text));
        else if (row.departsFromRule() && row.answer.note.isEmpty())
            printError(Tr::tr("The rule suggests “%1” for %2. Give your reason with --note.")
                           .arg(row.suggested->id.text, item.text));
    }
}

} // namespace

Expected<> runAnswer(const QStringList &words)
{
    PaperArguments arguments(u"answer PROJECT PAPER CHECKLIST ITEM=ANSWER..."_s,
                             Tr::tr("Stores answers, all or none. ITEM= with no answer takes one back."));
    arguments.addOption({u"note"_s, Tr::tr("A note on each item answered."), u"TEXT"_s});
    arguments.addOption({u"private-note"_s, Tr::tr("A note that no report shows."), u"TEXT"_s});
    const auto opened = arguments.open(words, 4, Arguments::anyNumber);
    if (!opened)
        return failure(opened.error());
    Workspace &workspace = *opened->workspace;
    const Paper &paper = workspace.paper(opened->paper);

    const Expected<ChecklistPtr> checklist =
        lookUpChecklist(workspace.checklists(), arguments.positionalArguments().at(2));
    if (!checklist)
        return failure(checklist.error());
    Edit step = beginning(paper, workspace.review(paper.id), {*checklist});
    const Expected<ResultId> result = resultToAnswer(arguments, paper, step);
    if (!result)
        return failure(result.error());
    const Sheet sheet = sheetFor(workspace, paper.id, *checklist, *result);
    const auto answers = readAnswers(sheet.checklist(), arguments.positionalArguments().mid(3));
    if (!answers)
        return failure(Tr::tr("Nothing was stored in %1. %2").arg(workspace.path(), answers.error().message));

    for (const auto &[item, value] : *answers) {
        Answer answer = sheet.row(item)->own;
        answer.setValue(value);
        if (arguments.isSet(u"note"_s))
            answer.note = arguments.value(u"note"_s);
        if (arguments.isSet(u"private-note"_s))
            answer.privateNote = arguments.value(u"private-note"_s);
        step.changes.append({paper.id, answer});
    }
    workspace.edit(step);
    return workspace.flush().map(
        [&] { noteWhatWillNotCount(sheetFor(workspace, paper.id, *checklist, *result), *answers); });
}

} // namespace caveat
