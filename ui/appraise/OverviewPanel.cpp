#include "ui/appraise/OverviewPanel.h"

#include "core/appraisal/Wording.h"
#include "core/checklist/Catalogue.h"
#include "core/workspace/Discussion.h"
#include "ui/appraise/Glance.h"
#include "ui/appraise/ProfileForm.h"
#include "ui/appraise/ResultsForm.h"
#include "ui/common/Parts.h"

#include <QPushButton>

namespace caveat {

OverviewPanel::OverviewPanel(Walkthrough &walkthrough, const PaperSearch &search)
    : m_walkthrough(walkthrough),
      m_title(new Label({}, TextStyle::Heading)),
      m_byline(new Label({}, TextStyle::Small, Tone::Muted)),
      m_routes(makeRoutes()),
      m_glance(new Glance(walkthrough, search))
{
    QPushButton *resume = primaryButton(tr("Go on with the appraisal →"), "resume");
    connect(resume, &QPushButton::clicked, this, [this] {
        if (!m_walkthrough.nextUnanswered())
            emit finished();
    });
    m_resume = resume;

    QVBoxLayout *layout = column(this, 12);
    layout->setContentsMargins(12, 8, 12, 12);
    auto *heading = new QVBoxLayout;
    heading->setSpacing(2);
    heading->addWidget(m_title);
    heading->addWidget(m_byline);
    layout->addLayout(heading);
    layout->addWidget(m_routes);
    layout->addWidget(m_resume, 0, Qt::AlignLeft);
    layout->addWidget(m_glance);
    layout->addWidget(new ProfileForm(walkthrough));
    layout->addWidget(new ResultsForm(walkthrough));
    layout->addStretch();
    connect(&walkthrough, &Walkthrough::changed, this, &OverviewPanel::refresh);
}

QWidget *OverviewPanel::makeRoutes()
{
    auto *box = new QWidget;
    QVBoxLayout *layout = column(box);
    const QList<ChecklistPtr> ofTeam = teamChecklists(m_walkthrough.workspace());
    for (const ChecklistPtr &checklist : ofTeam) {
        QPushButton *start = primaryButton(tr("Start"), "startTeamChecklist");
        start->setAccessibleName(checklist->name);
        connect(start, &QPushButton::clicked, this, [this, checklist] { m_walkthrough.begin({checklist}); });
        Card *card = offer(checklist->name, tr("The checklist that your colleagues use in this project."), start);
        card->setTone(Tone::Accent);
        layout->addWidget(card);
    }
    if (!ofTeam.isEmpty() && m_walkthrough.workspace().user().name.isEmpty()) {
        auto *reminder = new Label(tr("First type your name at the top of the window, so that your colleagues know "
                                      "whose answers they are."),
                                   TextStyle::Strong, Tone::Major);
        connect(&m_walkthrough.workspace(), &Workspace::projectChanged, reminder,
                [this, reminder] { reminder->setVisible(m_walkthrough.workspace().user().name.isEmpty()); });
        layout->insertWidget(0, reminder);
    }
    for (const Route &route : routes()) {
        if (route.checklists.size() == 1 && findChecklist(ofTeam, route.checklists.first()->id))
            continue;
        qsizetype questions = 0;
        for (const ChecklistPtr &checklist : route.checklists)
            questions += checklist->questionCount();
        QPushButton *start = primaryButton(tr("Start"), "startRoute");
        start->setAccessibleName(route.name);
        connect(start, &QPushButton::clicked, this, [this, route] { m_walkthrough.begin(route.checklists); });
        layout->addWidget(offer(tr("%1: %n question(s)", nullptr, static_cast<int>(questions)).arg(route.name),
                                route.description, start));
    }
    layout->addWidget(
        smallButton(tr("Another checklist…"), "otherChecklist", this, [this] { emit checklistWanted(); }));
    return box;
}

void OverviewPanel::refresh()
{
    const Citation &citation = m_walkthrough.paper().citation;
    m_title->setText(displayTitle(citation));
    m_byline->setTextOrHide(byline(citation));
    m_routes->setVisible(m_walkthrough.sheets().isEmpty());
    m_resume->setVisible(!m_walkthrough.sheets().isEmpty());
}

} // namespace caveat
