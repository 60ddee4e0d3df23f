#include "ui/library/AcrossView.h"

#include "core/appraisal/Team.h"
#include "core/appraisal/across/ItemCounts.h"
#include "core/appraisal/across/Lights.h"
#include "core/base/Background.h"
#include "core/base/Futures.h"
#include "core/base/Literals.h"
#include "ui/charts/ChartExport.h"
#include "ui/charts/ShareBarFigure.h"
#include "ui/charts/TrafficLightFigure.h"
#include "ui/common/Banner.h"
#include "ui/common/Dialogs.h"
#include "ui/common/OperationBar.h"
#include "ui/library/Saving.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>
#include <QShowEvent>

namespace caveat {

AcrossView::AcrossView(Workspace &workspace, Dialogs &dialogs)
    : m_workspace(workspace),
      m_dialogs(dialogs),
      m_checklist(new QComboBox),
      m_reviewer(new QComboBox),
      m_figure(new QListWidget),
      m_scope(new Label({}, TextStyle::Small, Tone::Muted)),
      m_reading(new OperationBar),
      m_save(primaryButton(tr("Save figure…"), "saveFigure")),
      m_robvis(button(tr("Table for robvis"), "saveRobvis")),
      m_banner(new Banner("acrossMessage")),
      m_canvas(new QScrollArea)
{
    m_canvas->setObjectName("acrossCanvas"_L1);
    m_canvas->setAccessibleName(tr("Figure"));
    m_canvas->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_canvas->setWidgetResizable(true);
    m_robvis->setMenu(new QMenu(this));

    auto *page = new QVBoxLayout;
    page->addWidget(m_banner);
    page->addWidget(m_canvas, 1);
    auto *layout = new QHBoxLayout(this);
    layout->addWidget(makeSidebar());
    layout->addLayout(page, 1);
    setFocusProxy(m_figure);

    connect(m_checklist, &QComboBox::currentIndexChanged, this, &AcrossView::offerReviewers);
    connect(m_reviewer, &QComboBox::activated, this, [this] {
        m_picked = reviewer();
        workOutFigures();
    });
    connect(m_figure, &QListWidget::currentRowChanged, this, &AcrossView::showFigure);
    connect(m_save, &QPushButton::clicked, this, &AcrossView::saveFigure);
    connect(&workspace, &Workspace::changed, this, &AcrossView::readPapers);
    connect(&workspace, &Workspace::reloaded, this, &AcrossView::readPapers);
    new QShortcut(Qt::Key_Escape, this, this, &AcrossView::closed, Qt::WidgetWithChildrenShortcut);
}

AcrossView::~AcrossView()
{
    m_reading->abandon();
}

QWidget *AcrossView::makeSidebar()
{
    QPushButton *back = button(tr("← Library"), "backToLibrary");
    connect(back, &QPushButton::clicked, this, &AcrossView::closed);
    const int line = fontMetrics().height();
    m_figure->addItems({tr("Traffic lights"), tr("Summary bars"), tr("Adherence to each item"), tr("Commonest flags")});
    for (int i = 0; i < m_figure->count(); ++i)
        m_figure->item(i)->setSizeHint({line, 2 * line});
    m_figure->setFixedHeight(2 * line * m_figure->count() + 2 * m_figure->frameWidth());
    m_figure->setCurrentRow(Lights);
    m_scope->setObjectName("acrossScope"_L1);

    auto *sidebar = new QWidget;
    sidebar->setFixedWidth(line * 15);
    auto *layout = new QVBoxLayout(sidebar);
    layout->setContentsMargins(0, 0, 6, 0);
    layout->setSpacing(4);
    layout->addWidget(back, 0, Qt::AlignLeft);
    layout->addSpacing(line / 2);
    layout->addWidget(new Label(tr("Across papers"), TextStyle::Heading));
    layout->addWidget(m_scope);
    const auto add = [&](const QString &caption, QWidget *control, const char *name) {
        control->setObjectName(QLatin1StringView(name));
        control->setAccessibleName(caption);
        layout->addSpacing(line / 2);
        layout->addWidget(new Label(caption, TextStyle::Small, Tone::Muted));
        layout->addWidget(control);
    };
    add(tr("Checklist"), m_checklist, "acrossChecklist");
    add(tr("Whose answers"), m_reviewer, "acrossReviewer");
    add(tr("Figure"), m_figure, "acrossFigure");
    layout->addSpacing(line);
    layout->addWidget(m_save);
    layout->addWidget(m_robvis);
    layout->addStretch();
    layout->addWidget(m_reading);
    return sidebar;
}

void AcrossView::setPapers(const QList<PaperId> &papers)
{
    m_papers = papers;
    m_banner->hide();
    m_scope->clear();
    showWords(tr("Reading the answers…"));
    readPapers();
}

void AcrossView::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    if (!event->spontaneous())
        readPapers();
}

void AcrossView::hideEvent(QHideEvent *event)
{
    QWidget::hideEvent(event);
    if (isVisible())
        return; // only minimised
    m_reading->abandon();
    discardInBackground(std::exchange(m_material, {}));
    m_checklist->setEnabled(false);
    m_reviewer->setEnabled(false);
}

ChecklistId AcrossView::checklist() const
{
    return {m_checklist->currentData().toString()};
}

ReviewerId AcrossView::reviewer() const
{
    return {m_reviewer->currentData().toUuid()};
}

void AcrossView::readPapers()
{
    if (!isVisible())
        return;
    m_papers.removeIf([this](const PaperId &paper) { return m_workspace.listed(paper).shelf != Shelf::Library; });
    m_reading->abandon();
    m_reading->follow({});
    const Operation operation = m_reading->operation();
    const auto read = [snapshot = Snapshot(m_workspace, m_papers), operation] {
        return snapshot.read(operation).map([&](const QList<Paper> &papers) {
            return Material{papers, checklistsInUse(papers, snapshot.checklists())};
        });
    };
    whenDone(inBackground(read), this, [this, operation](const Expected<Material> &material) {
        if (operation.isCancelled())
            return;
        m_reading->stop();
        if (!material)
            m_banner->tell(Tone::Critical, material.error().message);
        discardInBackground(std::exchange(m_material, material.value_or(Material())));
        m_checklist->setEnabled(true);
        m_reviewer->setEnabled(true);
        offerChecklists();
    });
}

void AcrossView::offerChecklists()
{
    const QSignalBlocker quiet(m_checklist);
    const ChecklistId before = checklist();
    m_checklist->clear();
    for (const ChecklistUse &use : std::as_const(m_material.uses))
        m_checklist->addItem(use.checklist->name, use.checklist->id.text);
    m_checklist->setCurrentIndex(std::max(0, m_checklist->findData(before.text)));
    offerReviewers();
}

void AcrossView::offerReviewers()
{
    const QSignalBlocker quiet(m_reviewer);
    const ChecklistUse use = m_material.uses.value(m_checklist->currentIndex());
    const ReviewerId user = m_workspace.user().id;
    // A colleague's answers show only when chosen, so that nobody who is rating blind sees them by chance.
    const ReviewerId consensus = consensusReviewer().id;
    const auto isStillBlind = [&](const Paper &paper) {
        const Appraisal *own = paper.appraisals.find({{user, paper.latestRound()}, checklist()});
        const ChecklistPtr questions = own ? m_workspace.checklistCopies().value(own->version) : nullptr;
        return paper.appraisals.find({{consensus, paper.latestRound()}, checklist()})
               && !m_workspace.hasChosenToLook(paper.id)
               && !(questions && Sheet(paper, *own, questions).progress().isFinished());
    };
    const bool showsConsensus = use.papersByReviewer.contains(consensus)
                                && std::ranges::none_of(std::as_const(m_material.papers), isStillBlind);
    const ReviewerId wanted = use.papersByReviewer.contains(m_picked) ? m_picked : showsConsensus ? consensus : user;
    m_reviewer->clear();
    const QList<Reviewer> everyone = m_workspace.reviewers();
    for (const Reviewer &person : everyone) {
        if (person.id == user || use.papersByReviewer.contains(person.id))
            m_reviewer->addItem(person.id == user && person.name.isEmpty() ? tr("Mine")
                                                                           : distinctName(person, everyone),
                                person.id.value);
    }
    m_reviewer->setCurrentIndex(std::max(0, m_reviewer->findData(wanted.value)));
    workOutFigures();
}

void AcrossView::workOutFigures()
{
    const auto work = [papers = m_material.papers, whose = reviewer(), list = checklist(),
                       copies = m_workspace.checklistCopies()] {
        const Cohort cohort = gatherCohort(papers, whose, list, copies);
        Figures figures{trafficLights(cohort),
                        {summaryBars(cohort), adherence(cohort), commonestFlags(cohort)},
                        static_cast<int>(cohort.summaries.size()),
                        cohort.notAppraised};
        figures.lightsInWords = inWords(figures.lights);
        return figures;
    };
    m_save->setEnabled(false);
    whenDone(inBackground(work), this, [this, job = ++m_drawing](const Figures &figures) {
        if (job != m_drawing)
            return;
        m_figures = figures;
        QString scope = tr("From %n paper(s).", nullptr, figures.appraised);
        if (figures.notAppraised > 0)
            scope += u' ' + tr("Left out: %n with no such answers.", nullptr, figures.notAppraised);
        m_scope->setText(scope);

        m_robvis->menu()->clear();
        m_robvis->setVisible(figures.lights.showsJudgements);
        for (const TrafficLights::Group &group : figures.lights.groups) {
            const ExportRequest request{
                .kind = ExportKind::Robvis, .checklist = checklist(), .reviewer = reviewer(), .group = group.name};
            m_robvis->menu()->addAction(tr("%1…").arg(withoutMnemonic(group.name)), this, [this, request] {
                askAndExport(m_workspace, m_dialogs, *m_banner, m_papers, request);
            });
        }
        showFigure();
    });
}

void AcrossView::showFigure()
{
    const int chosen = std::max(0, m_figure->currentRow());
    if (m_figures.appraised == 0) {
        showWords(
            m_material.uses.isEmpty()
                ? tr("None of these papers has any answers yet. The figures appear here once you have appraised some.")
                : tr("You have no answers on this checklist. Choose whose answers to show."));
    } else if (chosen == Lights ? m_figures.lights.groups.isEmpty()
                                : m_figures.bars.at(chosen - Summary).groups.isEmpty()) {
        showWords(chosen == Flags ? tr("The answers given so far raise no flags.")
                                  : tr("Nothing on this checklist applies to these papers."));
    } else {
        PrintFigure *figure = nullptr;
        if (chosen == Lights)
            figure = new TrafficLightFigure(m_figures.lights);
        else
            figure = new ShareBarFigure(m_figures.bars.at(chosen - Summary));
        figure->setAccessibleDescription(chosen == Lights ? m_figures.lightsInWords
                                                          : inWords(m_figures.bars.at(chosen - Summary)));
        figure->setObjectName("figure"_L1);
        m_canvas->setWidget(figure);
        m_save->setEnabled(true);
    }
}

void AcrossView::showWords(const QString &text)
{
    auto *words = new Label(text, TextStyle::Body, Tone::Muted);
    words->setAlignment(Qt::AlignCenter);
    m_canvas->setWidget(words);
    m_save->setEnabled(false);
}

void AcrossView::saveFigure()
{
    const QString path = askForChartPath(m_dialogs, this, m_figure->currentItem()->text());
    if (path.isEmpty())
        return;
    const Operation operation;
    const auto work = [write = chartWriter(*m_canvas->widget(), path), operation,
                       said = tr("Saved %1.").arg(QDir::toNativeSeparators(path))] {
        return operation.commit().and_then(write).map([&] { return said; });
    };
    reportSaving(inBackground(work), operation, path, m_dialogs, *m_banner);
}

} // namespace caveat
