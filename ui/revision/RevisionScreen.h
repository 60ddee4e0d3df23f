#pragma once

#include "core/report/FollowUps.h"
#include "core/workspace/Revising.h"

#include <QWidget>

class QListWidget;
class QScrollArea;
class QVBoxLayout;

namespace caveat {

class Assessment;
class Label;

/// A revised manuscript against the round before: what became of each quote, and of each point of the report.
class RevisionScreen : public QWidget
{
    Q_OBJECT

public:
    explicit RevisionScreen(Workspace &workspace);
    ~RevisionScreen() override;

    void setPaper(const PaperId &paper);
    void setSuggestionsEnabled(bool enabled);
    void showPoint(const FollowUp::Id &id);

signals:
    void quoteRequested(const caveat::Quote &quote);
    void reportRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// All that a comparison depends on.
    struct Question
    {
        PaperId paper;
        int round = 0;
        QList<Attachment> documents;
        QList<Quote> quotes;
        TopicSearch search = TopicSearch::On;

        bool operator==(const Question &) const = default;
    };

    void follow();
    void refresh();
    void compare(const Question &question);
    void noteSuggestionsShown();
    void showList();
    void showDetail();
    void addOverview();
    void addPoint(const EarlierPoint &point);
    void addChanges(const QList<NewTopic> &topics, const QList<TracedQuote> &quotes, const QString &ifNone);
    const EarlierPoint *currentPoint() const;

    Workspace &m_workspace;
    PaperId m_paper;
    TopicSearch m_search = TopicSearch::On;
    QList<EarlierPoint> m_points;
    Question m_question;
    std::optional<RoundComparison> m_comparison;

    Label *m_heading;
    Label *m_tally;
    QListWidget *m_list;
    QScrollArea *m_scroll = nullptr;
    QVBoxLayout *m_detail = nullptr;
    Assessment *m_assessment;
};

} // namespace caveat
