#pragma once

#include "core/appraisal/across/Cohort.h"
#include "core/appraisal/across/Figures.h"
#include "core/workspace/Workspace.h"

#include <QWidget>

class QComboBox;
class QListWidget;
class QPushButton;
class QScrollArea;

namespace caveat {

class Banner;
class Dialogs;
class Label;
class OperationBar;

/// Figures of one reviewer's answers on one checklist, across the papers given.
class AcrossView : public QWidget
{
    Q_OBJECT

public:
    AcrossView(Workspace &workspace, Dialogs &dialogs);
    ~AcrossView() override;

    void setPapers(const QList<PaperId> &papers);

signals:
    void closed();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    enum Figure { Lights, Summary, Adherence, Flags };
    struct Material
    {
        QList<Paper> papers;
        QList<ChecklistUse> uses;
    };
    struct Figures
    {
        TrafficLights lights;
        std::array<ShareBars, 3> bars; ///< from Summary on
        int appraised = 0;
        int notAppraised = 0;
        QString lightsInWords;
    };

    QWidget *makeSidebar();
    void readPapers();
    void offerChecklists();
    void offerReviewers();
    void workOutFigures();
    void showFigure();
    void showWords(const QString &text);
    void saveFigure();
    ChecklistId checklist() const;
    ReviewerId reviewer() const;

    Workspace &m_workspace;
    Dialogs &m_dialogs;
    QList<PaperId> m_papers;
    ReviewerId m_picked; ///< null until the user chooses whose answers to see
    Material m_material;
    Figures m_figures;
    int m_drawing = 0; ///< numbers the jobs, so that one which a newer has overtaken is dropped

    QComboBox *m_checklist;
    QComboBox *m_reviewer;
    QListWidget *m_figure;
    Label *m_scope;
    OperationBar *m_reading;
    QPushButton *m_save;
    QPushButton *m_robvis;
    Banner *m_banner;
    QScrollArea *m_canvas;
};

} // namespace caveat
