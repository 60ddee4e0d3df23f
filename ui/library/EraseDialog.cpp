#include "ui/library/EraseDialog.h"

#include "core/appraisal/Wording.h"
#include "core/base/Background.h"
#include "core/base/Futures.h"
#include "core/store/Backups.h"
#include "ui/common/Parts.h"

#include <QCheckBox>
#include <QListWidget>
#include <QPushButton>

namespace caveat {

EraseDialog::EraseDialog(QWidget *parent, Workspace &workspace, QList<PaperId> papers)
    : WorkDialog(parent, tr("Erase for good"),
                 tr("The files of these papers, and everyone's answers and notes on them, will be erased from the "
                    "project. This cannot be undone. Copies and reports that you have saved are not touched."),
                 tr("Erase")),
      m_workspace(workspace),
      m_papers(std::move(papers))
{
    auto *titles = new QListWidget;
    titles->setAccessibleName(tr("Papers to erase"));
    titles->setSelectionMode(QAbstractItemView::NoSelection);
    titles->setWordWrap(true);
    for (const PaperId &paper : std::as_const(m_papers))
        titles->addItem(displayTitle(workspace.listed(paper).citation));
    body()->addWidget(titles, 1);
    m_fromBackups = addOption(tr("Erase them from this project's backups too"),
                              tr("Otherwise they stay there until those backups are replaced."), "eraseFromBackups");
    m_fromBackups->setChecked(true);
    // Not by a stray press of Enter.
    mainButton()->setDefault(false);
    cancelButton()->setDefault(true);
    cancelButton()->setFocus();
}

void EraseDialog::start()
{
    const Operation operation = beginWork();
    const double forProject = m_fromBackups->isChecked() ? 0.6 : 1;
    whenDone(m_workspace.erasePapers(m_papers, operation.stage(0, forProject)), this,
             [=, this](const Expected<QList<PaperId>> &ids) {
                 if (!ids)
                     return fail(ids.error().message);
                 m_papers = *ids;
                 if (m_fromBackups->isChecked())
                     eraseFromBackups(operation.stage(forProject, 1));
                 else
                     succeed(tr("Erased from the project."));
             });
}

void EraseDialog::eraseFromBackups(const Operation &operation)
{
    whenDone(inBackground(&Backups::erasePapers, Backups(m_workspace.path()), m_papers, operation), this,
             [this](const Expected<> &outcome) {
                 if (outcome)
                     succeed(tr("Erased from the project and its backups."));
                 else
                     fail(tr("Erased from the project, but not from every backup. %1").arg(outcome.error().message));
             });
}

} // namespace caveat
