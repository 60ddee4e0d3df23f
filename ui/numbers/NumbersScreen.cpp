#include "ui/numbers/NumbersScreen.h"

#include "core/evidence/ReportedScores.h"
#include "ui/common/Widgets.h"
#include "ui/numbers/CheckPane.h"
#include "ui/numbers/FitPage.h"
#include "ui/numbers/SizePage.h"
#include "ui/numbers/SplitPage.h"
#include "ui/numbers/TablePage.h"
#include "ui/numbers/predictions/PredictionsPage.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QStackedWidget>

namespace caveat {
namespace {

struct ToolWords
{
    QString name;
    QString title;
    QString purpose;
};

/// In the order of `NumbersTool`.
QList<ToolWords> toolWords()
{
    return {
        {NumbersScreen::tr("Do the scores fit?"), NumbersScreen::tr("Do the reported scores fit?"),
         NumbersScreen::tr(
             "Scores from one test must all come from one 2×2 table. Type them with the digits that the paper prints.")},
        {NumbersScreen::tr("2×2 table"), NumbersScreen::tr("What does the 2×2 table mean for patients?"),
         NumbersScreen::tr("Every measure with its 95% interval, under its clinical and its machine-learning name.")},
        {NumbersScreen::tr("Sample size"), NumbersScreen::tr("Was the sample large enough?"),
         NumbersScreen::tr("Sets the study against Riley's minimum for developing or for validating a model.")},
        {NumbersScreen::tr("Data split"), NumbersScreen::tr("Were the test data kept apart?"),
         NumbersScreen::tr("Enter what the paper says about dividing its data, and leave the rest empty.")},
        {NumbersScreen::tr("Predictions"), NumbersScreen::tr("What do the authors' predictions show?"),
         NumbersScreen::tr("Recomputes performance from each patient's outcome and predicted risk.")},
    };
}

QList<SavedCheck> ownChecks(Workspace &workspace, const PaperId &paper)
{
    if (paper.isNull())
        return {};
    QList<SavedCheck> checks = workspace.paper(paper).checks.inOrder();
    checks.removeIf([review = workspace.review(paper)](const SavedCheck &check) { return check.review != review; });
    return checks;
}

QString cautionFor(const PassageScores &scores)
{
    if (scores.fields.isEmpty())
        return NumbersScreen::tr(
            "No scores could be read from this passage. Type them in, and it is kept as their source.");
    if (scores.certainty == PassageScores::Doubtful)
        return NumbersScreen::tr(
            "Unconfirmed. This passage may mix several models, sets or thresholds: check each value against it.");
    return NumbersScreen::tr(
        "Unconfirmed. Check that these values were read rightly and describe one model on one set.");
}

QListWidget *sidebarList(const char *name, const QString &accessibleName)
{
    auto *list = new QListWidget;
    list->setObjectName(QLatin1StringView(name));
    list->setAccessibleName(accessibleName);
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setWordWrap(true);
    return list;
}

} // namespace

NumbersScreen::NumbersScreen(Workspace &workspace, Dialogs &dialogs, QWidget *parent)
    : QWidget(parent), m_workspace(workspace), m_dialogs(dialogs), m_stack(new QStackedWidget)
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 12, 14, 10);
    layout->setSpacing(16);
    layout->addWidget(makeSidebar());
    layout->addWidget(m_stack, 1);

    connect(m_tools, &QListWidget::currentRowChanged, this,
            [this](int row) { showTool(static_cast<NumbersTool>(row)); });
    connect(m_checks, &QListWidget::itemSelectionChanged, this, &NumbersScreen::openSelectedCheck);
    connect(&workspace, &Workspace::changed, this, &NumbersScreen::listChecks);
    connect(&workspace, &Workspace::reloaded, this, &NumbersScreen::listChecks);
    connect(&workspace, &Workspace::projectChanged, this, &NumbersScreen::listChecks);
    listChecks();
}

NumbersScreen::~NumbersScreen()
{
    // A pane saves as it goes, and the list must still be there to hear of it.
    delete std::exchange(m_stack, nullptr);
}

QWidget *NumbersScreen::makeSidebar()
{
    const int rowHeight = 2 * fontMetrics().height();
    m_tools = sidebarList("numbersTools", tr("Tools"));
    for (const ToolWords &words : toolWords())
        (new QListWidgetItem(words.name, m_tools))->setSizeHint({0, rowHeight});
    m_tools->setFixedHeight(m_tools->count() * rowHeight + 2);
    m_checks = sidebarList("savedChecks", tr("Saved checks"));
    m_checks->setSpacing(3);
    m_noChecks = new Label({}, TextStyle::Small, Tone::Muted);
    m_noChecks->setAlignment(Qt::AlignTop);
    m_noChecks->setContentsMargins(3, 0, 3, 0);
    auto *heading = new Label(tr("Saved with this paper"), TextStyle::Strong);
    heading->setContentsMargins(3, 14, 3, 0);

    auto *sidebar = new Card;
    sidebar->setFixedWidth(12 * fontMetrics().height() + 4);
    auto *layout = new QVBoxLayout(sidebar);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(m_tools);
    layout->addWidget(heading);
    layout->addWidget(m_noChecks, 1);
    layout->addWidget(m_checks, 1);
    return sidebar;
}

ToolPage *NumbersScreen::makePage(NumbersTool tool)
{
    switch (tool) {
    case NumbersTool::Table:
        return new TablePage;
    case NumbersTool::Size:
        return new SizePage;
    case NumbersTool::Split:
        return new SplitPage;
    case NumbersTool::Predictions:
        return new PredictionsPage(m_dialogs);
    case NumbersTool::Fit:
        break;
    }
    auto *fit = new FitPage;
    connect(fit, &FitPage::tableChosen, this, [this](const TwoByTwo &table) {
        pane(NumbersTool::Table).begin(TablePage::reconstructed(table), pane(NumbersTool::Fit).source());
        showTool(NumbersTool::Table);
    });
    return fit;
}

CheckPane &NumbersScreen::pane(NumbersTool tool)
{
    CheckPane *&pane = m_panes[tool];
    if (!pane) {
        const ToolWords words = toolWords().value(static_cast<int>(tool));
        pane = new CheckPane(m_workspace, makePage(tool), words.title, words.purpose);
        pane->setPaper(m_paper);
        m_stack->addWidget(pane);
        connect(pane, &CheckPane::quoteRequested, this, &NumbersScreen::quoteRequested);
        connect(pane, &CheckPane::shownCheckChanged, this, &NumbersScreen::listChecks);
    }
    return *pane;
}

void NumbersScreen::setPaper(PaperId paper)
{
    m_paper = paper;
    for (const auto &[tool, pane] : m_panes)
        pane->setPaper(paper);
    listChecks();
}

void NumbersScreen::showTool(NumbersTool tool)
{
    m_stack->setCurrentWidget(&pane(tool));
    setFocusProxy(&pane(tool));
    const QSignalBlocker quiet(m_tools);
    m_tools->setCurrentRow(static_cast<int>(tool));
    listChecks();
}

void NumbersScreen::showCheck(NumbersTool tool, CheckId check)
{
    pane(tool).open(check);
    showTool(tool);
}

void NumbersScreen::checkPassage(const Quote &quote)
{
    showTool(NumbersTool::Fit);
    for (const SavedCheck &check : ownChecks(m_workspace, m_paper)) {
        if (check.tool == NumbersTool::Fit && check.quote && hasQuote({*check.quote}, quote))
            return pane(NumbersTool::Fit).open(check.id);
    }
    const PassageScores scores = readScores(quote.text);
    pane(NumbersTool::Fit).begin(FormPage::inputsOf(scores.allFields()), {quote, cautionFor(scores)});
}

void NumbersScreen::showEvent(QShowEvent *event)
{
    if (m_panes.empty())
        showTool(NumbersTool::Fit);
    QWidget::showEvent(event);
}

void NumbersScreen::listChecks()
{
    if (!m_stack)
        return;
    const auto *current = qobject_cast<CheckPane *>(m_stack->currentWidget());
    const QList<SavedCheck> checks = ownChecks(m_workspace, m_paper);
    const QSignalBlocker quiet(m_checks);
    // Rows are reused, so that one being clicked is not destroyed under the pointer.
    while (m_checks->count() > checks.size())
        delete m_checks->takeItem(m_checks->count() - 1);
    m_listed.clear();
    int shownRow = -1;
    for (const SavedCheck &check : checks) {
        const auto row = static_cast<int>(m_listed.size());
        QListWidgetItem *item = row < m_checks->count() ? m_checks->item(row) : new QListWidgetItem(m_checks);
        item->setText(check.title);
        item->setToolTip(plainToolTip(check.sentence));
        m_listed.append({check.tool, check.id});
        shownRow = current && current->shownCheck() == check.id ? row : shownRow;
    }
    m_checks->setCurrentRow(shownRow);
    m_checks->setVisible(!checks.isEmpty());
    m_noChecks->setVisible(checks.isEmpty());
    m_noChecks->setText(m_paper.isNull() ? tr("No paper is open.")
                                         : tr("Nothing yet. Saved checks go into the appraisal report."));
}

void NumbersScreen::openSelectedCheck()
{
    const QList<QListWidgetItem *> selected = m_checks->selectedItems();
    if (selected.isEmpty())
        return;
    const auto [tool, check] = m_listed.at(m_checks->row(selected.first()));
    showCheck(tool, check);
}

} // namespace caveat
