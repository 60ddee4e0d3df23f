#include "app/Commands.h"
#include "app/ProjectArguments.h"
#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/checklist/Catalogue.h"
#include "core/workspace/Lookup.h"

#include <QJsonArray>

namespace caveat {
namespace {

QJsonObject itemJson(const Checklist &checklist, const Item &item)
{
    QJsonArray answers;
    QJsonObject meanings;
    for (const Option &option : item.options) {
        answers << option.id.text;
        meanings.insert(option.id.text, nameOf(option.meaning));
    }
    QJsonArray topics;
    for (const TopicId &topic : item.topics)
        topics << topic.text;
    return {{u"id"_s, item.id.text},
            {u"section"_s, checklist.sections.at(item.section).id.text},
            {u"role"_s, nameOf(item.role)},
            {u"title"_s, item.title},
            {u"question"_s, item.question},
            {u"why"_s, item.why},
            {u"good"_s, item.good},
            {u"where"_s, item.where},
            {u"ask"_s, item.ask},
            {u"answers"_s, answers},
            {u"meanings"_s, meanings},
            {u"topics"_s, topics},
            {u"severity"_s, nameOf(item.severity)},
            {u"finding"_s, item.finding.isNull() ? QJsonValue() : item.finding.text},
            {u"addition"_s, item.addition}};
}

QJsonObject checklistJson(const Checklist &checklist)
{
    QJsonArray items;
    for (const Item &item : checklist.items)
        items << itemJson(checklist, item);
    return {{u"id"_s, checklist.id.text},
            {u"name"_s, checklist.name},
            {u"subtitle"_s, checklist.subtitle},
            {u"version"_s, checklist.version},
            {u"kind"_s, nameOf(checklist.kind)},
            {u"citation"_s, checklist.citation},
            {u"provenance"_s, checklist.provenance},
            {u"items"_s, items}};
}

void printChecklist(const Checklist &checklist, bool withItems)
{
    const QString size = Tr::tr("%n question(s)", nullptr, static_cast<int>(checklist.questionCount()));
    printLine(u"%1 %2 (%3). %4"_s.arg(checklist.id.text.leftJustified(19), checklist.name, size, checklist.subtitle));
    for (const Item &item : withItems ? checklist.items : QList<Item>()) {
        QStringList answers;
        for (const Option &option : item.options)
            answers << option.id.text;
        printLine(u"  %1  %2 [%3]"_s.arg(item.id.text, item.question, answers.join(u' ')));
    }
}

} // namespace

Expected<> runChecklists(const QStringList &words)
{
    Arguments arguments(u"checklists [CHECKLIST]"_s, Tr::tr("Lists the checklists, or the items of one."));
    arguments.addOption({u"json"_s, Tr::tr("Print JSON.")});
    arguments.addOption({u"project"_s, Tr::tr("Include the checklists of this project."), u"PROJECT"_s});
    arguments.addOption(
        {{u"o"_s, u"output"_s}, Tr::tr("Save the checklist's file, to start your own from."), u"FILE"_s});
    if (Expected<> read = arguments.read(words, 0, 1); !read)
        return read;

    QList<ChecklistPtr> checklists = builtInChecklists();
    if (arguments.isSet(u"project"_s)) {
        const auto workspace = openAsCurrentUser(arguments.value(u"project"_s));
        if (!workspace)
            return failure(workspace.error());
        checklists = (*workspace)->checklists();
    }
    const bool one = !arguments.positionalArguments().isEmpty();
    if (one) {
        const Expected<ChecklistPtr> named = lookUpChecklist(checklists, arguments.positionalArguments().at(0));
        if (!named)
            return failure(named.error());
        checklists = {*named};
    }
    if (arguments.isSet(u"output"_s))
        return one ? writeFile(arguments.value(u"output"_s), checklists.constFirst()->json)
                   : failure(Tr::tr("Name the checklist to save."));

    QJsonArray json;
    for (const ChecklistPtr &checklist : std::as_const(checklists)) {
        if (arguments.isSet(u"json"_s))
            json << checklistJson(*checklist);
        else
            printChecklist(*checklist, one);
    }
    if (arguments.isSet(u"json"_s))
        printJson(json);
    return {};
}

} // namespace caveat
