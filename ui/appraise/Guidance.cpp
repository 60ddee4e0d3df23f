#include "ui/appraise/Guidance.h"

#include "core/base/Literals.h"
#include "core/checklist/Glossary.h"
#include "ui/common/Parts.h"

#include <QPushButton>

namespace caveat {

LinkedText::LinkedText(TextStyle style) : Label({}, style)
{
    connect(this, &QLabel::linkActivated, this, [this](const QString &term) { emit termRequested({term}); });
}

void LinkedText::setPlain(const QString &plain)
{
    const QList<TermUse> uses = Glossary::builtIn().usesIn(plain);
    // Without links it is quicker to lay out, and no stop for the Tab key.
    clear();
    setTextFormat(uses.isEmpty() ? Qt::PlainText : Qt::RichText);
    setTextInteractionFlags(uses.isEmpty() ? Qt::NoTextInteraction
                                           : Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    setFocusPolicy(uses.isEmpty() ? Qt::NoFocus : Qt::TabFocus);
    if (uses.isEmpty())
        return setTextOrHide(plain);

    QString html;
    qsizetype done = 0;
    for (const TermUse &use : uses) {
        html += plain.mid(done, use.start - done).toHtmlEscaped();
        html += linkTo(use.term->id.text, plain.mid(use.start, use.length).toHtmlEscaped());
        done = use.start + use.length;
    }
    html += plain.mid(done).toHtmlEscaped();
    setTextOrHide(html.replace(u'\n', "<br>"_L1));
}

Guidance::Guidance() : m_toolButton(button({}, "openTool")), m_addition(new Label({}, TextStyle::Small, Tone::Muted))
{
    QVBoxLayout *layout = column(this, 2);
    layout->addWidget(m_toolButton, 0, Qt::AlignLeft);
    for (const auto &[field, heading] : {std::pair(&Item::why, tr("Why it matters")),
                                         {&Item::good, tr("A good answer")},
                                         {&Item::where, tr("Where to look")},
                                         {&Item::ask, tr("What to ask of the authors")}}) {
        const Part part{field, caption(heading), new LinkedText};
        part.heading->setContentsMargins(0, 6, 0, 0);
        connect(part.text, &LinkedText::termRequested, this, &Guidance::termRequested);
        layout->addWidget(part.heading);
        layout->addWidget(part.text);
        m_parts << part;
    }
    m_addition->setContentsMargins(0, 8, 0, 0);
    layout->addWidget(m_addition);
    connect(m_toolButton, &QPushButton::clicked, this, [this] { emit toolRequested(*m_tool); });
}

void Guidance::showItem(const Checklist &checklist, const Item &item)
{
    for (const Part &part : std::as_const(m_parts)) {
        part.heading->setVisible(!(item.*part.field).isEmpty());
        part.text->setPlain(item.*part.field);
    }
    m_addition->setTextOrHide(item.addition ? tr("This question is our addition to %1.").arg(checklist.name)
                                            : QString());
    m_tool = item.tool;
    m_toolButton->setVisible(m_tool.has_value());
    if (m_tool) {
        const std::array invitations{tr("Check that the scores fit…"), tr("Work out the 2×2 table…"),
                                     tr("Check the sample size…"), tr("Audit the data split…"),
                                     tr("Analyse a file of predictions…")};
        m_toolButton->setText(invitations.at(static_cast<size_t>(*m_tool)));
    }
}

} // namespace caveat
