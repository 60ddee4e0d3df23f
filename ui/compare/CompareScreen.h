#pragma once

#include "core/workspace/Discussion.h"

#include <QWidget>

class QComboBox;
class QPushButton;
class QStackedWidget;
class QTabWidget;

namespace caveat {

class AgreementPage;
class Banner;
class ChartsPage;
class Dialogs;
class ItemDiscussion;
class Label;
class VoteTable;

/// A team's answers on one paper side by side, their consensus, and the ways to send and take in files.
class CompareScreen : public QWidget
{
    Q_OBJECT

public:
    CompareScreen(Workspace &workspace, Dialogs &dialogs);
    ~CompareScreen() override;

    void setPaper(PaperId paper);

signals:
    void quoteRequested(const caveat::Quote &quote);
    void questionRequested(const caveat::AnswerId &answer);
    void appraiseRequested();
    void consensusSummaryRequested();
    void shareRequested();
    void mergeRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *makeHeader();
    QWidget *makeInvitation();
    QWidget *makeGate();
    QWidget *makeTabs();
    QPushButton *shareButton(QPushButton *made);
    QPushButton *mergeButton(QPushButton *made);

    void refresh();
    void refreshChoosers();
    void refreshHeader();
    void refreshGate();
    void refreshTab();

    Discussion m_discussion;
    Dialogs &m_dialogs;

    Label *m_headline = nullptr;
    Label *m_status = nullptr;
    QComboBox *m_checklists = nullptr;
    QComboBox *m_results = nullptr;
    QWidget *m_exchange = nullptr;
    QPushButton *m_present = nullptr;
    Banner *m_notice;
    QStackedWidget *m_pages;
    QWidget *m_invitation = nullptr;
    QWidget *m_gate = nullptr;
    Label *m_gateText = nullptr;
    QTabWidget *m_tabs = nullptr;
    QPushButton *m_adopt = nullptr;
    QPushButton *m_summary = nullptr;
    VoteTable *m_table = nullptr;
    ItemDiscussion *m_item = nullptr;
    AgreementPage *m_agreement = nullptr;
    ChartsPage *m_charts = nullptr;
};

} // namespace caveat
