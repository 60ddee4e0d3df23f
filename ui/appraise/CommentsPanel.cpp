#include "ui/appraise/CommentsPanel.h"

#include "core/appraisal/Comments.h"
#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "ui/appraise/QuoteCard.h"
#include "ui/common/Banner.h"
#include "ui/common/Parts.h"
#include "ui/common/Tones.h"
#include "ui/common/TypingSaver.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>
#include <QWheelEvent>

namespace caveat {

/// Scrolling through the list must not make points of comments.
class WheelProofComboBox : public QComboBox
{
protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

class CommentCard : public QuoteCard
{
public:
    using QuoteCard::QuoteCard;

    static constexpr std::array<std::optional<Severity>, 4> standings{std::nullopt, Severity::Minor, Severity::Major,
                                                                      Severity::Critical};

    void showComment(const Remark &comment)
    {
        const bool isPoint = comment.kind == RemarkKind::Flag;
        setTone(isPoint ? std::optional(toneOf(comment.severity)) : std::nullopt);
        standing->setCurrentIndex(isPoint ? int(comment.severity) + 1 : 0);
        saver->show(comment.detail);
    }

    QPlainTextEdit *field = new QPlainTextEdit;
    QComboBox *standing = new WheelProofComboBox;
    TypingSaver *saver = nullptr;
};

CommentsPanel::CommentsPanel(Walkthrough &walkthrough)
    : m_walkthrough(walkthrough),
      m_markArea(button(tr("Mark a figure"), "markArea")),
      m_hint(new Label({}, TextStyle::Small, Tone::Muted)),
      m_banner(new Banner("commentBanner"))
{
    setObjectName("commentsPanel"_L1);
    m_markArea->setCheckable(true);
    QPushButton *close = button(tr("Done"), "closeComments");
    auto *heading = new QHBoxLayout;
    heading->addWidget(new Label(tr("Comments"), TextStyle::Heading), 1);
    heading->addWidget(m_markArea);
    heading->addWidget(close);

    auto *cards = new QWidget;
    m_list = column(cards, 8);
    m_list->addStretch(1);
    m_scroll = scrolling(cards);
    setFocusProxy(m_scroll);

    QVBoxLayout *layout = column(this, 8);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->addLayout(heading);
    layout->addWidget(m_hint);
    layout->addWidget(m_banner);
    layout->addWidget(m_scroll, 1);
    showMarkingArea(false);

    connect(close, &QPushButton::clicked, this, &CommentsPanel::closed);
    new QShortcut(Qt::Key_Escape, this, this, &CommentsPanel::closed, Qt::WidgetWithChildrenShortcut);
    connect(m_markArea, &QPushButton::clicked, this, &CommentsPanel::areaWanted);
    connect(&walkthrough, &Walkthrough::aboutToMove, this, [this] { TypingSaver::commitAll(this); });
    connect(&walkthrough, &Walkthrough::changed, this, &CommentsPanel::refresh);
}

QList<Remark> CommentsPanel::comments() const
{
    const Paper &paper = m_walkthrough.paper();
    return commentsOf(paper, m_walkthrough.workspace().review(paper.id));
}

void CommentsPanel::showMarkingArea(bool marking)
{
    m_markArea->setChecked(marking);
    m_hint->setTone(marking ? Tone::Accent : Tone::Muted);
    m_hint->setText(marking ? tr("Drag a rectangle round the figure or table. Esc cancels.")
                            : tr("Select words in the paper and choose Comment, or mark a figure in a PDF. Comments go "
                                 "into the annotated PDF; those that you make points go into the report too."));
}

void CommentsPanel::add(const Quote &quote)
{
    Workspace &workspace = m_walkthrough.workspace();
    const Paper &paper = m_walkthrough.paper();
    const Remark comment = newComment(paper, workspace.review(paper.id), quote);
    workspace.edit(tr("comment"), paper.id, comment);
    if (const auto card = m_cards.find(comment.id); card != m_cards.end()) {
        CommentCard *made = card->second;
        made->show();
        made->field->setFocus();
        // It has no place until the list has been laid out.
        QTimer::singleShot(0, made, [this, made] { m_scroll->ensureWidgetVisible(made); });
    }
}

void CommentsPanel::refresh()
{
    const Paper &paper = m_walkthrough.paper();
    m_banner->hide();
    m_paper = paper.id;
    const QList<Attachment> documents = paper.documents(m_walkthrough.workspace().review(m_paper).round);
    m_markArea->setEnabled(std::ranges::count(documents, DocumentFormat::Pdf, &Attachment::format) > 0);

    // Cards are kept, so that typing is never interrupted.
    std::map<RemarkId, CommentCard *> leftOver = std::exchange(m_cards, {});
    for (const Remark &comment : comments()) {
        const auto kept = leftOver.extract(comment.id);
        CommentCard *card = kept ? kept.mapped() : makeCard(comment);
        if (const int place = int(m_cards.size()); m_list->indexOf(card) != place) {
            m_list->removeWidget(card);
            m_list->insertWidget(place, card);
        }
        m_cards.emplace(comment.id, card);
        card->showComment(comment);
    }
    for (const auto &[id, card] : leftOver) {
        m_list->removeWidget(card);
        card->hide();
        card->deleteLater();
    }
}

CommentCard *CommentsPanel::makeCard(const Remark &comment)
{
    const RemarkId id = comment.id;
    auto *card = new CommentCard(comment.quotes.first(), placeOf(comment.quotes.first(), m_walkthrough.paper()));
    card->setObjectName("comment"_L1);
    card->field->setObjectName("commentText"_L1);
    card->field->setAccessibleName(tr("Comment"));
    card->field->setPlaceholderText(tr("Your comment, for the authors"));
    card->field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    card->field->setFixedHeight(fontMetrics().height() * 4);
    card->saver = new TypingSaver(card->field, [this, id](const QString &typed) {
        alter(id, [&](Remark &remark) { remark.detail = typed; }, u"comment"_s);
    });
    card->standing->setObjectName("commentStanding"_L1);
    card->standing->setAccessibleName(tr("Whether it is a point of the report"));
    card->standing->setFocusPolicy(Qt::StrongFocus);
    card->standing->addItems({tr("Comment only"), tr("Minor point"), tr("Major point"), tr("Critical point")});
    card->addButton(card->standing);
    card->addButton(smallButton(tr("Remove"), "removeComment", this, [this, id] { remove(id); }));
    card->layout()->addWidget(card->field);
    connect(card, &QuoteCard::requested, this, &CommentsPanel::quoteRequested);
    connect(card->standing, &QComboBox::activated, this, [this, id](int index) {
        alter(id, [&](Remark &remark) {
            remark = withSeverity(remark, CommentCard::standings.at(size_t(index)), m_walkthrough.paper());
        });
    });
    return card;
}

void CommentsPanel::alter(const RemarkId &id, const std::function<void(Remark &)> &change, const QString &typedField)
{
    Workspace &workspace = m_walkthrough.workspace();
    if (const Remark *stored = workspace.paper(m_paper).remarks.find(id)) {
        Remark remark = *stored;
        change(remark);
        workspace.edit(typedField.isEmpty() ? tr("change of severity") : tr("typing"), m_paper, remark, typedField);
    }
}

void CommentsPanel::remove(const RemarkId &id)
{
    TypingSaver::commitAll(this);
    Workspace &workspace = m_walkthrough.workspace();
    const Remark comment = workspace.paper(m_paper).remarks.valueOr(id);
    workspace.erase(tr("remove comment"), m_paper, comment);
    if (!m_cards.contains(id))
        m_banner->tell(Tone::Muted, tr("Comment removed."),
                       {{tr("Put it back"), "restoreComment",
                         [this, comment] { m_walkthrough.workspace().edit(tr("comment"), m_paper, comment); }}});
}

} // namespace caveat
