#include "core/checklist/Catalogue.h"

#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "core/base/Translations.h"
#include "core/checklist/ChecklistReader.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace caveat {
namespace {

QJsonArray catalogue(QStringView part)
{
    return QJsonDocument::fromJson(resource(u"catalogue.json"_s))[part].toArray();
}

} // namespace

const QList<ChecklistPtr> &builtInChecklists()
{
    static const QList<ChecklistPtr> checklists = [] {
        QList<ChecklistPtr> read;
        for (const auto &id : catalogue(u"order")) {
            const QString path = u"checklists/%1.json"_s.arg(id.toString());
            const Expected<ChecklistPtr> checklist = readChecklist(resource(path), path);
            if (!checklist)
                qFatal("%s", qPrintable(checklist.error().message));
            read << *checklist;
        }
        return read;
    }();
    return checklists;
}

ChecklistPtr findChecklist(const QList<ChecklistPtr> &checklists, const ChecklistId &id)
{
    const auto found = std::ranges::find(checklists, id, &Checklist::id);
    return found == checklists.end() ? nullptr : *found;
}

QList<Route> routes()
{
    QList<Route> offered;
    for (const auto &value : catalogue(u"routes")) {
        Route route{translatedData(value[u"name"].toString()), translatedData(value[u"description"].toString())};
        for (const auto &id : value[u"checklists"].toArray())
            route.checklists << findChecklist(builtInChecklists(), {id.toString()});
        offered << route;
    }
    return offered;
}

} // namespace caveat
