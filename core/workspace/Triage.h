#pragma once

#include "core/evidence/Screening.h"
#include "core/workspace/Workspace.h"

namespace caveat {

/// Those listed in `resources/triage.json`.
const QList<Topic> &triageTopics();

struct TriageRow
{
    PaperId paper;
    Citation citation;
    QList<Attachment> documents;
    /// None until its turn has come. It keeps the triage topics alone.
    std::optional<Screening> screening;

    /// How many topics have no passage, or one which says that it was not done.
    int gapCount() const;
    /// The checks that fail. Nobody has confirmed them.
    QList<FoundCheck> doubts() const;
};

/// "Says not done"
QString label(TopicStatus status);
/// "2 to look at (unconfirmed)"
QString numbersLabel(const TriageRow &row);

QByteArray triageCsv(const QList<TriageRow> &rows);

/// Screens the library's papers that have a file, a few at a time, off the calling thread.
class Triage : public QObject
{
    Q_OBJECT

public:
    explicit Triage(Workspace &workspace, QObject *parent = nullptr);

    const QList<TriageRow> &rows() const { return m_rows; }
    qsizetype screenedCount() const;

    /// While it runs it follows the library. A paper is screened again only if its documents change.
    void setRunning(bool running);

signals:
    void aboutToList();
    void listed();
    void screened(int row);

private:
    void list();
    void screenNext();

    Workspace &m_workspace;
    QList<TriageRow> m_rows;
    std::set<PaperId> m_underWay;
    bool m_running = false;
};

} // namespace caveat
