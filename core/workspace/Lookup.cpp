#include "core/workspace/Lookup.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <QDir>
#include <QRegularExpression>

namespace caveat {
namespace {

/// As a person would compare: letter case, spacing and the way an accent is encoded do not count.
QString comparable(const QString &text)
{
    return text.simplified().normalized(QString::NormalizationForm_KC).toCaseFolded();
}

/// The entry with that name. Failing that, `fault` is given the list of all the names.
template <typename T, typename NameOf, typename Fault>
Expected<const T *> byName(const QList<T> &entries, const QString &name, NameOf nameOfEntry, Fault fault)
{
    QStringList names;
    for (const T &entry : entries)
        names << nameOfEntry(entry);
    qsizetype index = names.indexOf(name);
    for (qsizetype i = 0; index < 0 && i < names.size(); ++i)
        index = comparable(names.at(i)) == comparable(name) ? i : -1;
    if (index < 0)
        return failure(fault(names.join(", "_L1)));
    return &entries.at(index);
}

} // namespace

QString bareDoi(const QString &text)
{
    static const QRegularExpression prefix(uR"(^((https?://)?(dx\.|www\.)?doi\.org/|doi:?\s*))"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return text.trimmed().remove(prefix);
}

Expected<PaperId> lookUpPaper(Workspace &workspace, const QString &text)
{
    const QString wanted = comparable(text);
    const QString doi = bareDoi(wanted);
    QList<PaperId> exact;
    QList<PaperId> partial;
    for (const PaperId &id : wanted.isEmpty() ? QList<PaperId>() : workspace.papers()) {
        const Citation &citation = workspace.listed(id).citation;
        const QString title = comparable(citation.title);
        if (id.toString() == wanted || title == wanted || (!doi.isEmpty() && comparable(citation.doi) == doi))
            exact << id;
        else if (title.contains(wanted))
            partial << id;
    }

    const QList<PaperId> &found = exact.isEmpty() ? partial : exact;
    const QString project = QDir::toNativeSeparators(workspace.path());
    if (found.isEmpty())
        return failure(Tr::tr("No paper in %1 has the id, DOI or title “%2”.").arg(project, text));
    if (found.size() > 1) {
        QString message = Tr::tr("“%1” matches more than one paper in %2. Give the id of one:").arg(text, project);
        for (const PaperId &id : found.first(std::min<qsizetype>(found.size(), 10)))
            message += u"\n  %1  %2"_s.arg(id.toString(), workspace.listed(id).citation.title);
        return failure(message);
    }
    return workspace.load(found.first()).map([&] { return found.first(); });
}

Expected<Reviewer> lookUpReviewer(const Workspace &workspace, const QString &name)
{
    const QString wanted = comparable(name);
    if (wanted.isEmpty())
        return failure(Tr::tr("The reviewer's name is empty."));
    QList<Reviewer> found = workspace.reviewers();
    found.removeIf(
        [&](const Reviewer &known) { return comparable(known.name) != wanted && known.id.toString() != wanted; });
    if (found.size() > 1) {
        QString message = Tr::tr("More than one reviewer is named “%1”. Give the id of one:").arg(name);
        for (const Reviewer &namesake : std::as_const(found))
            message += "\n  "_L1 + namesake.id.toString();
        return failure(message);
    }
    // Derived, so that two commands that run at once make the same reviewer, while a colleague's namesake differs.
    return found.value(0, {{QUuid::createUuidV5(workspace.user().id.value, wanted)}, name.simplified()});
}

Expected<ChecklistPtr> lookUpChecklist(const QList<ChecklistPtr> &checklists, const QString &id)
{
    const auto fault = [&](const QString &ids) {
        return Tr::tr("There is no checklist “%1”. Choose from: %2.").arg(id, ids);
    };
    return byName(
               checklists, id, [](const ChecklistPtr &checklist) { return checklist->id.text; }, fault)
        .map([](const ChecklistPtr *found) { return *found; });
}

Expected<const Item *> lookUpItem(const Checklist &checklist, const QString &id)
{
    const auto fault = [&](const QString &ids) {
        return Tr::tr("The checklist %1 has no item “%2”. Its items are: %3.").arg(checklist.id.text, id, ids);
    };
    return byName(checklist.items, id, [](const Item &item) { return item.id.text; }, fault);
}

Expected<const Option *> lookUpOption(const Item &item, const QString &id)
{
    const auto fault = [&](const QString &ids) {
        return Tr::tr("“%1” is not an answer to item %2. Choose from: %3.").arg(id, item.id.text, ids);
    };
    return byName(item.options, id, [](const Option &option) { return option.id.text; }, fault);
}

Expected<Result> lookUpResult(const Paper &paper, const QString &name)
{
    const auto fault = [&](const QString &names) {
        return names.isEmpty() ? Tr::tr("This paper has no result “%1”, nor any other.").arg(name)
                               : Tr::tr("This paper has no result “%1”. Its results are: %2.").arg(name, names);
    };
    const QList<Result> results = paper.results.inOrder();
    return byName(
               results, name, [](const Result &result) { return result.name; }, fault)
        .map([](const Result *found) { return *found; });
}

} // namespace caveat
