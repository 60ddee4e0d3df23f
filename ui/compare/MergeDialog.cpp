#include "ui/compare/MergeDialog.h"

#include "core/appraisal/Team.h"
#include "core/base/Futures.h"
#include "core/base/Literals.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Parts.h"
#include "ui/common/WorkDialog.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace caveat {
namespace {

class MergeDialog : public WorkDialog
{
    Q_DECLARE_TR_FUNCTIONS(caveat::MergeDialog)

public:
    MergeDialog(QWidget *parent, Workspace &workspace, const QStringList &paths)
        : WorkDialog(parent, tr("Merge %n returned file(s)", nullptr, static_cast<int>(paths.size())),
                     tr("This is what would come in. The files themselves are not changed, and merging one again does "
                        "no harm. A merge cannot be undone."),
                     tr("Merge")),
          m_workspace(workspace),
          m_paths(paths)
    {
        setObjectName("mergeDialog"_L1);
        m_people->setObjectName("mergeReviewers"_L1);
        m_people->setAccessibleName(tr("Whose work would come in"));
        m_people->setHeaderLabels({tr("Reviewer"), tr("Brings")});
        m_people->setRootIsDecorated(false);
        m_people->setAlternatingRowColors(true);
        m_people->setSelectionMode(QAbstractItemView::NoSelection);
        m_people->header()->resizeSection(0, fontMetrics().height() * 13);
        m_facts->setObjectName("mergeFacts"_L1);
        body()->addWidget(m_people, 1);
        body()->addWidget(m_facts);
        m_private = addOption(tr("Also take in other people’s &private notes"),
                              tr("Their files still hold them. They may not have meant them for you."), "mergePrivate");
        m_private->parentWidget()->hide();
        connect(m_private, &QCheckBox::toggled, this, [this] { preview(); });
        preview();
    }

private:
    void preview()
    {
        whenDone(m_workspace.merge(m_paths, {m_private->isChecked(), true}, beginWork()), this,
                 [this](const Expected<MergeReport> &report) {
                     if (report)
                         showReport(*report);
                     else
                         fail(report.error().message);
                     mainButton()->setEnabled(report.has_value());
                 });
    }

    void showReport(const MergeReport &report)
    {
        endWork();
        m_people->clear();
        const QList<Reviewer> everyone = report.reviewers() + m_workspace.reviewers();
        for (const MergeReport::Contribution &each : report.contributions) {
            auto *row = new QTreeWidgetItem(m_people, {distinctName(each.reviewer, everyone), describe(each)});
            row->setSizeHint(0, {0, fontMetrics().height() * 3 / 2});
        }
        m_facts->setText(describe(report).join(u'\n'));
        m_private->parentWidget()->setVisible(report.privateNotesLeftOut > 0 || m_private->isChecked());
        mainButton()->setFocus();
    }

    void start() override
    {
        whenDone(m_workspace.merge(m_paths, {m_private->isChecked()}, beginWork()), this,
                 [this](const Expected<MergeReport> &report) {
                     if (!report) {
                         fail(report.error().message);
                         return;
                     }
                     QString message = tr("Merged: %n new or changed answer(s).", nullptr, report->answers());
                     if (report->conflicts > 0)
                         message += u' '
                                    + tr("%n answer(s) changed in two places can be settled under Compare.", nullptr,
                                         report->conflicts);
                     succeed(message);
                 });
    }

    Workspace &m_workspace;
    const QStringList m_paths;
    QTreeWidget *m_people = new QTreeWidget;
    Label *m_facts = new Label;
    QCheckBox *m_private = nullptr;
};

} // namespace

void askToMerge(QWidget *parent, Workspace &workspace, Dialogs &dialogs,
                const std::function<void(const QString &)> &done)
{
    const QStringList paths = dialogs.openFiles(parent, MergeDialog::tr("Merge returned files"),
                                                MergeDialog::tr("Caveat project (*.caveat)"));
    if (paths.isEmpty())
        return;
    auto *dialog = new MergeDialog(parent, workspace, paths);
    QObject::connect(dialog, &WorkDialog::succeeded, parent, done);
    dialog->open();
}

} // namespace caveat
