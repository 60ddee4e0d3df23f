#include "ui/appraise/Outline.h"

#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "ui/appraise/OutlineDelegate.h"
#include "ui/common/Parts.h"
#include "ui/common/Tones.h"

#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPushButton>
#include <QTreeWidget>

namespace caveat {
namespace {

void setCell(QTreeWidgetItem *entry, OutlineColumn cell, const QString &text, std::optional<Tone> tone = {})
{
    entry->setText(cell, text);
    entry->setData(cell, OutlineDelegate::toneRole, tone ? QVariant(static_cast<int>(*tone)) : QVariant());
}

QTreeWidgetItem *addEntry(QTreeWidgetItem *parent, const QString &name, const QString &toolTip, bool bold = false)
{
    auto *entry = new QTreeWidgetItem(parent, {name});
    entry->setToolTip(NameColumn, plainToolTip(toolTip));
    if (bold) {
        QFont font;
        font.setBold(true);
        entry->setFont(NameColumn, font);
    }
    return entry;
}

/// Sections hold consecutive items, so an item's place in its section follows from where the section begins.
QTreeWidgetItem *entryOf(const Checklist &checklist, const Item &item, QTreeWidgetItem *top)
{
    const Item &first = *std::ranges::lower_bound(checklist.items, item.section, {}, &Item::section);
    return top->child(static_cast<int>(item.section))->child(static_cast<int>(&item - &first));
}

} // namespace

Outline::Outline(Walkthrough &walkthrough)
    : m_walkthrough(walkthrough), m_result(new QComboBox), m_tree(new QTreeWidget)
{
    m_result->setObjectName("ratedResult"_L1);
    m_result->setAccessibleName(tr("The result being rated"));
    m_result->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_result->hide();
    connect(m_result, &QComboBox::activated, this,
            [this](int index) { m_walkthrough.setResult(m_results.value(index - 1).id); });

    m_tree->setObjectName("outline"_L1);
    m_tree->setAccessibleName(tr("Checklists, sections and questions"));
    m_tree->setItemDelegate(new OutlineDelegate(m_tree));
    m_tree->setColumnCount(3);
    m_tree->setHeaderHidden(true);
    m_tree->setRootIsDecorated(false);
    m_tree->setItemsExpandable(false);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(9);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addEntry(m_tree->invisibleRootItem(), tr("Overview"), tr("The study, and what it says at a glance"), true);
    QHeaderView *header = m_tree->header();
    header->setStretchLastSection(false);
    header->setMinimumSectionSize(1);
    header->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header->resizeSection(MarkColumn, fontMetrics().horizontalAdvance(u"▲0+"_s) + 6);
    header->resizeSection(CountColumn, fontMetrics().horizontalAdvance(u"00/00"_s) + 8);
    m_tree->setFocusPolicy(Qt::TabFocus);
    connect(m_tree, &QTreeWidget::clicked, this, &Outline::go);
    m_tree->installEventFilter(this);

    QPushButton *add = button(tr("Add a checklist…"), "addChecklist");
    connect(add, &QPushButton::clicked, this, &Outline::checklistWanted);

    QVBoxLayout *layout = column(this);
    layout->setContentsMargins(6, 6, 0, 8);
    layout->addWidget(m_result);
    layout->addWidget(m_tree, 1);
    layout->addWidget(add);
    connect(&walkthrough, &Walkthrough::changed, this, &Outline::refresh);
}

bool Outline::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    // Enter goes to the entry that the arrow keys have reached, and not to the next question.
    const int key = static_cast<QKeyEvent *>(event)->key();
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Space)
        return false;
    if (event->type() == QEvent::KeyPress)
        go(m_tree->currentIndex());
    event->accept();
    return true;
}

void Outline::refresh()
{
    const QList<Sheet> &sheets = m_walkthrough.sheets();
    setHidden(sheets.isEmpty());
    QList<ChecklistHash> wanted;
    for (const Sheet &sheet : sheets)
        wanted << sheet.checklist().hash;
    const qsizetype kept = std::ranges::mismatch(m_built, wanted).in1 - m_built.begin();
    m_built = wanted;
    while (m_tree->topLevelItemCount() > kept + 1)
        delete m_tree->topLevelItem(m_tree->topLevelItemCount() - 1);
    for (int i = 0; i < sheets.size(); ++i) {
        if (i >= kept)
            addSheet(sheets.at(i));
        showSheet(sheets.at(i), m_tree->topLevelItem(i + 1));
    }
    showResults();
    followPlace();
}

void Outline::addSheet(const Sheet &sheet)
{
    const Checklist &checklist = sheet.checklist();
    QTreeWidgetItem *top = addEntry(m_tree->invisibleRootItem(), sheet.name(), checklist.subtitle, true);
    for (const Section &section : checklist.sections)
        addEntry(top, section.shortName, section.name);
    for (const Item &item : checklist.items)
        addEntry(top->child(static_cast<int>(item.section)), {}, item.question);
    top->setExpanded(true);
}

void Outline::showResults()
{
    const QList<Result> results = m_walkthrough.paper().results.inOrder();
    if (std::exchange(m_results, results) != results) {
        m_result->clear();
        m_result->addItem(tr("Rating the whole study"));
        for (const Result &result : results)
            m_result->addItem(result.name);
        m_result->setVisible(!results.isEmpty());
    }
    const auto current = std::ranges::find(results, m_walkthrough.place().result, &Result::id);
    m_result->setCurrentIndex(current == results.end() ? 0 : static_cast<int>(current - results.begin()) + 1);
}

void Outline::showSheet(const Sheet &sheet, QTreeWidgetItem *top)
{
    top->setText(NameColumn, sheet.name());
    showCounts(sheet, {}, top);
    for (int section = 0; section < top->childCount(); ++section)
        showCounts(sheet, section, top->child(section));
    // Only the current section is unfolded.
    const Row *current = &sheet == m_walkthrough.sheet() ? m_walkthrough.row() : nullptr;
    for (const Row &row : sheet.rows()) {
        if (current && row.item->section == current->item->section)
            showRow(row, sheet.checklist().itemLabel(*row.item), entryOf(sheet.checklist(), *row.item, top));
    }
}

void Outline::showCounts(const Sheet &sheet, std::optional<qsizetype> section, QTreeWidgetItem *entry)
{
    const Progress progress = sheet.progress(section);
    const Tally tally = sheet.tally(section);
    if (const bool hidden = section && progress.total == 0; hidden != entry->isHidden())
        entry->setHidden(hidden);
    setCell(entry, CountColumn, u"%1/%2"_s.arg(progress.done).arg(progress.total),
            progress.isFinished() ? Tone::Good : Tone::Muted);
    // There is room for the worst only; a plus says that there is more.
    if (tally.worstFlag) {
        const QString more = tally.flags() + tally.unknown > tally.worstFlags ? u"+"_s : QString();
        setCell(entry, MarkColumn, symbol(*tally.worstFlag) + QString::number(tally.worstFlags) + more,
                toneOf(*tally.worstFlag));
    } else {
        setCell(entry, MarkColumn, tally.unknown > 0 ? querySymbol() + QString::number(tally.unknown) : QString(),
                Tone::Query);
    }
    entry->setToolTip(MarkColumn, tr("Flags: %1. Queries: %2.").arg(tally.flags()).arg(tally.unknown));
}

void Outline::showRow(const Row &row, const QString &name, QTreeWidgetItem *entry)
{
    if (const bool hidden = !row.applies && &row != m_walkthrough.row(); hidden != entry->isHidden())
        entry->setHidden(hidden);
    // An item has no counts, so its name takes their room too.
    if (!entry->isFirstColumnSpanned())
        entry->setFirstColumnSpanned(true);
    QString mark = u"○"_s;
    std::optional<Tone> tone;
    if (row.meaning() == Meaning::Unknown) {
        std::tie(mark, tone) = std::pair(querySymbol(), Tone::Query);
    } else if (const std::optional<Severity> severity = row.severity()) {
        std::tie(mark, tone) = std::pair(symbol(*severity), toneOf(*severity));
    } else if (row.chosen) {
        const bool met = row.meaning() == Meaning::Met;
        std::tie(mark, tone) = std::pair(met ? strengthSymbol() : u"■"_s, met ? Tone::Good : Tone::Muted);
    }
    setCell(entry, NameColumn, mark + (row.own.comeBack ? u" ↺ "_s : u"  "_s) + name, tone);
    entry->setData(NameColumn, Qt::AccessibleTextRole,
                   tr("%1: %2").arg(name, row.chosen ? row.chosen->label : tr("unanswered")));
}

void Outline::followPlace()
{
    const QList<Sheet> &sheets = m_walkthrough.sheets();
    QTreeWidgetItem *current = m_tree->topLevelItem(0);
    if (const Sheet *sheet = m_walkthrough.sheet()) {
        current = m_tree->topLevelItem(static_cast<int>(sheet - sheets.constData()) + 1);
        if (const Row *row = m_walkthrough.row())
            current = entryOf(sheet->checklist(), *row->item, current);
    }
    for (int top = 1; top < m_tree->topLevelItemCount(); ++top) {
        for (int section = 0; section < m_tree->topLevelItem(top)->childCount(); ++section) {
            QTreeWidgetItem *entry = m_tree->topLevelItem(top)->child(section);
            if (const bool open = entry == current->parent(); open != entry->isExpanded())
                entry->setExpanded(open);
        }
    }
    if (current != m_tree->currentItem())
        m_tree->setCurrentItem(current);
}

void Outline::go(const QModelIndex &index)
{
    QList<int> path;
    for (QModelIndex level = index; level.isValid(); level = level.parent())
        path.prepend(level.row());
    if (path.value(0) == 0) {
        m_walkthrough.goTo(ChecklistId());
        emit followed();
        return;
    }
    const Sheet &sheet = m_walkthrough.sheets().at(path.first() - 1);
    QList<const Row *> rows;
    for (const Row &row : sheet.rows()) {
        if (row.item->section == path.value(1, -1))
            rows << &row;
    }
    // A section leads to its first question that applies.
    if (path.size() == 2)
        rows.removeIf([](const Row *row) { return !row->applies; });
    const Row *target = rows.value(path.value(2));
    m_walkthrough.goTo(sheet.checklist().id, target ? target->item->id : ItemId());
    emit followed();
}

} // namespace caveat
