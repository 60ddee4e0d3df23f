#include "ui/revision/RevisionScreen.h"

#include "core/base/Futures.h"
#include "core/base/Literals.h"
#include "core/report/RefereeDraft.h"
#include "ui/common/Parts.h"
#include "ui/common/TypingSaver.h"
#include "ui/revision/Assessment.h"
#include "ui/revision/ChangeCards.h"

#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace caveat {
namespace {

enum EntryRole { StateRole = Qt::UserRole, ToneRole };

/// A name, over a line that gives its state.
class EntryDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {0, option.fontMetrics.height() * 2 + 16};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QPalette &palette = option.palette;
        if (option.state & QStyle::State_Selected) {
            painter->fillRect(option.rect, toneBackground(Tone::Accent, palette));
            painter->fillRect(QRect(option.rect.topLeft(), QSize(4, option.rect.height())),
                              toneColor(Tone::Accent, palette));
        }
        const QRect inner = option.rect.adjusted(14, 7, -8, -7);
        const auto draw = [&](int role, const QColor &color, Qt::Alignment alignment) {
            painter->setPen(color);
            painter->drawText(
                inner, int(alignment),
                option.fontMetrics.elidedText(index.data(role).toString(), Qt::ElideRight, inner.width()));
        };
        draw(Qt::DisplayRole, palette.color(QPalette::Text), Qt::AlignTop);
        draw(StateRole, toneColor(Tone(index.data(ToneRole).toInt()), palette), Qt::AlignBottom);
    }
};

void fillEntry(QListWidgetItem *entry, const QString &name, const QString &state, Tone tone)
{
    entry->setText(name);
    entry->setToolTip(plainToolTip(name));
    entry->setData(StateRole, state);
    entry->setData(Qt::AccessibleDescriptionRole, state);
    entry->setData(ToneRole, int(tone));
}

QString fateTally(const QList<TracedQuote> &quotes)
{
    QStringList counts;
    for (const QuoteFate fate : {QuoteFate::Changed, QuoteFate::Gone, QuoteFate::CannotTell, QuoteFate::Unchanged}) {
        if (const auto count = std::ranges::count(quotes, fate, &TracedQuote::fate))
            counts << RevisionScreen::tr("%1: %2").arg(label(fate), QString::number(count));
    }
    return counts.isEmpty() ? RevisionScreen::tr("Nothing was quoted") : counts.join(u" · "_s);
}

} // namespace

RevisionScreen::RevisionScreen(Workspace &workspace)
    : m_workspace(workspace),
      m_heading(new Label({}, TextStyle::Heading)),
      m_tally(new Label({}, TextStyle::Body, Tone::Muted)),
      m_list(new QListWidget),
      m_assessment(new Assessment)
{
    setObjectName("revisionScreen"_L1);
    m_tally->setObjectName("followUpTally"_L1);
    m_list->setObjectName("earlierPoints"_L1);
    m_list->setAccessibleName(tr("Points of the last report"));
    m_list->setItemDelegate(new EntryDelegate(m_list));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFixedWidth(fontMetrics().height() * 24);
    setFocusProxy(m_list);
    auto *detail = new QWidget;
    detail->setObjectName("revisionDetail"_L1);
    m_detail = column(detail, 8);
    m_scroll = scrolling(detail);
    QPushButton *report = button(tr("Write the report…"), "revisionReport");

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(16, 10, 16, 12);
    grid->setHorizontalSpacing(20);
    grid->setVerticalSpacing(2);
    grid->addWidget(m_heading, 0, 0, 1, 2);
    grid->addWidget(m_tally, 1, 0, 1, 2);
    grid->addWidget(report, 0, 2, 2, 1);
    grid->setRowMinimumHeight(2, 8);
    grid->addWidget(m_list, 3, 0, 3, 1);
    grid->addWidget(m_scroll, 3, 1, 1, 2);
    grid->setRowMinimumHeight(4, 6);
    grid->addWidget(m_assessment, 5, 1, 1, 2);
    grid->setRowStretch(3, 1);
    grid->setColumnStretch(1, 1);

    connect(report, &QPushButton::clicked, this, &RevisionScreen::reportRequested);
    connect(m_list, &QListWidget::currentRowChanged, this, [this] {
        TypingSaver::commitAll(this);
        showList();
        showDetail();
    });
    connect(m_assessment, &Assessment::chosen, this,
            [this](const FollowUp &followUp) { m_workspace.edit(tr("assessment"), m_paper, followUp); });
    connect(m_assessment, &Assessment::typed, this,
            [this](const FollowUp &followUp) { m_workspace.edit(tr("typing"), m_paper, followUp, u"note"_s); });
    connect(m_assessment, &Assessment::nextWanted, this, [this] {
        m_list->setFocus();
        if (m_list->currentRow() + 1 < m_list->count())
            m_list->setCurrentRow(m_list->currentRow() + 1);
        else
            emit reportRequested();
    });
    connect(&workspace, &Workspace::changed, this, &RevisionScreen::follow);
    connect(&workspace, &Workspace::reloaded, this, &RevisionScreen::follow);
}

RevisionScreen::~RevisionScreen()
{
    // The note would store its text as it is hidden, after this object's members have gone.
    disconnect(&m_workspace, nullptr, this, nullptr);
    TypingSaver::commitAll(this);
}

void RevisionScreen::setPaper(const PaperId &paper)
{
    TypingSaver::commitAll(this);
    m_paper = paper;
    refresh();
}

void RevisionScreen::setSuggestionsEnabled(bool enabled)
{
    m_search = enabled ? TopicSearch::On : TopicSearch::Off;
    follow();
}

void RevisionScreen::showPoint(const FollowUp::Id &id)
{
    const auto found = std::ranges::find(m_points, id, [](const EarlierPoint &point) { return point.followUp.id; });
    if (found != m_points.end())
        m_list->setCurrentRow(int(found - m_points.begin()) + 1);
}

void RevisionScreen::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

void RevisionScreen::follow()
{
    if (isVisible())
        refresh();
}

void RevisionScreen::refresh()
{
    const Findings findings = findingsOf(m_workspace, m_paper, m_workspace.user().id);
    const int round = findings.review.round;
    const QList<EarlierPoint> before = std::exchange(m_points, earlierPoints(findings));
    m_heading->setText(tr("Round %1: what the authors have done about the last report").arg(round));
    m_tally->setText(m_points.isEmpty() ? tr("Your report on the round before made no points.")
                                        : followUpTally(m_points));

    const Question question{m_paper, round, findings.paper.documents(round), earlierQuotes(findings), m_search};
    const bool isNew = question != m_question;
    if (question.paper != m_question.paper || round != m_question.round) {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
    }
    if (isNew)
        compare(question);
    showList();
    if (isNew || !std::ranges::equal(before, m_points, {}, &EarlierPoint::text, &EarlierPoint::text))
        showDetail();
}

void RevisionScreen::compare(const Question &question)
{
    m_question = question;
    m_comparison.reset();
    if (question.round < 2)
        return;
    whenDone(compareRounds(m_workspace, m_paper, question.quotes, question.search), this,
             [this, question](const RoundComparison &comparison) {
                 if (question != m_question)
                     return;
                 m_comparison = comparison;
                 showList();
                 showDetail();
                 noteSuggestionsShown();
             });
}

/// Reports say whether the reviewer was pointed to passages.
void RevisionScreen::noteSuggestionsShown()
{
    Reading reading = m_workspace.paper(m_paper).readings.valueOr(m_workspace.review(m_paper));
    if (!m_comparison->topics.isEmpty() && !m_workspace.showsEarlierRound(m_paper)
        && !std::exchange(reading.suggestionsShown, true))
        m_workspace.record({.changes = {{m_paper, reading}}}, m_workspace.user());
}

const EarlierPoint *RevisionScreen::currentPoint() const
{
    const int row = m_list->currentRow();
    return row > 0 && row <= m_points.size() ? &m_points.at(row - 1) : nullptr;
}

void RevisionScreen::showList()
{
    const QSignalBlocker quiet(m_list);
    while (m_list->count() > m_points.size() + 1)
        delete m_list->takeItem(m_list->count() - 1);
    while (m_list->count() < m_points.size() + 1)
        m_list->addItem(QString());
    if (m_list->currentRow() < 0)
        m_list->setCurrentRow(0);
    fillEntry(m_list->item(0), tr("What has changed"),
              m_comparison ? fateTally(m_comparison->quotes) : tr("Comparing…"), Tone::Muted);
    for (int i = 0; i < m_points.size(); ++i) {
        const EarlierPoint &point = m_points.at(i);
        const std::optional<Resolution> resolution = point.followUp.resolution;
        fillEntry(m_list->item(i + 1), tr("%1. %2").arg(pointName(point), point.text.heading),
                  symbolOf(resolution) + u' ' + label(resolution),
                  resolution ? std::array{Tone::Good, Tone::Major, Tone::Critical}.at(size_t(*resolution))
                             : Tone::Muted);
    }
    m_assessment->setVisible(currentPoint() != nullptr);
    if (const EarlierPoint *point = currentPoint())
        m_assessment->showFollowUp(point->followUp, point == &m_points.constLast());
}

void RevisionScreen::showDetail()
{
    clearLayout(m_detail);
    if (const EarlierPoint *point = currentPoint())
        addPoint(*point);
    else
        addOverview();
    m_detail->addStretch();
    m_scroll->verticalScrollBar()->setValue(0);
}

void RevisionScreen::addOverview()
{
    m_detail->addWidget(new Label(tr("What has changed"), TextStyle::Heading));
    m_detail->addWidget(
        new Label(tr("Each passage that you quoted has been looked for in the revision by its words, which "
                     "can be wrong. Changes elsewhere in the manuscript are not shown."),
                  TextStyle::Body, Tone::Muted));
    const RoundComparison comparison = m_comparison.value_or(RoundComparison());
    if (!comparison.unsearched.isEmpty())
        m_detail->addWidget(new Label(tr("No text to search in %1.").arg(comparison.unsearched.join(", "_L1)),
                                      TextStyle::Strong, Tone::Query));
    if (comparison.lacksSupplements)
        m_detail->addWidget(
            new Label(tr("This round has no supplement yet. Attach the revised ones from the File menu."),
                      TextStyle::Strong, Tone::Query));
    addChanges(comparison.topics, comparison.quotes, tr("You quoted nothing in the round before."));
}

void RevisionScreen::addPoint(const EarlierPoint &point)
{
    auto *sent = new Card(Tone::Muted);
    QVBoxLayout *words = column(sent, 4);
    words->setContentsMargins(16, 10, 12, 12);
    words->addWidget(new Label(tr("%1 · %2").arg(pointName(point), label(point.group)), TextStyle::Small, Tone::Muted));
    words->addWidget(new Label(point.text.heading, TextStyle::Heading));
    for (const QString &text : {point.text.observation, point.text.request}) {
        if (!text.isEmpty())
            words->addWidget(new Label(text));
    }
    m_detail->addWidget(sent);
    m_detail->addSpacing(4);
    m_detail->addWidget(caption(tr("In the revision")));

    RoundComparison own = m_comparison.value_or(RoundComparison());
    own.topics.removeIf([&](const NewTopic &found) { return !point.topics.contains(found.topic); });
    own.quotes.removeIf([&](const TracedQuote &traced) { return !hasQuote(point.text.quotes, traced.quote); });
    addChanges(own.topics, own.quotes, tr("This point quoted no passage. Read the revision in Appraise to judge it."));
}

void RevisionScreen::addChanges(const QList<NewTopic> &topics, const QList<TracedQuote> &quotes, const QString &ifNone)
{
    if (topics.isEmpty() && quotes.isEmpty())
        m_detail->addWidget(new Label(m_comparison ? ifNone : tr("Comparing…"), TextStyle::Body, Tone::Muted));
    const Paper &paper = m_workspace.paper(m_paper);
    const ShowQuote show = [this](const Quote &quote) { emit quoteRequested(quote); };
    const auto addQuotes = [&](QuoteFate fate) {
        for (const TracedQuote &traced : quotes) {
            if (traced.fate == fate)
                m_detail->addWidget(tracedQuoteCard(traced, paper, show));
        }
    };
    addQuotes(QuoteFate::Changed);
    addQuotes(QuoteFate::Gone);
    for (const NewTopic &found : topics)
        m_detail->addWidget(newTopicCard(found, paper, show));
    addQuotes(QuoteFate::CannotTell);
    addQuotes(QuoteFate::Unchanged);
}

} // namespace caveat
