#include "ui/summary/PointCard.h"

#include "core/appraisal/Comments.h"
#include "core/appraisal/Wording.h"
#include "core/base/Tr.h"
#include "ui/common/Tones.h"
#include "ui/summary/InlineEditor.h"
#include "ui/summary/TextLink.h"

#include <QVBoxLayout>

namespace caveat {
namespace {

bool hasOwnSeverity(const Point &point, const Paper &paper)
{
    return std::ranges::any_of(
        point.grounds, [&](const Ground &ground) { return paper.answers.valueOr(ground.answer).severity.has_value(); });
}

class PointCard : public Card
{
public:
    PointCard(Point point, PointKind kind, CardContext context)
        : m_point(std::move(point)), m_kind(kind), m_context(std::move(context)), m_layout(new QVBoxLayout(this))
    {
        setObjectName(std::array{"flagCard", "queryCard", "strengthCard"}.at(static_cast<size_t>(kind)));
        setAccessibleName(mark() + u' ' + headline(m_point));
        setTone(tone());
        m_layout->setContentsMargins(16, 8, 12, 8);
        m_layout->setSpacing(3);
        addHeadline();
        addEvidence();
        for (const Ground &ground : std::as_const(m_point.grounds))
            m_layout->addWidget(
                questionLink(wrappingLabel(describe(ground), TextStyle::Small), ground.answer, m_context));
    }

private:
    Tone tone() const
    {
        return std::array{toneOf(m_point.severity), Tone::Query, Tone::Good}.at(static_cast<size_t>(m_kind));
    }

    QString mark() const
    {
        if (m_kind == PointKind::Strength)
            return strengthSymbol();
        return (m_kind == PointKind::Query ? querySymbol() : symbol(m_point.severity)) + u' ' + label(m_point.severity);
    }

    void addHeadline()
    {
        auto *markLabel = new Label(mark(), TextStyle::Strong, tone());
        markLabel->setWordWrap(false);
        Label *title = wrappingLabel(headline(m_point), TextStyle::Strong);
        title->setObjectName("pointHeadline");
        title->setAlignment(Qt::AlignLeft | Qt::AlignTop);
        auto *row = new QHBoxLayout;
        row->setSpacing(10);
        row->addWidget(markLabel, 0, Qt::AlignTop);
        row->addWidget(title, 1);
        m_layout->addLayout(row);
        if (!m_context.editable)
            return;

        const auto addAction = [row](const QString &text, const char *name) {
            TextLink *link = actionLink(text, name);
            row->addWidget(link, 0, Qt::AlignTop);
            return link;
        };
        SummaryActions *actions = m_context.actions;
        if (m_point.remark) {
            TextLink *edit = addAction(Tr::tr("Edit…"), "editRemark");
            connect(edit, &TextLink::clicked, this,
                    [this, actions, edit] { InlineEditor::forRemark(*m_point.remark, *actions)->openIn(this, edit); });
            connect(addAction(Tr::tr("Remove"), "removeRemark"), &TextLink::clicked, this,
                    [this, actions] { emit actions->removeRemark(*m_point.remark); });
        } else if (m_kind != PointKind::Strength) {
            TextLink *change = addAction(Tr::tr("Change severity…"), "changeSeverity");
            connect(change, &TextLink::clicked, this, [this, actions, change] {
                InlineEditor::forSeverity(m_point, hasOwnSeverity(m_point, m_context.findings->paper), *actions)
                    ->openIn(this, change);
            });
        }
    }

    void addText(const QString &text, TextStyle style = TextStyle::Body, std::optional<Tone> tone = {})
    {
        Label *label = wrappingLabel(text, style, tone);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_layout->addWidget(label);
    }

    void addQuote(const Quote &quote)
    {
        Label *label = wrappingLabel(quotedWithPlace(quote, m_context.findings->paper));
        QFont italic = label->font();
        italic.setItalic(true);
        label->setFont(italic);
        label->setIndent(12);
        auto *link = new TextLink(label, "showQuote");
        link->setToolTip(Tr::tr("Show this passage in the paper"));
        connect(link, &TextLink::clicked, this, [this, quote] { emit m_context.actions->showQuote(quote); });
        m_layout->addWidget(link);
    }

    void addEvidence()
    {
        const PointDetails details = detailsOf(m_point);
        for (const QString &note : details.notes)
            addText(note);
        for (const Quote &quote : m_point.quotes())
            addQuote(quote);
        if (!details.working.isEmpty())
            addText(details.working.join(u'\n'), TextStyle::Small);
        if (m_kind == PointKind::Query && !details.ask.isEmpty())
            addText(Tr::tr("Ask the authors: %1").arg(details.ask));
        if (m_kind != PointKind::Strength && !details.why.isEmpty())
            addText(Tr::tr("Why it matters: %1").arg(details.why), TextStyle::Small, Tone::Muted);
        for (const QString &change : details.severityChanges)
            addText(change, TextStyle::Small);
    }

    Point m_point;
    PointKind m_kind;
    CardContext m_context; ///< keeps alive the checklists that the point refers to
    QVBoxLayout *m_layout;
};

} // namespace

QString keyOf(const AnswerId &id)
{
    return QStringList{id.appraisal.checklist.text, id.item.text, id.result.toString()}.join(u'/');
}

ColumnPiece pointPiece(const Point &point, PointKind kind, const CardContext &context)
{
    const Paper &paper = context.findings->paper;
    const PointDetails details = detailsOf(point);
    QStringList key{QString::number(static_cast<int>(kind)), nameOf(point.severity), headline(point),
                    point.remark ? point.remark->id.toString() : QString::number(hasOwnSeverity(point, paper))};
    key << details.notes << details.severityChanges << details.working;
    for (const Quote &quote : point.quotes())
        key << quote.document.text << quote.before << quotedWithPlace(quote, paper);
    for (const Ground &ground : point.grounds)
        key << keyOf(ground.answer) << describe(ground);
    return {key, [=] { return new PointCard(point, kind, context); }};
}

QWidget *questionLink(Label *label, const AnswerId &id, const CardContext &context)
{
    if (!context.editable)
        return label;
    if (!label->testAttribute(Qt::WA_SetPalette))
        label->setTone(Tone::Accent);
    auto *link = new TextLink(label, "showQuestion");
    link->setToolTip(Tr::tr("Go to this question"));
    QObject::connect(link, &TextLink::clicked, link,
                     [actions = context.actions, id] { emit actions->showQuestion(id); });
    return link;
}

} // namespace caveat
