#include "ui/compare/Slides.h"

#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "ui/appraise/DocumentPane.h"
#include "ui/charts/ChartFigures.h"
#include "ui/common/Parts.h"
#include "ui/common/Tones.h"
#include "ui/common/TypingSaver.h"
#include "ui/compare/VoteBars.h"
#include "ui/reader/Reader.h"

#include <QLineEdit>
#include <QScrollArea>

namespace caveat {
namespace {

Label *slideText(const QWidget *screen, const QString &text, int size, bool bold = false, std::optional<Tone> tone = {})
{
    auto *label = new Label(text, TextStyle::Body, tone);
    label->setFont(slideFont(screen, size, bold));
    return label;
}

/// What does not fit on a slide is cut at a word.
QString clipped(const QString &text, qsizetype longest)
{
    const QString line = text.simplified();
    return line.size() <= longest ? line : line.left(line.lastIndexOf(u' ', longest)).left(longest) + u"…"_s;
}

QWidget *pointLine(const QWidget *screen, Tone tone, const QString &mark, const QString &text)
{
    auto *card = new Card(tone);
    auto *line = new QHBoxLayout(card);
    line->setContentsMargins(18, 8, 12, 8);
    Label *kind = slideText(screen, mark, 19, true, tone);
    kind->setWordWrap(false);
    kind->setMinimumWidth(std::max(kind->fontMetrics().height() * 11 / 2, kind->sizeHint().width()));
    line->addWidget(kind);
    line->addWidget(slideText(screen, text, 22), 1);
    return card;
}

QWidget *pointList(const QWidget *screen, const Summary &summary)
{
    auto *list = new QWidget;
    QVBoxLayout *layout = column(list, 8);
    const auto addFlags = [&](auto wanted) {
        for (const Point &flag : summary.flags) {
            if (wanted(flag.severity))
                layout->addWidget(pointLine(screen, toneOf(flag.severity),
                                            symbol(flag.severity) + u' ' + label(flag.severity), headline(flag)));
        }
    };
    addFlags([](Severity severity) { return severity > Severity::Minor; });
    for (const Point &query : summary.queries)
        layout->addWidget(pointLine(screen, Tone::Query, querySymbol() + u' ' + Tr::tr("Query"), headline(query)));
    addFlags([](Severity severity) { return severity == Severity::Minor; });
    for (const Point &strength : summary.strengths)
        layout->addWidget(
            pointLine(screen, Tone::Good, strengthSymbol() + u' ' + Tr::tr("Strength"), headline(strength)));
    layout->addStretch();
    return scrolling(list);
}

} // namespace

QFont slideFont(const QWidget *slide, int size, bool bold)
{
    const QWidget *screen = slide->window();
    QFont font;
    font.setPixelSize(std::max(11, qRound(size * std::min(screen->height() / 768.0, screen->width() / 1200.0))));
    font.setBold(bold);
    return font;
}

QWidget *titleSlide(const Discussion &discussion, const QWidget *screen, bool withNames)
{
    const Paper &paper = discussion.paper();
    const Comparison &comparison = discussion.comparison();
    auto *slide = new QWidget;
    QVBoxLayout *layout = column(slide, screen->height() / 48);
    layout->setContentsMargins(screen->width() / 20, 0, screen->width() / 20, 0);
    layout->addStretch();
    const QString title = clipped(displayTitle(paper.citation), 260);
    layout->addWidget(slideText(screen, title, title.size() > 110 ? 34 : 44, true));
    layout->addWidget(slideText(screen, byline(paper.citation), 22, false, Tone::Muted));

    const QString question =
        paper.profile.studyLine.isEmpty() ? discussion.workspace().reviewQuestion() : paper.profile.studyLine;
    if (!question.isEmpty()) {
        auto *card = new Card(Tone::Accent);
        QVBoxLayout *inside = column(card);
        inside->setContentsMargins(26, 16, 20, 18);
        inside->addWidget(slideText(screen, Tr::tr("The question"), 19, true, Tone::Accent));
        inside->addWidget(slideText(screen, clipped(question, 280), 28));
        layout->addWidget(card);
    }
    layout->addSpacing(screen->height() / 48);
    layout->addWidget(
        slideText(screen, u"%1 · %2"_s.arg(comparison.checklist->name, disputeText(comparison)), 26, true));
    QStringList names;
    for (const Reviewer &reviewer : comparison.reviewers)
        names << discussion.nameOf(reviewer.id);
    layout->addWidget(
        slideText(screen, withNames ? clipped(names.join(", "_L1), 240) : QString(), 20, false, Tone::Muted));
    layout->addStretch();
    return slide;
}

QWidget *findingsSlide(Discussion &discussion, const QWidget *screen)
{
    const Summary summary = discussion.agreedSummary();
    auto *verdict = new QLineEdit;
    verdict->setObjectName("groupVerdict"_L1);
    verdict->setAccessibleName(Tr::tr("The group’s verdict"));
    verdict->setPlaceholderText(Tr::tr("Our verdict: can this paper be trusted, and for what?"));
    verdict->setFont(slideFont(screen, 22));
    verdict->setTextMargins(10, 6, 10, 6);
    (new TypingSaver(verdict, [&discussion](const QString &text) {
        discussion.setVerdict(text);
    }))->show(discussion.verdict());

    auto *middle = new QHBoxLayout;
    middle->setSpacing(screen->width() / 48);
    middle->addWidget(pointList(screen, summary), 1);
    if (!summary.sheets.isEmpty()) {
        const SectionChart counts = sectionChart(summary.sheets.first());
        QWidget *chart = sectionChartWidget(counts, counts.kind).release();
        chart->setFont(slideFont(screen, 16));
        chart->setMinimumSize(1, 1);
        auto *frame = new Card;
        (new QVBoxLayout(frame))->addWidget(chart);
        middle->addWidget(counts.kind == ChartKind::Radar ? static_cast<QWidget *>(frame) : scrolling(frame), 1);
    }

    auto *slide = new QWidget;
    QVBoxLayout *layout = column(slide, 10);
    layout->addWidget(
        slideText(screen, u"%1 · %2"_s.arg(Tr::tr("What we found"), completeness(summary)), 20, true, Tone::Accent));
    layout->addWidget(slideText(screen, overview(summary), 28, true));
    layout->addLayout(middle, 1);
    layout->addWidget(verdict);
    return slide;
}

ItemSlide::ItemSlide(Discussion &discussion)
    : m_discussion(discussion),
      m_place(new Label({}, TextStyle::Body, Tone::Accent)),
      m_question(new Label),
      m_bars(new VoteBars(discussion)),
      m_source(new Label({}, TextStyle::Body, Tone::Muted)),
      m_passage(new Label),
      m_document(new DocumentPane(discussion.workspace()))
{
    auto *notes = new QWidget;
    m_notes = column(notes);
    auto *left = new QVBoxLayout;
    left->setSpacing(10);
    left->addWidget(m_place);
    left->addWidget(m_question);
    left->addWidget(m_bars);
    left->addWidget(scrolling(notes), 1);

    auto *quote = new Card(Tone::Accent);
    QVBoxLayout *inside = column(quote, 4);
    inside->setContentsMargins(20, 10, 14, 12);
    inside->addWidget(m_source);
    inside->addWidget(m_passage);
    m_passage->setObjectName("slidePassage"_L1);
    m_document->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto *right = new QVBoxLayout;
    right->setSpacing(10);
    right->addWidget(quote);
    right->addWidget(m_document, 1);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(32);
    layout->addLayout(left, 11);
    layout->addLayout(right, 10);
}

void ItemSlide::showItem(const ComparedItem &item, bool revealed, bool withNames)
{
    const Checklist &checklist = *m_discussion.comparison().checklist;
    m_place->setFont(slideFont(this, 20, true));
    m_place->setText(checklist.itemLabel(*item.item));
    m_question->setFont(slideFont(this, item.item->question.size() > 130 ? 24 : 29, true));
    m_question->setText(item.item->question);
    m_bars->setFont(slideFont(this, 22));
    using enum VoteBars::Showing;
    m_bars->showItem(item, !revealed ? AnswersOnly : withNames ? CountsAndNames : Counts);

    clearLayout(m_notes);
    if (revealed)
        showNotes(item, withNames);
    else
        m_notes->addWidget(slideText(this, item.item->why, 20, false, Tone::Muted));
    m_notes->addStretch();

    m_source->setFont(slideFont(this, 17, true));
    m_passage->setFont(slideFont(this, 21));
    m_document->setDocuments(m_discussion.paper().documents(m_discussion.comparison().scope.round));
    const bool moved = std::exchange(m_item, item.item->id) != item.item->id;
    if (std::exchange(m_quotes, item.quotes()) != item.quotes() || moved) {
        m_quote = 0;
        showPassage();
    }
}

void ItemSlide::showNotes(const ComparedItem &item, bool withNames)
{
    for (const Option &option : item.item->options) {
        for (const Vote &vote : item.votes) {
            if (vote.option != &option || vote.answer.note.isEmpty())
                continue;
            const QString who =
                withNames ? u"%1 (%2)"_s.arg(m_discussion.nameOf(vote.reviewer), option.label) : option.label;
            auto *card = new Card(toneOf(option.meaning));
            cardColumn(card)->addWidget(slideText(this, tr("%1: %2").arg(who, vote.answer.note), 18));
            m_notes->addWidget(card);
        }
    }
}

void ItemSlide::turnPassage(int step)
{
    if (m_quotes.isEmpty())
        return;
    m_quote = (m_quote + step + m_quotes.size()) % m_quotes.size();
    showPassage();
}

void ItemSlide::showPassage()
{
    QList<Mark> marks;
    for (const Quote &quote : std::as_const(m_quotes))
        marks.append({quote, marks.size() == m_quote ? MarkKind::PinnedHere : MarkKind::Pinned});
    m_document->reader().setMarks(marks);
    m_passage->setVisible(!m_quotes.isEmpty());
    if (m_quotes.isEmpty()) {
        m_source->setText(tr("No one pinned a passage to this item."));
        return;
    }
    const Quote &quote = m_quotes.at(m_quote);
    QStringList source{m_quotes.size() == 1 ? tr("In the paper")
                                            : tr("Passage %1 of %2 (↑ ↓)").arg(m_quote + 1).arg(m_quotes.size()),
                       placeOf(quote, m_discussion.paper())};
    source.removeAll(QString());
    m_source->setText(source.join(u" · "_s));
    m_passage->setText(tr("“%1”").arg(clipped(quote.text, 300)));
    m_document->showQuote(quote);
}

} // namespace caveat
