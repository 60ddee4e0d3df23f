#include "ui/compare/ShareDialog.h"

#include "core/appraisal/Wording.h"
#include "core/base/Futures.h"
#include "core/base/Literals.h"
#include "ui/common/Dialogs.h"
#include "ui/common/Parts.h"
#include "ui/common/WorkDialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDir>
#include <QListWidget>
#include <QPushButton>

namespace caveat {
namespace {

class ShareDialog : public WorkDialog
{
    Q_DECLARE_TR_FUNCTIONS(caveat::ShareDialog)

public:
    ShareDialog(QWidget *parent, Workspace &workspace, Dialogs &dialogs, const PaperId &paper)
        : WorkDialog(parent, tr("Share with colleagues"),
                     tr("This saves a new file for you to send. Each colleague opens it in Caveat, answers in it and "
                        "sends it back. Nothing of your other papers is in it."),
                     tr("Save the copy…")),
          m_workspace(workspace),
          m_dialogs(dialogs),
          m_ids(workspace.papers())
    {
        setObjectName("shareDialog"_L1);
        addPapers(paper);
        addChecklists();
        m_blind = addOption(tr("&Blind"),
                            tr("Leaves out everyone’s answers, notes, flags and verdicts, so that each judges alone."),
                            "shareBlind");
        m_documents = addOption(tr("Include the &documents"),
                                tr("Untick this if the papers may not be passed on, or to keep the file small."),
                                "shareDocuments");
        m_private =
            addOption(tr("Include &private notes"),
                      tr("Only for another computer of your own, or someone you would show them to."), "sharePrivate");
        connect(m_blind, &QCheckBox::toggled, this, [this](bool blind) {
            m_private->setChecked(false);
            m_private->parentWidget()->setEnabled(!blind);
        });
        m_blind->setChecked(true);
        m_documents->setChecked(true);
        countChosen();
    }

private:
    void addPapers(const PaperId &current)
    {
        m_papers->setObjectName("sharePapers"_L1);
        m_papers->setAccessibleName(tr("Papers to share"));
        m_papers->setUniformItemSizes(true);
        m_papers->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_papers->setSpacing(2);
        for (const PaperId &id : m_ids) {
            auto *item = new QListWidgetItem(displayTitle(m_workspace.listed(id).citation), m_papers);
            item->setCheckState(id == current ? Qt::Checked : Qt::Unchecked);
        }
        m_papers->setCurrentRow(static_cast<int>(m_ids.indexOf(current)), QItemSelectionModel::NoUpdate);
        connect(m_papers, &QListWidget::itemChanged, this, [this] { countChosen(); });

        auto *heading = new QHBoxLayout;
        heading->addWidget(m_count, 1);
        heading->addWidget(smallButton(tr("All"), "shareAll", this, [this] { chooseAll(Qt::Checked); }));
        heading->addWidget(smallButton(tr("None"), "shareNone", this, [this] { chooseAll(Qt::Unchecked); }));
        body()->addLayout(heading);
        body()->addWidget(m_papers, 1);
    }

    void addChecklists()
    {
        m_checklist->setObjectName("shareChecklist"_L1);
        m_checklist->addItem(tr("Any that is already begun on these papers"));
        for (const ChecklistPtr &checklist : m_workspace.checklists())
            m_checklist->addItem(checklist->name);
        auto *name = new QLabel(tr("&Checklist to offer them:"));
        name->setBuddy(m_checklist);
        auto *row = new QHBoxLayout;
        row->addWidget(name);
        row->addWidget(m_checklist, 1);
        body()->addLayout(row);
    }

    void chooseAll(Qt::CheckState state)
    {
        const QSignalBlocker quiet(m_papers);
        for (int row = 0; row < m_papers->count(); ++row)
            m_papers->item(row)->setCheckState(state);
        countChosen();
    }

    QList<PaperId> chosen() const
    {
        QList<PaperId> papers;
        for (int row = 0; row < m_papers->count(); ++row) {
            if (m_papers->item(row)->checkState() == Qt::Checked)
                papers << m_ids.at(row);
        }
        return papers;
    }

    void countChosen()
    {
        const qsizetype count = chosen().size();
        m_count->setText(tr("Papers: %1 of %2").arg(count).arg(m_ids.size()));
        mainButton()->setEnabled(count > 0);
    }

    void start() override
    {
        const QString name = m_blind->isChecked() ? tr("%1 (blind copy)") : tr("%1 (shared)");
        const QString path = m_dialogs.saveFile(
            this, windowTitle(), name.arg(QFileInfo(m_workspace.path()).completeBaseName()) + ".caveat"_L1,
            tr("Caveat project (*.caveat)"));
        if (path.isEmpty())
            return;
        const ShareOptions options{.papers = chosen(),
                                   .blind = m_blind->isChecked(),
                                   .documents = m_documents->isChecked(),
                                   .privateNotes = m_private->isChecked(),
                                   .checklist = m_workspace.checklists().value(m_checklist->currentIndex() - 1)};
        whenDone(m_workspace.share(path, options, beginWork()), this, [this, path](const Expected<> &written) {
            if (written)
                succeed(tr("Saved %1. Send it to your colleagues, and merge the files that come back.")
                            .arg(QDir::toNativeSeparators(path)));
            else
                fail(written.error().message);
        });
    }

    Workspace &m_workspace;
    Dialogs &m_dialogs;
    const QList<PaperId> m_ids;
    Label *m_count = new Label({}, TextStyle::Strong);
    QListWidget *m_papers = new QListWidget;
    QComboBox *m_checklist = new QComboBox;
    QCheckBox *m_blind = nullptr;
    QCheckBox *m_documents = nullptr;
    QCheckBox *m_private = nullptr;
};

} // namespace

void askToShare(QWidget *parent, Workspace &workspace, Dialogs &dialogs, const PaperId &paper,
                const std::function<void(const QString &)> &done)
{
    auto *dialog = new ShareDialog(parent, workspace, dialogs, paper);
    QObject::connect(dialog, &WorkDialog::succeeded, parent, done);
    dialog->open();
}

} // namespace caveat
