#include "ui/library/LibraryScreen.h"

#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "ui/common/Banner.h"
#include "ui/common/Tones.h"
#include "ui/library/Intake.h"
#include "ui/library/PaperDetails.h"
#include "ui/library/PaperModel.h"
#include "ui/library/Welcome.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QStyledItemDelegate>
#include <QTreeView>
#include <QVBoxLayout>

namespace caveat {
namespace {

/// Draws progress as a bar and flags as counted symbols.
class PaperDelegate : public QStyledItemDelegate
{
public:
    PaperDelegate(const PaperModel &model, QSortFilterProxyModel &sorted)
        : QStyledItemDelegate(&sorted), m_model(model), m_sorted(sorted)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return option.fontMetrics.height() * QSize(8, 2);
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (index.column() != PaperModel::ProgressColumn && index.column() != PaperModel::FlagsColumn)
            return;
        const PaperModel::Standing standing = m_model.standing(m_sorted.mapToSource(index).row());
        const auto ink = [&](Tone tone) {
            return option.state & QStyle::State_Selected ? option.palette.color(QPalette::HighlightedText)
                                                         : toneColor(tone, option.palette);
        };
        QRect room = option.rect.adjusted(3, 0, -12, 0);
        if (index.column() == PaperModel::ProgressColumn) {
            if (const Progress progress = standing.progress; progress.total > 0) {
                const QRect bar(room.left(), room.bottom() - 4, room.width() * progress.done / progress.total, 3);
                painter->fillRect(bar, ink(progress.isFinished() ? Tone::Good : Tone::Accent));
            }
            return;
        }
        const auto draw = [&](const QString &mark, int count, Tone tone) {
            painter->setPen(ink(tone));
            if (count > 0)
                painter->drawText(room, Qt::AlignVCenter, mark + u' ' + QString::number(count));
            room.setLeft(room.left() + option.fontMetrics.horizontalAdvance(u"▲ 000"_s));
        };
        painter->save();
        for (const Severity severity : {Severity::Critical, Severity::Major, Severity::Minor})
            draw(symbol(severity), standing.flags.at(static_cast<size_t>(severity)), toneOf(severity));
        draw(querySymbol(), standing.queries, Tone::Query);
        painter->restore();
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() == PaperModel::FlagsColumn)
            option->text.clear();
    }

private:
    const PaperModel &m_model;
    const QSortFilterProxyModel &m_sorted;
};

} // namespace

LibraryScreen::LibraryScreen(Workspace &workspace, Intake &intake)
    : m_workspace(workspace),
      m_intake(intake),
      m_model(new PaperModel(workspace, this)),
      m_sorted(new QSortFilterProxyModel(this)),
      m_welcome(new Welcome)
{
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(PaperModel::SortRole);
    m_sorted->setSortLocaleAware(true);
    addWidget(m_welcome);
    connect(m_welcome, &Welcome::paperWanted, &intake, &Intake::askForPapers);
    connect(m_welcome, &Welcome::sampleWanted, this, &LibraryScreen::sampleWanted);
    connect(m_welcome, &Welcome::paperWithoutFileWanted, this, &LibraryScreen::addWithoutFile);
    // After the view has heard of the reset, which clears its selection.
    connect(&workspace, &Workspace::changed, this, [this](const QList<Change> &changes) {
        if (std::holds_alternative<Shelf>(changes.last().record))
            refresh();
    });
    connect(&workspace, &Workspace::reloaded, this, &LibraryScreen::refresh);
    refresh();
}

QWidget *LibraryScreen::makeList()
{
    makeTable();
    m_details = new PaperDetails(m_workspace);
    connect(m_details, &PaperDetails::attachRequested, this, [this] { m_intake.askForAttachments(m_current); });
    m_banner = new Banner("libraryMessage");

    auto *splitter = new QSplitter;
    splitter->addWidget(m_table);
    splitter->addWidget(scrolling(m_details));
    splitter->setStretchFactor(0, 1);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({fontMetrics().height() * 60, fontMetrics().height() * 22});

    auto *list = new QWidget;
    auto *layout = new QVBoxLayout(list);
    layout->addLayout(makeButtons());
    layout->addWidget(m_banner);
    layout->addWidget(splitter, 1);
    list->setFocusProxy(m_table);
    return list;
}

QLayout *LibraryScreen::makeButtons()
{
    QPushButton *add = button(tr("Add papers…"), "addPapers");
    QPushButton *addBare = button(tr("Add without a file"), "addWithoutFile");
    m_open = primaryButton(tr("Appraise →"), "appraise");
    m_move = button({}, "remove");
    m_showRemoved = new QCheckBox;
    m_showRemoved->setObjectName("showRemoved"_L1);
    connect(add, &QPushButton::clicked, &m_intake, &Intake::askForPapers);
    connect(addBare, &QPushButton::clicked, this, &LibraryScreen::addWithoutFile);
    connect(m_open, &QPushButton::clicked, this, &LibraryScreen::openSelected);
    connect(m_move, &QPushButton::clicked, this, &LibraryScreen::moveSelected);
    connect(m_showRemoved, &QCheckBox::toggled, this, [this](bool removed) {
        m_model->setShelf(removed ? Shelf::Removed : Shelf::Library);
        refresh();
    });

    auto *layout = new QHBoxLayout;
    for (QWidget *control : std::initializer_list<QWidget *>{add, addBare, m_move, m_showRemoved})
        layout->addWidget(control);
    layout->addStretch();
    layout->addWidget(m_open);
    return layout;
}

void LibraryScreen::makeTable()
{
    m_table = new QTreeView;
    m_table->setObjectName("papers"_L1);
    m_table->setAccessibleName(tr("Papers"));
    m_table->setModel(m_sorted);
    m_table->setItemDelegate(new PaperDelegate(*m_model, *m_sorted));
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setAlternatingRowColors(true);
    m_table->setAllColumnsShowFocus(true);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->sortByColumn(-1, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);

    QHeaderView *header = m_table->header();
    header->setStretchLastSection(false);
    header->setSortIndicatorClearable(true);
    header->setSectionResizeMode(PaperModel::TitleColumn, QHeaderView::Stretch);
    const int line = fontMetrics().height();
    header->resizeSection(PaperModel::AuthorsColumn, line * 11);
    header->resizeSection(PaperModel::YearColumn, line * 4);
    header->resizeSection(PaperModel::ProgressColumn, line * 7);
    header->resizeSection(PaperModel::FlagsColumn, line * 12);

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &LibraryScreen::followSelection);
    connect(m_table, &QTreeView::activated, this, &LibraryScreen::openSelected);
    new QShortcut(
        QKeySequence::Delete, m_table, this,
        [this] {
            if (!m_showRemoved->isChecked())
                moveSelected();
        },
        Qt::WidgetShortcut);
}

void LibraryScreen::refresh()
{
    const auto removed = static_cast<int>(m_workspace.papers(Shelf::Removed).size());
    const bool empty = removed == 0 && m_workspace.papers().isEmpty();
    if (!empty && !m_list) {
        m_list = makeList();
        addWidget(m_list);
    }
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
    select(m_current);
}

void LibraryScreen::select(const PaperId &paper)
{
    m_current = paper;
    if (!m_list)
        return;
    const QModelIndex index = m_sorted->mapFromSource(m_model->index(m_model->rowOf(paper), 0));
    if (!m_table->selectionModel()->isSelected(index))
        m_table->setCurrentIndex(index);
    followSelection();
}

void LibraryScreen::followSelection()
{
    const QList<PaperId> papers = selectedPapers();
    const PaperId only = papers.size() == 1 && !m_showRemoved->isChecked() ? papers.first() : PaperId();
    m_details->setPaper(only);
    m_open->setEnabled(!only.isNull());
    m_move->setEnabled(!papers.isEmpty());
    if (!only.isNull() && std::exchange(m_current, only) != only)
        emit selected(only);
}

QList<PaperId> LibraryScreen::selectedPapers() const
{
    QList<PaperId> papers;
    for (const QModelIndex &index : m_table->selectionModel()->selectedRows())
        papers << m_model->paperAt(m_sorted->mapToSource(index).row());
    return papers;
}

void LibraryScreen::openSelected()
{
    if (m_open->isEnabled())
        emit opened(m_current);
}

void LibraryScreen::moveSelected()
{
    const QList<PaperId> papers = selectedPapers();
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

void LibraryScreen::addWithoutFile()
{
    const PaperId paper = addPaperWithoutFile(m_workspace, {});
    m_showRemoved->setChecked(false);
    select(paper);
    emit selected(paper);
    m_details->editTitle();
}

} // namespace caveat
