#include "app/Commands.h"
#include "app/ProjectArguments.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <QJsonArray>

namespace caveat {
namespace {

QJsonObject paperJson(const Paper &paper)
{
    const Citation &citation = paper.citation;
    const auto orNull = [](const QString &text) { return text.isEmpty() ? QJsonValue() : text; };
    return {{u"id"_s, paper.id.toString()},
            {u"title"_s, citation.title},
            {u"doi"_s, orNull(citation.doi)},
            {u"year"_s, citation.year ? *citation.year : QJsonValue()},
            {u"authors"_s, QJsonArray::fromStringList(citation.authors)},
            {u"journal"_s, orNull(citation.journal)}};
}

} // namespace

Expected<> runList(const QStringList &words)
{
    Arguments arguments(u"list PROJECT"_s, Tr::tr("Lists a project's papers, in the order imported."));
    arguments.addOption({u"json"_s, Tr::tr("Print JSON.")});
    const auto workspace =
        arguments.read(words, 1, 1).and_then([&] { return openAsCurrentUser(arguments.positionalArguments().at(0)); });
    if (!workspace)
        return failure(workspace.error());

    const bool asJson = arguments.isSet(u"json"_s);
    QJsonArray json;
    for (const PaperId &id : (*workspace)->papers()) {
        const Paper &paper = (*workspace)->listed(id);
        if (asJson)
            json << paperJson(paper);
        else
            printLine(id.toString() + "  "_L1 + paper.citation.title);
    }
    if (asJson)
        printJson(json);
    return {};
}

} // namespace caveat
