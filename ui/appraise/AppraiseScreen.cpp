#include "ui/appraise/AppraiseScreen.h"

#include "core/base/Literals.h"
#include "ui/appraise/ChecklistChooser.h"
#include "ui/appraise/ChecklistPanel.h"
#include "ui/appraise/CommentsPanel.h"
#include "ui/appraise/DocumentPane.h"
#include "ui/appraise/Glance.h"
#include "ui/appraise/Outline.h"
#include "ui/appraise/OverviewPanel.h"
#include "ui/appraise/QuestionPanel.h"
#include "ui/appraise/SuggestionBox.h"
#include "ui/common/Widgets.h"
#include "ui/reader/Reader.h"

#include <QAction>
#include <QScrollArea>
#include <QShortcut>
#include <QToolButton>

namespace caveat {

AppraiseScreen::AppraiseScreen(Workspace &workspace, Dialogs &dialogs)
    : m_walkthrough(workspace),
      m_search(workspace),
      m_documents(new DocumentPane(workspace)),
      m_panels(new QStackedWidget)
{
    setObjectName("appraiseScreen"_L1);
    connect(&m_walkthrough, &Walkthrough::changed, this, &AppraiseScreen::followPaper);

    auto *outline = new Outline(m_walkthrough);
    addPanels(dialogs);
    addSelectionActions();
    addComments();
    addWidget(outline);
    addWidget(m_documents);
    addWidget(m_panels);
    setChildrenCollapsible(false);
    setCollapsible(0, true);
    setStretchFactor(1, 1);
    const int line = fontMetrics().height();
    m_question->setMinimumWidth(line * 26);
    setSizes({line * 14, line * 40, line * 28});

    connect(outline, &Outline::checklistWanted, this, [this] {
        m_chooser->refresh();
        m_panels->setCurrentWidget(m_chooserPage);
    });
    connect(m_overview->findChild<OverviewPanel *>(), &OverviewPanel::checklistWanted, outline,
            &Outline::checklistWanted);
    connect(m_documents, &DocumentPane::attachRequested, this, &AppraiseScreen::attachRequested);
    connect(m_documents, &DocumentPane::documentShown, this, [this](const DocumentHash &document) {
        m_opened = document;
        noteReading();
    });
    connect(&m_documents->reader(), &Reader::failed, this, &AppraiseScreen::failed);
    connect(&m_question->suggestions(), &SuggestionBox::currentChanged, this, &AppraiseScreen::showMarks);
    connect(&m_walkthrough, &Walkthrough::changed, this, &AppraiseScreen::showMarks);
    // Choosing the place where one already is must close the chooser too.
    connect(outline, &Outline::followed, this, &AppraiseScreen::showPanel);
    connect(&m_walkthrough, &Walkthrough::moved, this, [this] {
        // Or Q would pin words that are out of sight, in place of the passage that is shown.
        m_documents->reader().clearSelection();
        showPanel();
        showEvidence();
    });
    connect(&m_search, &PaperSearch::changed, this, [this] {
        if (m_search.state() != PaperSearch::State::Done)
            return;
        noteReading();
        // A passage or a supplement that was asked for while the search ran stays in view.
        if (m_glanced || m_documents->showsSupplement() || m_panels->currentWidget() == m_comments)
            showMarks();
        else
            showEvidence();
    });
}

AppraiseScreen::~AppraiseScreen()
{
    // The panels hold references to members, which would otherwise go first.
    while (count() > 0)
        delete widget(0);
}

void AppraiseScreen::addPanels(Dialogs &dialogs)
{
    auto *overview = new OverviewPanel(m_walkthrough, m_search);
    auto *checklist = new ChecklistPanel(m_walkthrough, dialogs);
    m_question = new QuestionPanel(m_walkthrough, m_search);
    m_chooser = new ChecklistChooser(m_walkthrough, dialogs);
    m_overview = scrolling(overview);
    m_checklist = scrolling(checklist);
    m_chooserPage = scrolling(m_chooser);
    for (QWidget *panel : std::initializer_list<QWidget *>{m_overview, m_checklist, m_question, m_chooserPage})
        m_panels->addWidget(panel);

    connect(overview, &OverviewPanel::finished, this, &AppraiseScreen::finished);
    connect(&overview->glance(), &Glance::quoteRequested, this, &AppraiseScreen::showQuote);
    connect(&overview->glance(), &Glance::checkRequested, this, &AppraiseScreen::checkRequested);
    connect(checklist, &ChecklistPanel::failed, this, &AppraiseScreen::failed);
    connect(m_chooser, &ChecklistChooser::closed, this, &AppraiseScreen::showPanel);
    connect(m_question, &QuestionPanel::quoteRequested, m_documents, &DocumentPane::showQuote);
    connect(m_question, &QuestionPanel::toolRequested, this, &AppraiseScreen::toolRequested);
    connect(m_question, &QuestionPanel::finished, this, &AppraiseScreen::finished);
}

void AppraiseScreen::addSelectionActions()
{
    Reader &reader = m_documents->reader();
    m_pin = new QAction(tr("Pin (Q)"), this);
    connect(m_pin, &QAction::triggered, this, [this, &reader] {
        if (const std::optional<Quote> selected = reader.selection()) {
            m_walkthrough.pin({*selected});
            reader.clearSelection();
        } else {
            m_question->suggestions().pinCurrent();
        }
    });
    new QShortcut(Qt::Key_Q, m_question, m_pin, &QAction::trigger);
    reader.addSelectionAction(m_pin);

    auto *check = new QAction(tr("Check these numbers (K)"), this);
    connect(check, &QAction::triggered, this, [this, &reader] {
        if (const std::optional<Quote> selected = reader.selection())
            emit checkRequested(*selected);
    });
    new QShortcut(Qt::Key_K, this, check, &QAction::trigger);
    reader.addSelectionAction(check);
}

void AppraiseScreen::addComments()
{
    Reader &reader = m_documents->reader();
    m_comments = new CommentsPanel(m_walkthrough);
    m_panels->addWidget(m_comments);
    const auto add = [this](const Quote &quote) {
        showComments();
        m_comments->add(quote);
    };
    auto *comment = new QAction(tr("Comment"), this);
    comment->setObjectName("addComment"_L1);
    connect(comment, &QAction::triggered, this, [this, &reader, add] {
        const std::optional<Quote> selected = reader.selection();
        reader.clearSelection();
        if (selected)
            add(*selected);
        else
            showComments();
    });
    new QShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_M, this, comment, &QAction::trigger);
    reader.addSelectionAction(comment);

    auto *toggle = new QToolButton;
    toggle->setObjectName("showComments"_L1);
    toggle->setCheckable(true);
    reader.addToolWidget(toggle);
    connect(toggle, &QToolButton::clicked, this, [this](bool wanted) { wanted ? showComments() : showPanel(); });
    connect(m_panels, &QStackedWidget::currentChanged, toggle,
            [this, toggle] { toggle->setChecked(m_panels->currentWidget() == m_comments); });
    connect(&m_walkthrough, &Walkthrough::changed, toggle, [this, toggle] {
        const qsizetype count = m_comments->comments().size();
        toggle->setText(count == 0 ? tr("Comments") : tr("Comments (%1)").arg(count));
    });

    connect(&reader, &Reader::areaMarked, this, add);
    connect(&reader, &Reader::markingAreaChanged, this, [this](bool marking) {
        if (marking)
            m_panels->setCurrentWidget(m_comments);
        m_comments->showMarkingArea(marking);
    });
    connect(m_comments, &CommentsPanel::areaWanted, &reader, &Reader::setMarkingArea);
    connect(m_comments, &CommentsPanel::quoteRequested, m_documents, &DocumentPane::showQuote);
    connect(m_comments, &CommentsPanel::closed, this, &AppraiseScreen::showPanel);
}

void AppraiseScreen::showComments()
{
    m_pin->setEnabled(false);
    m_panels->setCurrentWidget(m_comments);
    setFocusProxy(m_comments);
    m_comments->setFocus();
}

void AppraiseScreen::setPaper(const PaperId &paper)
{
    if (paper != m_walkthrough.place().paper)
        m_walkthrough.open(paper);
}

void AppraiseScreen::showQuestion(const AnswerId &answer)
{
    m_walkthrough.goTo({m_walkthrough.place().paper, answer.appraisal.checklist, answer.item, answer.result});
}

void AppraiseScreen::showQuote(const Quote &quote)
{
    m_glanced = quote;
    showMarks();
    m_documents->showQuote(quote);
}

void AppraiseScreen::setSuggestionsEnabled(bool enabled)
{
    m_glanced.reset();
    m_search.setEnabled(enabled);
}

void AppraiseScreen::followPaper()
{
    const Paper &paper = m_walkthrough.paper();
    const QList<Attachment> documents = paper.documents(m_walkthrough.workspace().review(paper.id).round);
    m_documents->setDocuments(documents);
    m_search.setDocuments(documents);
}

void AppraiseScreen::showPanel()
{
    m_documents->reader().setMarkingArea(false);
    m_pin->setEnabled(m_walkthrough.row() != nullptr);
    QWidget *wanted = m_walkthrough.row() ? m_question : m_walkthrough.sheet() ? m_checklist : m_overview;
    if (wanted == m_panels->currentWidget())
        return;
    // Left to itself the focus would go to the first text field, and take the answers' keys with it.
    const bool hadFocus = m_panels->isAncestorOf(window()->focusWidget());
    m_panels->setCurrentWidget(wanted);
    setFocusProxy(wanted);
    if (hadFocus)
        wanted->setFocus();
}

void AppraiseScreen::showEvidence()
{
    m_glanced.reset();
    showMarks();
    const Row *row = m_walkthrough.row();
    // A search that ends while the reviewer is selecting words must not scroll them away.
    if (!row || m_documents->reader().selection())
        return;
    if (!row->answer.quotes.isEmpty())
        m_documents->showQuote(row->answer.quotes.first());
    else if (const std::optional<Quote> suggested = m_question->suggestions().current())
        m_documents->showQuote(*suggested);
}

void AppraiseScreen::showMarks()
{
    const Row *current = m_walkthrough.row();
    const QList<Quote> here = current ? current->answer.quotes : QList<Quote>();
    QList<Quote> pinned = here;
    for (const Sheet &sheet : m_walkthrough.sheets()) {
        for (const Row &row : sheet.rows())
            pinned = withQuotes(pinned, row.answer.quotes);
    }
    QList<Mark> marks;
    for (const Quote &quote : std::as_const(pinned))
        marks.append({quote, marks.size() < here.size() ? MarkKind::PinnedHere : MarkKind::Pinned});

    const SuggestionBox &box = m_question->suggestions();
    for (const Suggestion &suggestion : box.suggestions()) {
        const Quote &quote = suggestion.passage.quote;
        if (!hasQuote(here, quote))
            marks.append({quote, quote == box.current() ? MarkKind::SuggestedCurrent : MarkKind::Suggested});
    }
    for (const Remark &comment : m_comments->comments())
        marks.append({comment.quotes.first(), MarkKind::Comment});
    if (m_glanced && !m_glanced->text.isEmpty() && !hasQuote(pinned, *m_glanced))
        marks.append({*m_glanced, MarkKind::SuggestedCurrent});
    m_documents->reader().setMarks(marks);
}

void AppraiseScreen::showEvent(QShowEvent *event)
{
    QSplitter::showEvent(event);
    noteReading();
}

void AppraiseScreen::noteReading()
{
    // The screen follows its paper while hidden too, and nobody reads it then.
    if (!isVisible())
        return;
    Workspace &workspace = m_walkthrough.workspace();
    const Paper &paper = m_walkthrough.paper();
    const Reading before = paper.readings.valueOr(workspace.review(paper.id));
    Reading reading = before;
    if (!m_opened.isNull() && paper.attachments.find({before.id.round, m_opened}))
        reading.documentsRead.insert(m_opened);
    reading.suggestionsShown |= m_search.state() == PaperSearch::State::Done;
    if (reading != before && !paper.id.isNull() && !workspace.showsEarlierRound(paper.id))
        workspace.record({.changes = {{paper.id, reading}}}, workspace.user());
}

} // namespace caveat
