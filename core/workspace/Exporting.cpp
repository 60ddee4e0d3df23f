#include "core/workspace/Exporting.h"

#include "core/appraisal/Team.h"
#include "core/appraisal/across/Lights.h"
#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/base/Translations.h"
#include "core/checklist/ChecklistReader.h"
#include "core/exchange/AnswerFiles.h"
#include "core/exchange/Robvis.h"
#include "core/exchange/Workbook.h"
#include "core/exchange/references/RisWriter.h"

#include <QDir>

namespace caveat {
namespace {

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

Expected<QString> exportAnswers(QIODevice &file, const Snapshot &snapshot, const ExportRequest &request,
                                const Operation &operation)
{
    qsizetype count = 0;
    const auto source = [&](const std::function<void(const AnswerTables &)> &take) {
        // So that a script, or a colleague who joins several exports, finds the same words whoever made them.
        std::optional<InEnglish> english(std::in_place);
        ChecklistCopies checklists = snapshot.checklists();
        for (ChecklistPtr &checklist : checklists)
            checklist = readChecklist(checklist->json, checklist->name).value();
        AnswerTabulator tabulator(snapshot.reviewers(), checklists, request.privateNotes);
        QStringList labels = studyLabels(snapshot.citations());
        // But messages are for the user.
        english.reset();

        take(tabulator.blank());
        return snapshot.forEach(operation, [&](const Paper &paper) {
            const InEnglish rowsInEnglish;
            take(tabulator.rowsOf(paper, labels.takeFirst()));
            count = tabulator.answerCount();
        });
    };
    const QString format = formatOf(request);
    const auto write = format == "xlsx"_L1   ? writeAnswersXlsx
                       : format == "json"_L1 ? writeAnswersJson
                                             : writeAnswersCsv;
    return write(file, source).map([&] { return Tr::tr("It holds %n answer(s).", nullptr, static_cast<int>(count)); });
}

Expected<QString> exportReferences(QIODevice &file, const Snapshot &snapshot, const Operation &operation)
{
    return snapshot.forEach(operation, [&](const Paper &paper) { file.write(risOf({paper})); }).map([&] {
        return Tr::tr("It holds %n reference(s).", nullptr, static_cast<int>(snapshot.citations().size()));
    });
}

Expected<> writeRobvis(QIODevice &file, const DataTable &table, const ExportRequest &request)
{
    if (formatOf(request) == "xlsx"_L1) {
        Workbook workbook;
        workbook.add(table);
        return workbook.writeTo(file);
    }
    // No byte-order mark: R would take it for part of the first column's name.
    file.write(csvHeader(table) + csvRows(table));
    return {};
}

Expected<QString> exportRobvis(QIODevice &file, const QList<Paper> &papers, const Snapshot &snapshot,
                               const ExportRequest &request)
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
        return writeRobvis(file, made.table, request).map([&] { return account; });
    }
    return failure(
        Tr::tr("No study has every judgement of the group made yet, the overall one included. The groups of %1 are %2.")
            .arg(use.checklist->name, names.join(", "_L1)));
}

} // namespace

Expected<QString> exportPapers(const Snapshot &papers, const ExportRequest &request, const Operation &operation)
{
    const Snapshot snapshot = papers.strict();
    const auto write = [&](QIODevice &file) {
        if (request.kind == ExportKind::Answers)
            return exportAnswers(file, snapshot, request, operation);
        if (request.kind == ExportKind::References)
            return exportReferences(file, snapshot, operation);
        return snapshot.read(operation).and_then(
            [&](const QList<Paper> &whole) { return exportRobvis(file, whole, snapshot, request); });
    };
    QString account;
    const auto fill = [&](QIODevice &file) {
        return write(file).and_then([&](const QString &contents) {
            account = Tr::tr("Saved %1. %2").arg(QDir::toNativeSeparators(request.path), contents);
            return operation.commit();
        });
    };
    return checkDestination(snapshot, request).and_then([&] { return streamFile(request.path, fill); }).map([&] {
        return account;
    });
}

} // namespace caveat
