#include "core/workspace/Triage.h"

#include "core/appraisal/Wording.h"
#include "core/base/Background.h"
#include "core/base/Files.h"
#include "core/base/Futures.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/evidence/CueBook.h"
#include "core/exchange/CsvWriter.h"
#include "core/workspace/StoredDocuments.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace caveat {
namespace {

Screening screenForTriage(const StoredDocuments &documents)
{
    Screening screening = screenDocuments(documents.read(), builtInCueBook());
    const Evidence all = std::exchange(screening.evidence, {});
    for (const Topic &topic : triageTopics()) {
        TopicEvidence found = all.value(topic.id);
        // It may be on a damaged page, so it is no gap.
        if (found.status == TopicStatus::NotFound && !screening.unreadPages.isEmpty())
            found.status = TopicStatus::NoText;
        screening.evidence.insert(topic.id, found);
    }
    return screening;
}

QList<CsvCell> triageCells(const TriageRow &row)
{
    QList<CsvCell> cells{displayTitle(row.citation), row.citation.doi, row.documents.value(0).name};
    if (!row.screening)
        return cells;
    for (const Topic &topic : triageTopics())
        cells << label(row.screening->evidence.value(topic.id).status);
    cells << double(row.gapCount()) << numbersLabel(row);
    for (const Topic &topic : triageTopics())
        cells << row.screening->evidence.value(topic.id).passages.value(0).quote.text;
    QStringList doubts;
    for (const FoundCheck &check : row.doubts())
        doubts << Tr::tr("“%1” %2").arg(check.quote.text, check.explanation);
    return cells << doubts.join(u'\n');
}

} // namespace

const QList<Topic> &triageTopics()
{
    static const QList<Topic> topics = [] {
        QList<Topic> listed;
        const QJsonArray ids = QJsonDocument::fromJson(resource(u"triage.json"_s))["topics"_L1].toArray();
        for (const auto &id : ids) {
            if (const Topic *topic = findTopic({id.toString()}))
                listed << *topic;
        }
        return listed;
    }();
    return topics;
}

int TriageRow::gapCount() const
{
    const auto isGap = [](const TopicEvidence &found) {
        return found.status == TopicStatus::Denied || found.status == TopicStatus::NotFound;
    };
    return screening ? int(std::count_if(screening->evidence.begin(), screening->evidence.end(), isGap)) : 0;
}

QList<FoundCheck> TriageRow::doubts() const
{
    QList<FoundCheck> checks = screening ? screening->checks : QList<FoundCheck>();
    checks.removeIf([](const FoundCheck &check) { return check.verdict != FitVerdict::Fails; });
    return checks;
}

QString label(TopicStatus status)
{
    return std::array{Tr::tr("Stated"), Tr::tr("Says it has none"), Tr::tr("No passage found"), Tr::tr("No text")}.at(
        size_t(status));
}

QString numbersLabel(const TriageRow &row)
{
    if (!row.screening)
        return {};
    if (!row.doubts().isEmpty())
        return Tr::tr("%1 to look at (unconfirmed)").arg(row.doubts().size());
    if (!row.screening->checks.isEmpty())
        return Tr::tr("%1 checked, no conflict").arg(row.screening->checks.size());
    return row.screening->hasText ? Tr::tr("None could be checked") : label(TopicStatus::NoText);
}

QByteArray triageCsv(const QList<TriageRow> &rows)
{
    QList<CsvCell> header{Tr::tr("Paper"), Tr::tr("DOI"), Tr::tr("File")};
    for (const Topic &topic : triageTopics())
        header << topic.name;
    header << Tr::tr("Gaps") << Tr::tr("Numbers");
    for (const Topic &topic : triageTopics())
        header << Tr::tr("%1: passage").arg(topic.name);
    header << Tr::tr("Numbers to look at (unconfirmed)");
    QByteArray csv = csvByteOrderMark.toByteArray() + csvRow(header);
    for (const TriageRow &row : rows) {
        QList<CsvCell> cells = triageCells(row);
        cells.resize(header.size());
        csv += csvRow(cells);
    }
    return csv;
}

Triage::Triage(Workspace &workspace, QObject *parent) : QObject(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::changed, this, &Triage::list);
    connect(&workspace, &Workspace::reloaded, this, &Triage::list);
}

qsizetype Triage::screenedCount() const
{
    return std::ranges::count_if(m_rows, [](const TriageRow &row) { return row.screening.has_value(); });
}

void Triage::setRunning(bool running)
{
    if (std::exchange(m_running, running) != running)
        list();
}

void Triage::list()
{
    if (!m_running)
        return;
    QHash<PaperId, TriageRow> known;
    for (const TriageRow &row : std::as_const(m_rows))
        known.insert(row.paper, row);
    emit aboutToList();
    m_rows.clear();
    for (const PaperId &id : m_workspace.papers()) {
        const Paper &paper = m_workspace.listed(id);
        const QList<Attachment> documents = paper.documents(paper.latestRound());
        const TriageRow before = known.value(id);
        if (!documents.isEmpty())
            m_rows << TriageRow{id, paper.citation, documents,
                                before.documents == documents ? before.screening : std::nullopt};
    }
    emit listed();
    screenNext();
}

void Triage::screenNext()
{
    // No more than the threads can take, so that a large library is never in memory at once.
    const auto most = size_t(std::max(QThread::idealThreadCount(), 1));
    for (const TriageRow &row : std::as_const(m_rows)) {
        if (!m_running || m_underWay.size() >= most)
            return;
        if (row.screening || !m_underWay.insert(row.paper).second)
            continue;
        const auto take = [this, paper = row.paper, documents = row.documents](const Screening &screening) {
            m_underWay.erase(paper);
            const auto found = std::ranges::find(m_rows, paper, &TriageRow::paper);
            if (found != m_rows.end() && found->documents == documents) {
                found->screening = screening;
                emit screened(int(found - m_rows.begin()));
            }
            screenNext();
        };
        whenDone(inBackground(screenForTriage, StoredDocuments(m_workspace, row.documents)), this, take);
    }
}

} // namespace caveat
