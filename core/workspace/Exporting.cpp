#include "core/workspace/Exporting.h"

#include "core/appraisal/Team.h"
#include "core/appraisal/across/Lights.h"
#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/base/Translations.h"
#include "core/checklist/ChecklistReader.h"
#include "core/exchange/Robvis.h"
#include "core/exchange/references/RisWriter.h"
#include "core/store/Schema.h"

#include <QDir>

namespace caveat {
namespace {

struct Exported
{
    QByteArray bytes;
    QString account;
};

QString formatOf(const ExportRequest &request)
{
    return QFileInfo(request.path).suffix().toLower();
}

Expected<> checkDestination(const Snapshot &snapshot, const ExportRequest &request)
{
    const QString name = QDir::toNativeSeparators(request.path);
    if (isSameFile(request.path, snapshot.path()))
        return failure(Tr::tr("%1 is the project itself. Choose another name for the export.").arg(name));
    const QStringList formats =
        std::array{u"csv xlsx json"_s, u"csv xlsx"_s, u"ris"_s}.at(static_cast<size_t>(request.kind)).split(u' ');
    if (!formats.contains(formatOf(request)))
        return failure(
            Tr::tr("%1 was not written: its name must end in one of %2.").arg(name, u'.' + formats.join(", ."_L1)));
    return {};
}

/// So that a script, or a colleague who joins several exports, finds the same words whoever made them.
AnswerTables tablesInEnglish(const QList<Paper> &papers, const Snapshot &snapshot, PrivateNotes privateNotes)
{
    const InEnglish english;
    ChecklistCopies checklists = snapshot.checklists();
    for (ChecklistPtr &checklist : checklists)
        checklist = readChecklist(checklist->json, checklist->name).value();
    return answerTables(papers, snapshot.reviewers(), checklists, privateNotes);
}

Expected<Exported> exportAnswers(const QList<Paper> &papers, const Snapshot &snapshot, const ExportRequest &request)
{
    const AnswerTables tables = tablesInEnglish(papers, snapshot, request.privateNotes);
    Expected<QByteArray> bytes;
    if (formatOf(request) == "xlsx"_L1)
        bytes = xlsxOf({tables.answers, tables.quotes, tables.remarks, tables.papers});
    else if (formatOf(request) == "json"_L1)
        bytes = answersJson(tables);
    else
        bytes = csvByteOrderMark.toByteArray() + csvOf(tables.answers);
    return bytes.map([&](const QByteArray &made) {
        return Exported{made, Tr::tr("It holds %n answer(s).", nullptr, static_cast<int>(tables.answers.rows.size()))};
    });
}

Expected<Exported> exportRobvis(const QList<Paper> &papers, const Snapshot &snapshot, const ExportRequest &request)
{
    QList<ChecklistUse> uses = checklistsInUse(papers, snapshot.checklists());
    uses.removeIf([&](const ChecklistUse &use) {
        return !hasJudgements(*use.checklist) || (!request.checklist.isNull() && use.checklist->id != request.checklist)
               || (!request.reviewer.isNull() && !use.papersByReviewer.contains(request.reviewer));
    });
    if (uses.isEmpty())
        return failure(Tr::tr(
            "The table for robvis needs answers on a checklist with judgements of risk of bias, and there are none."));
    const ChecklistUse &use = uses.first();
    const ReviewerId reviewer = request.reviewer.isNull() ? usualReviewer(use, snapshot.user().id) : request.reviewer;
    const TrafficLights lights =
        trafficLights(gatherCohort(papers, reviewer, use.checklist->id, snapshot.checklists()));

    QStringList names;
    for (const TrafficLights::Group &group : lights.groups) {
        names << Tr::tr("“%1”").arg(group.name);
        const RobvisTable made = robvisTable(lights, group);
        if (made.table.rows.isEmpty() || !group.name.contains(request.group, Qt::CaseInsensitive))
            continue;
        const auto whose = std::ranges::find(snapshot.reviewers(), reviewer, &Reviewer::id);
        QString account = Tr::tr("It holds %n row(s) of “%1” on %2, as rated by %3.", nullptr,
                                 static_cast<int>(made.table.rows.size()))
                              .arg(group.name, use.checklist->name,
                                   distinctName(whose == snapshot.reviewers().end() ? Reviewer{reviewer} : *whose,
                                                snapshot.reviewers()));
        if (!made.unfinished.isEmpty())
            account +=
                u' '
                + Tr::tr("Left out, because a judgement is still to be made: %1.").arg(made.unfinished.join("; "_L1));
        // No byte-order mark: R would take it for part of the first column's name.
        const Expected<QByteArray> bytes = formatOf(request) == "xlsx"_L1 ? xlsxOf({made.table}) : csvOf(made.table);
        return bytes.map([&](const QByteArray &content) { return Exported{content, account}; });
    }
    return failure(
        Tr::tr("No study has every judgement of the group made yet, the overall one included. The groups of %1 are %2.")
            .arg(use.checklist->name, names.join(", "_L1)));
}

} // namespace

Expected<QString> exportPapers(const Snapshot &snapshot, const ExportRequest &request)
{
    const auto make = [&](const QList<Paper> &papers) -> Expected<Exported> {
        if (request.kind == ExportKind::References)
            return Exported{risOf(papers),
                            Tr::tr("It holds %n reference(s).", nullptr, static_cast<int>(papers.size()))};
        return (request.kind == ExportKind::Robvis ? exportRobvis : exportAnswers)(papers, snapshot, request);
    };
    const auto write = [&](const Exported &made) {
        return writeFile(request.path, made.bytes).map([&] {
            return Tr::tr("Saved %1. %2").arg(QDir::toNativeSeparators(request.path), made.account);
        });
    };
    return checkDestination(snapshot, request).and_then([&] { return snapshot.read(); }).and_then(make).and_then(write);
}

} // namespace caveat
