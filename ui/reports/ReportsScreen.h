#pragma once

#include "ui/reports/ReportPreview.h"
#include "ui/summary/SummarySaver.h"

class QCheckBox;
class QComboBox;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace caveat {

struct Change;
class RefereeEditor;
class TypingSaver;
class Workspace;

/// Chooses a kind of report, shows its pages beside whatever can be edited of it, and saves or copies it.
class ReportsScreen : public QWidget
{
    Q_OBJECT

public:
    ReportsScreen(Workspace &workspace, Dialogs &dialogs);
    ~ReportsScreen() override;

    /// If the change is one that is made on this screen.
    static std::optional<ReportKind> kindEditedBy(const Change &change);

    /// Call whenever the screen is about to be shown: it does not follow changes while hidden.
    void setPaper(const PaperId &paper);
    /// Of the user's own work.
    void showKind(ReportKind kind);
    void save();
    void print();

private:
    QLayout *makeKindRow();
    QLayout *makeOptionRow();
    QWidget *makeConfidentialPage();
    void follow(const QList<Change> &changes);
    void refresh(ReportPreview::Place place);
    void showOptions(const Findings &shown);
    void copyAsText();
    Findings findings() const;
    ReportRequest request() const;

    Workspace &m_workspace;
    Dialogs &m_dialogs;
    PaperId m_paper;
    bool m_stale = false;
    ReviewerId m_otherReviewer; ///< null for the user
    Banner *m_banner;
    Banner *m_cautions;
    SummarySaver m_saver;
    RefereeEditor *m_editor;
    QStackedWidget *m_editors;
    ReportPreview *m_preview;

    QTabBar *m_kinds = nullptr;
    Label *m_purpose = nullptr;
    QComboBox *m_reviewers = nullptr;
    QComboBox *m_checklists = nullptr;
    QComboBox *m_pageSizes = nullptr;
    QCheckBox *m_sign = nullptr;
    QPushButton *m_copy = nullptr;
    QPushButton *m_print = nullptr;
    QPushButton *m_save = nullptr;
    TypingSaver *m_confidentialSaver = nullptr;
};

} // namespace caveat
