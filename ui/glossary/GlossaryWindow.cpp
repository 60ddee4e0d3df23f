#include "ui/glossary/GlossaryWindow.h"

#include "core/base/Literals.h"
#include "core/checklist/Glossary.h"
#include "ui/glossary/TermCard.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollArea>
#include <QShortcut>

namespace caveat {

GlossaryWindow::GlossaryWindow(QWidget *parent)
    : QDialog(parent),
      m_list(new QListWidget),
      m_term(new TermCard(TermCard::Closable::No)),
      m_nothing(new Label(tr("No entry has those words."), TextStyle::Body, Tone::Muted))
{
    setObjectName("glossary"_L1);
    setWindowTitle(tr("Glossary"));
    auto *query = new QLineEdit;
    query->setObjectName("glossarySearch"_L1);
    query->setAccessibleName(tr("Search the glossary"));
    query->setPlaceholderText(tr("A word from machine learning or from clinical statistics"));
    query->setClearButtonEnabled(true);
    m_list->setObjectName("glossaryTerms"_L1);
    m_list->setAccessibleName(tr("Terms"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *entry = new QWidget;
    auto *entryLayout = new QVBoxLayout(entry);
    entryLayout->setContentsMargins({});
    entryLayout->addWidget(m_term);
    entryLayout->addWidget(m_nothing);
    entryLayout->addStretch();

    auto *layout = new QGridLayout(this);
    layout->addWidget(query, 0, 0, 1, 2);
    layout->addWidget(m_list, 1, 0);
    layout->addWidget(scrolling(entry), 1, 1);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 3);
    resize(fontMetrics().height() * QSize(44, 26));

    connect(query, &QLineEdit::textChanged, this, &GlossaryWindow::search);
    connect(m_list, &QListWidget::currentRowChanged, this,
            [this](int row) { m_term->showTerm(row < 0 ? TermId() : m_found.at(row)->id); });
    new QShortcut(Qt::Key_Down, query, m_list, [this] { m_list->setFocus(); }, Qt::WidgetShortcut);
    search({});
}

void GlossaryWindow::search(const QString &query)
{
    m_list->clear();
    m_found = Glossary::builtIn().search(query);
    for (const Term *term : std::as_const(m_found))
        m_list->addItem(term->name);
    m_list->setCurrentRow(0);
    m_nothing->setVisible(m_found.isEmpty());
}

} // namespace caveat
