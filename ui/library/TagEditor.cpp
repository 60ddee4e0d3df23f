#include "ui/library/TagEditor.h"

#include "core/base/Literals.h"
#include "core/workspace/Tagging.h"
#include "ui/common/Widgets.h"

#include <QLineEdit>
#include <QListWidget>
#include <QVBoxLayout>

namespace caveat {

TagEditor::TagEditor(Workspace &workspace) : m_workspace(workspace), m_tags(new QListWidget), m_new(new QLineEdit)
{
    m_tags->setObjectName("tags"_L1);
    m_tags->setAccessibleName(tr("Tags"));
    m_tags->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_tags->setSelectionMode(QAbstractItemView::NoSelection);
    m_new->setObjectName("newTag"_L1);
    m_new->setAccessibleName(tr("New tag"));
    m_new->setPlaceholderText(tr("Type a tag and press Enter"));
    m_new->setMaxLength(60);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 0, 6);
    layout->setSpacing(3);
    layout->addWidget(new Label(tr("Tags"), TextStyle::Small, Tone::Muted));
    layout->addWidget(m_tags);
    layout->addWidget(m_new);

    connect(m_new, &QLineEdit::returnPressed, this, [this] {
        addTag(m_workspace, m_papers, m_new->text());
        m_new->clear();
    });
    // Queued, since the edit may take the item out of the list.
    connect(m_tags, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
        const auto apply = [this, papers = m_papers, name = item->text(),
                            isTicked = item->checkState() == Qt::Checked] {
            if (isTicked)
                addTag(m_workspace, papers, name);
            else
                removeTag(m_workspace, papers, {name});
        };
        QMetaObject::invokeMethod(this, apply, Qt::QueuedConnection);
    });
    connect(&workspace, &Workspace::changed, this, [this](const QList<Change> &changes) {
        const auto bearsOnTags = [](const Change &change) {
            return std::holds_alternative<Tag>(change.record) || std::holds_alternative<Shelf>(change.record);
        };
        if (std::ranges::any_of(changes, bearsOnTags))
            refresh();
    });
    connect(&workspace, &Workspace::reloaded, this, &TagEditor::refresh);
    refresh();
}

void TagEditor::setPapers(const QList<PaperId> &papers)
{
    if (std::exchange(m_papers, papers) != papers)
        refresh();
}

void TagEditor::refresh()
{
    setEnabled(!m_papers.isEmpty());
    const QList<TagName> tags = tagsInUse(m_workspace);
    const QSignalBlocker quiet(m_tags);
    while (m_tags->count() > tags.size())
        delete m_tags->takeItem(m_tags->count() - 1);
    for (int i = 0; i < tags.size(); ++i) {
        QListWidgetItem *item = i < m_tags->count() ? m_tags->item(i) : new QListWidgetItem(m_tags);
        const auto tagged = std::ranges::count_if(std::as_const(m_papers), [&](const PaperId &paper) {
            return m_workspace.listed(paper).tags.find(tags.at(i)) != nullptr;
        });
        item->setText(tags.at(i).text);
        item->setCheckState(tagged == 0                 ? Qt::Unchecked
                            : tagged == m_papers.size() ? Qt::Checked
                                                        : Qt::PartiallyChecked);
    }
    m_tags->setVisible(!tags.isEmpty());
    m_tags->setFixedHeight(std::max(m_tags->sizeHintForRow(0), 0) * std::min(m_tags->count(), 5)
                           + 2 * m_tags->frameWidth());
}

} // namespace caveat
