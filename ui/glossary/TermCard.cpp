#include "ui/glossary/TermCard.h"

#include "core/base/Literals.h"
#include "core/checklist/Glossary.h"

#include <QToolButton>
#include <QVBoxLayout>

namespace caveat {

TermCard::TermCard(Closable closable)
    : m_name(new Label({}, TextStyle::Strong)),
      m_otherNames(new Label({}, TextStyle::Small, Tone::Muted)),
      m_definition(new Label),
      m_formula(new Label({}, TextStyle::Body, Tone::Muted)),
      m_seeAlso(new Label({}, TextStyle::Small))
{
    setObjectName("term"_L1);
    auto *header = new QHBoxLayout;
    header->addWidget(m_name, 1);
    if (closable == Closable::Yes) {
        auto *close = new QToolButton;
        close->setText(tr("Close (Esc)"));
        connect(close, &QToolButton::clicked, this, &QWidget::hide);
        header->addWidget(close);
    }
    m_seeAlso->setTextFormat(Qt::RichText);
    m_seeAlso->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    // Queued, since it replaces the text of the label that is handling the click.
    connect(
        m_seeAlso, &QLabel::linkActivated, this, [this](const QString &id) { showTerm({id}); }, Qt::QueuedConnection);

    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(4);
    layout->addLayout(header);
    for (Label *part : {m_otherNames, m_definition, m_formula, m_seeAlso})
        layout->addWidget(part);
    hide();
}

void TermCard::showTerm(const TermId &id)
{
    const Glossary &glossary = Glossary::builtIn();
    const Term *term = glossary.term(id);
    setVisible(term != nullptr);
    if (!term)
        return;

    QStringList names;
    if (!term->clinicalName.isEmpty())
        names << tr("In clinical statistics: %1").arg(term->clinicalName);
    if (!term->machineLearningName.isEmpty())
        names << tr("In machine learning: %1").arg(term->machineLearningName);
    QStringList links;
    for (const TermId &other : term->seeAlso) {
        links << linkTo(other.text, glossary.term(other)->name.toHtmlEscaped());
    }
    m_name->setText(term->name);
    m_otherNames->setTextOrHide(names.join(u'\n'));
    m_definition->setText(term->definition);
    m_formula->setTextOrHide(term->formula);
    m_seeAlso->setTextOrHide(links.isEmpty() ? QString() : tr("See also: %1").arg(links.join(", "_L1)));
}

} // namespace caveat
