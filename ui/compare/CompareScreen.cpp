#include "ui/compare/CompareScreen.h"

#include "core/base/Literals.h"
#include "ui/common/Banner.h"
#include "ui/common/Parts.h"
#include "ui/common/TypingSaver.h"
#include "ui/compare/AgreementPage.h"
#include "ui/compare/ChartsPage.h"
#include "ui/compare/ItemDiscussion.h"
#include "ui/compare/Presentation.h"
#include "ui/compare/VoteTable.h"

#include <QComboBox>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>

namespace caveat {
namespace {

/// A title and a sentence in the middle of an empty screen, above a row of things to do.
QWidget *centredPage(const QString &title, Label *text, const QList<QWidget *> &choices)
{
    auto *page = new QWidget;
    QVBoxLayout *layout = column(page, 14);
    layout->addStretch(2);
    for (Label *words : {new Label(title, TextStyle::Title), text}) {
        words->setAlignment(Qt::AlignHCenter);
        layout->addWidget(words);
    }
    auto *row = new QHBoxLayout;
    row->addStretch();
    for (QWidget *choice : choices)
        row->addWidget(choice);
    row->addStretch();
    layout->addSpacing(6);
    layout->addLayout(row);
    layout->addStretch(3);
    return page;
}

QWidget *stepCard(const QString &title, const QString &text, QPushButton *action)
{
    auto *card = new Card;
    card->setFixedWidth(card->fontMetrics().height() * 17);
    QVBoxLayout *layout = column(card, 10);
    layout->setContentsMargins(18, 16, 18, 16);
    layout->addWidget(new Label(title, TextStyle::Heading));
    layout->addWidget(new Label(text));
    layout->addStretch();
    layout->addWidget(action, 0, Qt::AlignLeft);
    return card;
}

QComboBox *scopeChooser(const QString &accessibleName, const char *name)
{
    auto *box = new QComboBox;
    box->setObjectName(QLatin1StringView(name));
    box->setAccessibleName(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaximumWidth(240);
    return box;
}

} // namespace

CompareScreen::CompareScreen(Workspace &workspace, Dialogs &dialogs)
    : m_discussion(workspace), m_dialogs(dialogs), m_notice(new Banner("compareNotice")), m_pages(new QStackedWidget)
{
    setObjectName("compareScreen"_L1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 10, 12, 10);
    layout->addLayout(makeHeader());
    layout->addWidget(m_notice);
    layout->addWidget(m_pages, 1);
    m_pages->addWidget(m_invitation = makeInvitation());
    m_pages->addWidget(m_gate = makeGate());
    m_pages->addWidget(makeTabs());
    setFocusProxy(m_table);
    connect(&m_discussion, &Discussion::changed, this, &CompareScreen::refresh);
}

CompareScreen::~CompareScreen()
{
    // The children work on the discussion, which as a member would otherwise go before them.
    m_discussion.disconnect(this);
    TypingSaver::commitAll(this);
    qDeleteAll(findChildren<Presentation *>());
    delete m_pages;
}

QPushButton *CompareScreen::shareButton(QPushButton *made)
{
    connect(made, &QPushButton::clicked, this, &CompareScreen::shareRequested);
    return made;
}

QPushButton *CompareScreen::mergeButton(QPushButton *made)
{
    connect(made, &QPushButton::clicked, this, &CompareScreen::mergeRequested);
    return made;
}

QLayout *CompareScreen::makeHeader()
{
    m_headline = new Label({}, TextStyle::Heading);
    m_headline->setObjectName("compareHeadline"_L1);
    m_status = new Label({}, TextStyle::Body, Tone::Muted);
    m_status->setObjectName("compareStatus"_L1);
    auto *words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(m_headline);
    words->addWidget(m_status);

    m_checklists = scopeChooser(tr("Which checklist"), "compareChecklist");
    m_results = scopeChooser(tr("Which result"), "compareResult");
    for (const QComboBox *box : {m_checklists, m_results}) {
        connect(box, &QComboBox::activated, this, [this] {
            m_discussion.setScope({m_checklists->currentData().toString()}, {m_results->currentData().toUuid()});
        });
    }
    m_exchange = new QWidget;
    auto *exchange = new QHBoxLayout(m_exchange);
    exchange->setContentsMargins({});
    exchange->addWidget(shareButton(button(tr("Share…"), "share")));
    exchange->addWidget(mergeButton(button(tr("Merge…"), "merge")));
    m_present = primaryButton(tr("Present"), "present");
    m_present->setShortcut(Qt::Key_F5);
    m_present->setToolTip(tr("Full screen, for the meeting (F5)"));
    connect(m_present, &QPushButton::clicked, this, [this] {
        TypingSaver::commitAll(this);
        (new Presentation(m_discussion, this))->showFullScreen();
    });

    auto *header = new QHBoxLayout;
    header->addLayout(words, 1);
    for (QWidget *control : std::initializer_list<QWidget *>{m_checklists, m_results, m_exchange, m_present})
        header->addWidget(control, 0, Qt::AlignTop);
    return header;
}

QWidget *CompareScreen::makeInvitation()
{
    QPushButton *appraise = button(tr("Appraise it yourself"), "appraiseMine");
    connect(appraise, &QPushButton::clicked, this, &CompareScreen::appraiseRequested);
    return centredPage(
        tr("Read this paper with colleagues"),
        new Label(tr("It all goes by files that you send as you like. There is no server and no account."),
                  TextStyle::Body, Tone::Muted),
        {stepCard(tr("1  Share"), tr("Save a copy of the paper with nobody’s answers in it, and send it to everyone."),
                  shareButton(primaryButton(tr("Share…"), "share"))),
         stepCard(tr("2  Answer apart"), tr("Each person opens the file in Caveat, answers in it, and sends it back."),
                  appraise),
         stepCard(tr("3  Merge"),
                  tr("Take in their files. Here you then see where you differ, and settle a consensus."),
                  mergeButton(button(tr("Merge…"), "merge")))});
}

QWidget *CompareScreen::makeGate()
{
    QPushButton *appraise = primaryButton(tr("Go to my appraisal"), "appraiseMine");
    connect(appraise, &QPushButton::clicked, this, &CompareScreen::appraiseRequested);
    QPushButton *look = button(tr("Show their answers now"), "look");
    connect(look, &QPushButton::clicked, &m_discussion, &Discussion::look);
    m_gateText = new Label({}, TextStyle::Body, Tone::Muted);
    return centredPage(tr("Others’ answers are hidden"), m_gateText, {appraise, look});
}

QWidget *CompareScreen::makeTabs()
{
    m_table = new VoteTable(m_discussion);
    m_item = new ItemDiscussion(m_discussion);
    connect(m_table, &VoteTable::currentItemChanged, m_item, [this] { m_item->showItem(m_table->currentItem()); });
    connect(m_table, &VoteTable::optionTyped, this,
            [this](int position) { m_discussion.agree(m_table->currentItem(), position); });
    connect(m_item, &ItemDiscussion::quoteRequested, this, &CompareScreen::quoteRequested);
    connect(m_item, &ItemDiscussion::questionRequested, this, &CompareScreen::questionRequested);
    QScrollArea *side = scrolling(m_item);
    side->setFixedWidth(fontMetrics().height() * 25);
    side->setAccessibleName(tr("The item chosen"));

    m_adopt = button({}, "adoptUnanimous");
    connect(m_adopt, &QPushButton::clicked, &m_discussion, &Discussion::adoptUnanimous);
    m_summary = button(tr("Summary of the consensus"), "consensusSummary");
    connect(m_summary, &QPushButton::clicked, this, &CompareScreen::consensusSummaryRequested);
    auto *footer = new QHBoxLayout;
    footer->addWidget(
        new Label(tr("A dot marks a note or quote. Keys 1 to 9 set the consensus."), TextStyle::Small, Tone::Muted), 1);
    footer->addWidget(m_adopt);
    footer->addWidget(m_summary);

    auto *answers = new QWidget;
    auto *grid = new QGridLayout(answers);
    grid->setContentsMargins(0, 12, 0, 0);
    grid->addWidget(m_table, 0, 0);
    grid->addLayout(footer, 1, 0);
    grid->addWidget(side, 0, 1, 2, 1);

    m_tabs = new QTabWidget;
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setAccessibleName(tr("Views"));
    m_tabs->tabBar()->setObjectName("compareTabs"_L1);
    m_tabs->addTab(answers, tr("Answers"));
    m_tabs->addTab(m_agreement = new AgreementPage(m_discussion, m_dialogs), tr("Agreement"));
    m_tabs->addTab(m_charts = new ChartsPage(m_discussion), tr("Charts"));
    connect(m_tabs, &QTabWidget::currentChanged, this, &CompareScreen::refreshTab);
    return m_tabs;
}

void CompareScreen::setPaper(PaperId paper)
{
    TypingSaver::commitAll(this);
    m_discussion.setPaper(paper);
}

void CompareScreen::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void CompareScreen::refresh()
{
    if (!isVisible())
        return;
    m_pages->setCurrentWidget(!m_discussion.hasOthers() ? m_invitation : m_discussion.mayLook() ? m_tabs : m_gate);
    refreshChoosers();
    refreshHeader();
    if (m_pages->currentWidget() == m_gate)
        refreshGate();
    else if (m_pages->currentWidget() == m_tabs)
        refreshTab();
}

void CompareScreen::refreshChoosers()
{
    const ComparisonScope scope = m_discussion.comparison().scope;
    m_checklists->clear();
    for (const ChecklistPtr &checklist : m_discussion.checklists())
        m_checklists->addItem(checklist->name, checklist->id.text);
    m_checklists->setCurrentIndex(m_checklists->findData(scope.checklist.text));
    m_checklists->setVisible(m_checklists->count() > 1);
    m_results->clear();
    m_results->addItem(tr("Whole study"), QUuid());
    for (const Result &result : m_discussion.paper().results.inOrder())
        m_results->addItem(result.name, result.id.value);
    m_results->setCurrentIndex(m_results->findData(scope.result.value));
    m_results->setVisible(m_results->count() > 1 && m_pages->currentWidget() == m_tabs);
}

void CompareScreen::refreshHeader()
{
    const bool open = m_pages->currentWidget() == m_tabs;
    m_exchange->setVisible(m_pages->currentWidget() != m_invitation);
    m_present->setVisible(open);
    const Comparison &comparison = m_discussion.comparison();
    m_headline->setText(open ? disputeText(comparison) : QString());
    m_status->setText(open ? u"%1 · %2"_s.arg(comparison.checklist->name, consensusText(comparison)) : QString());

    QStringList notices;
    if (const auto conflicts = std::ranges::count_if(comparison.items, &ComparedItem::hasConflict); conflicts > 0)
        notices << tr("%n item(s) at the top had an answer changed in two places. Choose the version to keep.", nullptr,
                      static_cast<int>(conflicts));
    if (comparison.mixesVersions)
        notices << tr(
            "Not everyone used the same version of this checklist. Items are matched by their ids, and their wording may differ.");
    if (open && !notices.isEmpty())
        m_notice->state(Tone::Major, notices.join(u' '));
    else
        m_notice->hide();
}

void CompareScreen::refreshGate()
{
    const Comparison &comparison = m_discussion.comparison();
    const Progress own = m_discussion.ownProgress();
    QStringList names;
    for (const Reviewer &reviewer : comparison.reviewers) {
        if (reviewer.id != m_discussion.workspace().user().id)
            names << m_discussion.nameOf(reviewer.id);
    }
    QStringList lines;
    if (!names.isEmpty())
        lines << tr("This project has answers from %1.").arg(locale().createSeparatedList(names));
    lines << (own.done == 0 ? tr("You have not answered “%1” yourself. If you are only chairing, go ahead and look.")
                                  .arg(comparison.checklist->name)
                            : tr("So that yours stay your own, they show when you finish: you have answered %1 of %2.")
                                  .arg(own.done)
                                  .arg(own.total));
    m_gateText->setText(lines.join(u'\n'));
}

void CompareScreen::refreshTab()
{
    if (m_tabs->currentWidget() == m_agreement) {
        m_agreement->refresh();
    } else if (m_tabs->currentWidget() == m_charts) {
        m_charts->refresh();
    } else {
        const int adoptable = m_discussion.adoptable();
        m_adopt->setText(tr("Accept %n unanimous answer(s)", nullptr, adoptable));
        m_adopt->setVisible(adoptable > 0);
        m_summary->setVisible(m_discussion.comparison().consensus.has_value());
        m_table->refresh();
    }
}

} // namespace caveat
