#include "ui/library/FilterBar.h"

#include "core/base/Literals.h"
#include "core/workspace/Tagging.h"
#include "ui/common/Widgets.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>

namespace caveat {
namespace {

/// Replaces the entries from `first` on. The one that is chosen stays even if nothing has it any more.
void offerAfter(QComboBox &box, int first, QStringList entries)
{
    const QString chosen = box.currentIndex() >= first ? box.currentText() : QString();
    if (!chosen.isEmpty() && !entries.contains(chosen))
        entries << chosen;
    QStringList offered;
    for (int i = first; i < box.count(); ++i)
        offered << box.itemText(i);
    if (offered == entries || box.view()->isVisible())
        return;
    const QSignalBlocker quiet(box);
    box.model()->removeRows(first, box.count() - first);
    box.addItems(entries);
    if (!chosen.isEmpty())
        box.setCurrentIndex(first + static_cast<int>(entries.indexOf(chosen)));
    box.view()->setMinimumWidth(std::min(box.view()->sizeHintForColumn(0) + 40, 600));
}

constexpr int firstPointEntry = static_cast<int>(FlagFilter::OnPoint) + 1;

} // namespace

FilterBar::FilterBar(Workspace &workspace, LibraryIndex &library)
    : m_workspace(workspace),
      m_library(library),
      m_search(new QLineEdit),
      m_tag(makeChoice("tagFilter", tr("Tag"), {tr("Any tag")})),
      m_flags(makeChoice("flagFilter", tr("Flags"),
                         {tr("Flagged or not"), tr("A critical flag"), tr("A critical or major flag"),
                          tr("At least one flag"), tr("A query"), tr("Finished, with no flag or query")})),
      m_progress(
          makeChoice("progressFilter", tr("Progress"),
                     {tr("Any progress"), tr("Not started"), tr("Under way"), tr("Finished"), tr("No document yet")})),
      m_clear(button(tr("Show all"), "clearFilters"))
{
    m_flags->insertSeparator(m_flags->count());
    m_search->setObjectName("librarySearch"_L1);
    m_search->setAccessibleName(tr("Search the library"));
    m_search->setPlaceholderText(tr("Search citations, abstracts, full texts and your notes"));
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        // Not before it is needed, since looking up its icon slows the launch.
        m_search->setClearButtonEnabled(true);
        m_library.includeDocuments();
        announce();
    });
    new QShortcut(QKeySequence::Find, this, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    new QShortcut(Qt::Key_Escape, m_search, m_search, &QLineEdit::clear, Qt::WidgetShortcut);
    connect(m_clear, &QPushButton::clicked, this, &FilterBar::clear);
    m_clear->setEnabled(false);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_search, 1);
    for (QWidget *control : std::initializer_list<QWidget *>{m_tag, m_flags, m_progress, m_clear})
        layout->addWidget(control);
}

QComboBox *FilterBar::makeChoice(const char *name, const QString &accessibleName, const QStringList &fixedEntries)
{
    auto *box = new QComboBox;
    box->setObjectName(QLatin1StringView(name));
    box->setAccessibleName(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(12);
    box->addItems(fixedEntries);
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 40);
    connect(box, &QComboBox::currentIndexChanged, this, &FilterBar::announce);
    return box;
}

PaperFilter FilterBar::filter() const
{
    const bool isOnPoint = m_flags->currentIndex() >= firstPointEntry;
    return {.words = m_search->text().trimmed(),
            .tag = {m_tag->currentIndex() > 0 ? m_tag->currentText() : QString()},
            .flags = isOnPoint ? FlagFilter::OnPoint : static_cast<FlagFilter>(m_flags->currentIndex()),
            .point = isOnPoint ? m_flags->currentText() : QString(),
            .progress = static_cast<ProgressFilter>(m_progress->currentIndex())};
}

void FilterBar::clear()
{
    m_search->clear();
    for (QComboBox *box : {m_tag, m_flags, m_progress})
        box->setCurrentIndex(0);
}

void FilterBar::refreshChoices()
{
    QStringList tags;
    for (const TagName &tag : tagsInUse(m_workspace))
        tags << tag.text;
    offerAfter(*m_tag, 1, tags);
    offerAfter(*m_flags, firstPointEntry, m_library.flaggedPoints());
}

void FilterBar::announce()
{
    m_clear->setEnabled(filter() != PaperFilter());
    emit changed();
}

} // namespace caveat
