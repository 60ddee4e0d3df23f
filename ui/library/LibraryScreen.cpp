#include "ui/library/LibraryScreen.h"

#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "ui/common/Banner.h"
#include "ui/library/AcrossView.h"
#include "ui/library/EraseDialog.h"
#include "ui/library/FilterBar.h"
#include "ui/library/Intake.h"
#include "ui/library/PaperDetails.h"
#include "ui/library/PaperModel.h"
#include "ui/library/PaperTable.h"
#include "ui/library/Saving.h"
#include "ui/library/TagEditor.h"
#include "ui/library/Welcome.h"

#include <QCheckBox>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>
#include <QSplitter>
#include <QVBoxLayout>

namespace caveat {

LibraryScreen::LibraryScreen(Workspace &workspace, Intake &intake, Dialogs &dialogs)
    : m_workspace(workspace), m_intake(intake), m_dialogs(dialogs), m_welcome(new Welcome)
{
    addWidget(m_welcome);
    connect(m_welcome, &Welcome::paperWanted, &intake, &Intake::askForPapers);
    connect(m_welcome, &Welcome::sampleWanted, this, &LibraryScreen::sampleWanted);
    connect(m_welcome, &Welcome::paperWithoutFileWanted, this, &LibraryScreen::addWithoutFile);
    connect(&workspace, &Workspace::changed, this, [this](const QList<Change> &changes) {
        if (currentWidget() == m_welcome || std::ranges::any_of(changes, [](const Change &change) {
                return std::holds_alternative<Shelf>(change.record);
            }))
            refresh();
    });
    connect(&workspace, &Workspace::reloaded, this, &LibraryScreen::refresh);
    refresh();
}

QWidget *LibraryScreen::makeList()
{
    m_index = new LibraryIndex(m_workspace, this);
    m_model = new PaperModel(m_workspace, *m_index, this);
    m_table = new PaperTable(*m_model);
    m_filters = new FilterBar(m_workspace, *m_index);
    m_banner = new Banner("libraryMessage");
    m_count = new Label({}, TextStyle::Small, Tone::Muted);
    m_count->setObjectName("paperCount"_L1);

    auto *papers = new QWidget;
    auto *column = new QVBoxLayout(papers);
    column->setContentsMargins({});
    column->addWidget(m_filters);
    column->addWidget(m_table, 1);
    column->addWidget(m_count);
    auto *splitter = new QSplitter;
    splitter->addWidget(papers);
    splitter->addWidget(makeSidePane());
    splitter->setStretchFactor(0, 1);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({fontMetrics().height() * 60, fontMetrics().height() * 20});

    auto *list = new QWidget;
    auto *layout = new QVBoxLayout(list);
    layout->addLayout(makeButtons());
    layout->addWidget(m_banner);
    layout->addWidget(splitter, 1);
    list->setFocusProxy(m_table);

    connect(m_filters, &FilterBar::changed, this, [this] {
        m_table->setColumnHidden(PaperModel::FoundColumn, m_filters->filter().words.isEmpty());
        m_model->setFilter(m_filters->filter());
        m_table->scrollToTop();
    });
    connect(m_model, &PaperModel::refreshed, this, &LibraryScreen::followList);
    connect(m_index, &LibraryIndex::updated, m_filters, [this] {
        if (m_index->papersToRead() == 0)
            m_filters->refreshChoices();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &LibraryScreen::followSelection);
    connect(m_table, &QTreeView::activated, this, &LibraryScreen::openSelected);
    const auto remove = [this] {
        if (!m_showRemoved->isChecked())
            moveSelected();
    };
    new QShortcut(QKeySequence::Delete, m_table, this, remove, Qt::WidgetShortcut);
    return list;
}

QWidget *LibraryScreen::makeSidePane()
{
    m_tags = new TagEditor(m_workspace);
    m_details = new PaperDetails(m_workspace);
    connect(m_details, &PaperDetails::attachRequested, this, [this] { m_intake.askForAttachments(m_current); });
    auto *pane = new QWidget;
    auto *layout = new QVBoxLayout(pane);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->addWidget(m_tags);
    layout->addWidget(m_details, 1);
    return scrolling(pane);
}

QLayout *LibraryScreen::makeButtons()
{
    QPushButton *add = button(tr("Add papers or references…"), "addPapers");
    QPushButton *addBare = button(tr("Add without a file"), "addWithoutFile");
    m_open = primaryButton(tr("Appraise →"), "appraise");
    m_openAcross = button(tr("Across papers"), "acrossPapers");
    m_openAcross->setToolTip(tr("Figures for the papers shown"));
    QPushButton *triage = button(tr("Triage"), "triage");
    triage->setToolTip(tr("What each paper reports, before any question is answered"));
    connect(triage, &QPushButton::clicked, this, &LibraryScreen::triageWanted);
    m_move = button({}, "remove");
    m_erase = button(tr("Erase for good…"), "erase");
    m_showRemoved = new QCheckBox;
    m_showRemoved->setObjectName("showRemoved"_L1);
    connect(add, &QPushButton::clicked, &m_intake, &Intake::askForPapers);
    connect(addBare, &QPushButton::clicked, this, &LibraryScreen::addWithoutFile);
    connect(m_open, &QPushButton::clicked, this, &LibraryScreen::openSelected);
    connect(m_openAcross, &QPushButton::clicked, this, &LibraryScreen::showAcross);
    connect(m_move, &QPushButton::clicked, this, &LibraryScreen::moveSelected);
    connect(m_erase, &QPushButton::clicked, this, &LibraryScreen::eraseSelected);
    connect(m_showRemoved, &QCheckBox::toggled, this, [this](bool removed) {
        m_model->setShelf(removed ? Shelf::Removed : Shelf::Library);
        refresh();
    });

    auto *layout = new QHBoxLayout;
    for (QWidget *control : std::initializer_list<QWidget *>{add, addBare, m_move, m_erase, m_showRemoved})
        layout->addWidget(control);
    layout->addStretch();
    for (QPushButton *control : {triage, makeExportButton(), m_openAcross, m_open})
        layout->addWidget(control);
    return layout;
}

QPushButton *LibraryScreen::makeExportButton()
{
    QPushButton *exporter = button(tr("Export"), "export");
    exporter->setToolTip(tr("For the papers shown"));
    exporter->setMenu(new QMenu(exporter));
    const auto offer = [&](const QString &text, const char *name, const ExportRequest &request) {
        const auto run = [this, request] {
            askAndExport(m_workspace, m_dialogs, *m_banner, m_model->papers(), request);
        };
        exporter->menu()->addAction(text, this, run)->setObjectName(QLatin1StringView(name));
    };
    offer(tr("Everyone's &answers (Excel, CSV or JSON)…"), "exportAnswers", {});
    offer(tr("Everyone's answers, with &private notes…"), "exportWithPrivateNotes",
          {.privateNotes = PrivateNotes::Included});
    offer(tr("&References (RIS)…"), "exportReferences", {.kind = ExportKind::References});
    return exporter;
}

void LibraryScreen::refresh()
{
    const auto removed = static_cast<int>(m_workspace.papers(Shelf::Removed).size());
    const bool empty = removed == 0 && m_workspace.papers().isEmpty();
    if (!empty && !m_list) {
        m_list = makeList();
        addWidget(m_list);
    }
    if (currentWidget() != m_across)
        setCurrentWidget(empty ? m_welcome : m_list);
    setFocusProxy(currentWidget());
    if (empty)
        return;
    m_banner->hide();
    if (removed == 0)
        m_showRemoved->setChecked(false);
    m_showRemoved->setVisible(removed > 0);
    m_showRemoved->setText(tr("Show removed (%1)").arg(removed));
    m_move->setText(m_showRemoved->isChecked() ? tr("Bring back") : tr("Remove"));
    m_erase->setVisible(m_showRemoved->isChecked());
    select(m_current);
    followList();
}

void LibraryScreen::select(const PaperId &paper)
{
    m_current = paper;
    if (!m_list)
        return;
    m_table->select(paper);
    followSelection();
}

void LibraryScreen::showAll()
{
    if (!m_list)
        return;
    m_showRemoved->setChecked(false);
    m_filters->clear();
    setCurrentWidget(m_list);
    setFocusProxy(m_list);
}

void LibraryScreen::exportAnswers()
{
    showAll();
    if (m_list)
        askAndExport(m_workspace, m_dialogs, *m_banner, m_model->papers(), {});
}

void LibraryScreen::followList()
{
    const auto shown = static_cast<int>(m_model->papers().size());
    const auto shelved = static_cast<int>(m_model->shelvedCount());
    QStringList parts{shown == shelved ? tr("%Ln paper(s)", nullptr, shelved)
                                       : tr("%L1 of %Ln paper(s)", nullptr, shelved).arg(shown)};
    const PaperFilter filter = m_filters->filter();
    if (filter != PaperFilter() && m_index->papersToRead() > 1)
        parts << tr("still reading %Ln paper(s)…", nullptr, static_cast<int>(m_index->papersToRead()));
    if (!filter.words.isEmpty() && m_index->documentsToRead() > 0)
        parts << tr("still reading the full text of %Ln paper(s)…", nullptr,
                    static_cast<int>(m_index->documentsToRead()));
    if (!filter.words.isEmpty() && m_index->unsearchable() > 0)
        parts << tr("no text to search in the files of %Ln paper(s)", nullptr,
                    static_cast<int>(m_index->unsearchable()));
    m_count->setText(parts.join(u" · "_s));
    m_openAcross->setEnabled(shown > 0 && !m_showRemoved->isChecked());
    followSelection();
}

void LibraryScreen::showAcross()
{
    if (!m_across) {
        m_across = new AcrossView(m_workspace, m_dialogs);
        addWidget(m_across);
        connect(m_across, &AcrossView::closed, this, [this] {
            setCurrentWidget(m_list);
            setFocusProxy(m_list);
            setFocus();
        });
    }
    m_across->setPapers(m_model->papers());
    setCurrentWidget(m_across);
    setFocusProxy(m_across);
    setFocus();
}

void LibraryScreen::followSelection()
{
    const QList<PaperId> papers = m_table->selectedPapers();
    const PaperId only = papers.size() == 1 && !m_showRemoved->isChecked() ? papers.first() : PaperId();
    m_details->setPaper(only);
    m_tags->setPapers(m_showRemoved->isChecked() ? QList<PaperId>() : papers);
    m_open->setEnabled(!only.isNull());
    m_move->setEnabled(!papers.isEmpty());
    m_erase->setEnabled(!papers.isEmpty());
    if (!only.isNull() && std::exchange(m_current, only) != only)
        emit selected(only);
}

void LibraryScreen::openSelected()
{
    if (m_open->isEnabled())
        emit opened(m_current);
}

void LibraryScreen::moveSelected()
{
    const QList<PaperId> papers = m_table->selectedPapers();
    const bool removing = !m_showRemoved->isChecked();
    shelve(m_workspace, papers, removing ? Shelf::Removed : Shelf::Library);
    if (removing && !papers.isEmpty()) {
        const auto bringBack = [this, papers] { shelve(m_workspace, papers, Shelf::Library); };
        m_banner->tell(Tone::Accent,
                       papers.size() == 1
                           ? tr("Removed “%1”.").arg(displayTitle(m_workspace.listed(papers.first()).citation))
                           : tr("Removed %n paper(s).", nullptr, static_cast<int>(papers.size())),
                       {{tr("Undo"), "undoRemove", bringBack}});
    }
}

void LibraryScreen::eraseSelected()
{
    auto *dialog = new EraseDialog(this, m_workspace, m_table->selectedPapers());
    connect(dialog, &WorkDialog::succeeded, this, &LibraryScreen::erased);
    dialog->open();
}

void LibraryScreen::addWithoutFile()
{
    const PaperId paper = addPaperWithoutFile(m_workspace, {});
    showAll();
    select(paper);
    emit selected(paper);
    m_details->editTitle();
}

} // namespace caveat
