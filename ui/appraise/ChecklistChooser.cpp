#include "ui/appraise/ChecklistChooser.h"

#include "core/base/Literals.h"
#include "core/checklist/Catalogue.h"
#include "core/checklist/ChecklistReader.h"
#include "ui/common/Banner.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Parts.h"

#include <QPushButton>

namespace caveat {

ChecklistChooser::ChecklistChooser(Walkthrough &walkthrough, Dialogs &dialogs)
    : m_walkthrough(walkthrough), m_dialogs(dialogs), m_banner(new Banner("checklistMessage")), m_list(new QVBoxLayout)
{
    auto *header = new QHBoxLayout;
    header->addWidget(new Label(tr("Add a checklist"), TextStyle::Heading), 1);
    header->addWidget(smallButton(tr("Load your own…"), "loadChecklist", this, [this] { loadOwn(); }));
    header->addWidget(smallButton(tr("Close"), "closeChooser", this, [this] { emit closed(); }));

    QVBoxLayout *layout = column(this);
    layout->setContentsMargins(12, 8, 12, 12);
    layout->addLayout(header);
    layout->addWidget(m_banner);
    layout->addWidget(new Label(tr("The quotes that you have pinned are offered again in every checklist."),
                                TextStyle::Small, Tone::Muted));
    layout->addLayout(m_list);
    layout->addStretch();
}

void ChecklistChooser::refresh()
{
    const Paper &paper = m_walkthrough.paper();
    const ReviewId review = m_walkthrough.workspace().review(paper.id);
    QList<ChecklistPtr> own;
    QList<ChecklistPtr> recommended;
    QList<ChecklistPtr> others;
    for (const ChecklistPtr &checklist : m_walkthrough.workspace().checklists()) {
        if (paper.appraisals.find({review, checklist->id}))
            continue;
        if (!builtInChecklists().contains(checklist))
            own << checklist;
        else
            (checklist->isRecommendedFor(paper.profile) ? recommended : others) << checklist;
    }
    m_banner->hide();
    clearLayout(m_list);
    addGroup(tr("This project's own"), own);
    addGroup(paper.profile.data.empty() && paper.profile.stages.empty()
                 ? tr("For most papers (the profile on the overview narrows this)")
                 : tr("Recommended for this paper's profile"),
             recommended);
    addGroup(tr("Others"), others);
}

void ChecklistChooser::addGroup(const QString &heading, const QList<ChecklistPtr> &checklists)
{
    if (!checklists.isEmpty())
        m_list->addWidget(caption(heading));
    for (const ChecklistPtr &checklist : checklists) {
        QPushButton *start = button(tr("Start"), "");
        start->setObjectName("start-"_L1 + checklist->id.text);
        start->setAccessibleName(checklist->name);
        connect(start, &QPushButton::clicked, this, [this, checklist] {
            // One that is rated per result first needs its results and the review question.
            m_walkthrough.begin({checklist});
            if (checklist->perResult)
                m_walkthrough.goTo(checklist->id);
        });
        m_list->addWidget(
            offer(tr("%1 (%n item(s))", nullptr, static_cast<int>(checklist->questionCount())).arg(checklist->name),
                  checklist->purpose.isEmpty() ? checklist->subtitle : checklist->purpose, start));
    }
}

void ChecklistChooser::loadOwn()
{
    const QString path = m_dialogs.openFile(this, tr("Load a checklist"), tr("Checklist (*.json)"));
    if (path.isEmpty())
        return;
    const Expected<> added = loadChecklist(path).and_then(
        [this](const ChecklistPtr &checklist) { return m_walkthrough.workspace().addChecklist(checklist); });
    if (added)
        refresh();
    else
        m_banner->tell(Tone::Critical, added.error().message);
}

} // namespace caveat
