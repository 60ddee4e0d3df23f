#include "ui/reports/ReportsScreen.h"

#include "core/appraisal/Wording.h"
#include "core/base/Background.h"
#include "core/base/Futures.h"
#include "core/base/Literals.h"
#include "core/report/Basis.h"
#include "core/report/TextWriters.h"
#include "core/workspace/Workspace.h"
#include "ui/charts/ChartFigures.h"
#include "ui/common/Banner.h"
#include "ui/common/Dialogs.h"
#include "ui/common/TypingSaver.h"
#include "ui/reports/PointForm.h"
#include "ui/reports/Printing.h"
#include "ui/reports/RefereeEditor.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPrinter>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

namespace caveat {

ReportsScreen::ReportsScreen(Workspace &workspace, Dialogs &dialogs)
    : m_workspace(workspace),
      m_dialogs(dialogs),
      m_banner(new Banner("reportsMessage")),
      m_cautions(new Banner("reportCautions")),
      m_saver(dialogs, m_banner),
      m_editor(new RefereeEditor(workspace)),
      m_editors(new QStackedWidget),
      m_preview(new ReportPreview)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->addLayout(makeKindRow());
    layout->addLayout(makeOptionRow());
    layout->addWidget(m_banner);
    layout->addWidget(m_cautions);

    auto *panes = new QSplitter;
    layout->addWidget(panes, 1);
    m_editors->addWidget(m_editor);
    m_editors->addWidget(makeConfidentialPage());
    panes->setChildrenCollapsible(false);
    panes->setHandleWidth(10);
    panes->addWidget(m_editors);
    panes->addWidget(m_preview);
    panes->setSizes({1000, 1000});
    setFocusProxy(m_kinds);

    connect(m_editor, &RefereeEditor::partChosen, m_preview, &ReportPreview::showWords);
    connect(&workspace, &Workspace::changed, this, &ReportsScreen::follow);
    for (const auto signal : {&Workspace::reloaded, &Workspace::projectChanged})
        connect(&workspace, signal, this, [this] { follow({{m_paper}}); });
}

ReportsScreen::~ReportsScreen()
{
    // A field would store its text as it is hidden, after this object's members have gone.
    disconnect(&m_workspace, nullptr, this, nullptr);
    TypingSaver::commitAll(this);
}

std::optional<ReportKind> ReportsScreen::kindEditedBy(const Change &change)
{
    if (std::holds_alternative<RefereeEdits>(change.record))
        return ReportKind::Referee;
    if (std::holds_alternative<ConfidentialComments>(change.record))
        return ReportKind::Confidential;
    return std::nullopt;
}

QLayout *ReportsScreen::makeKindRow()
{
    m_kinds = new QTabBar;
    m_kinds->setObjectName("reportKinds"_L1);
    m_kinds->setAccessibleName(tr("Kind of report"));
    m_kinds->setExpanding(false);
    for (size_t kind = 0; kind < enumNames<ReportKind>.size(); ++kind)
        m_kinds->addTab(describe(static_cast<ReportKind>(kind)).name);
    connect(m_kinds, &QTabBar::currentChanged, this, [this] {
        TypingSaver::commitAll(this);
        m_banner->hide();
        refresh(ReportPreview::Place::Start);
    });
    m_copy = button(tr("Copy as text"), "copyReport");
    m_print = button(tr("Print…"), "printReport");
    m_save = primaryButton(tr("Save as…"), "saveReportAs");
    connect(m_copy, &QPushButton::clicked, this, &ReportsScreen::copyAsText);
    connect(m_print, &QPushButton::clicked, this, &ReportsScreen::print);
    connect(m_save, &QPushButton::clicked, this, &ReportsScreen::save);

    auto *row = new QHBoxLayout;
    row->addWidget(m_kinds, 1);
    row->addWidget(m_copy);
    row->addWidget(m_print);
    row->addWidget(m_save);
    return row;
}

QLayout *ReportsScreen::makeOptionRow()
{
    auto *row = new QHBoxLayout;
    m_purpose = new Label({}, TextStyle::Body, Tone::Muted);
    row->addWidget(m_purpose, 1);
    const auto addChooser = [this, row](const QString &label, const char *name) {
        auto *box = new QComboBox;
        box->setObjectName(QLatin1StringView(name));
        box->setAccessibleName(label);
        box->setToolTip(label);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::activated, this, [this] {
            const ReviewerId chosen{m_reviewers->currentData().toUuid()};
            TypingSaver::commitAll(this);
            m_otherReviewer = chosen;
            refresh(ReportPreview::Place::Start);
        });
        row->addWidget(box);
        return box;
    };
    m_reviewers = addChooser(tr("Whose work"), "reportReviewer");
    m_checklists = addChooser(tr("Which checklist"), "reportChecklist");
    m_pageSizes = addChooser(tr("Paper size"), "reportPaperSize");
    for (const QPageSize::PageSizeId size : {QPageSize::A4, QPageSize::Letter})
        m_pageSizes->addItem(size == QPageSize::A4 ? tr("A4") : tr("US Letter"), size);
    m_pageSizes->setCurrentIndex(m_pageSizes->findData(localPageSize().id()));

    m_sign = new QCheckBox;
    m_sign->setObjectName("signReport"_L1);
    connect(m_sign, &QCheckBox::clicked, this, [this] { refresh(ReportPreview::Place::Kept); });
    row->addWidget(m_sign);
    return row;
}

QWidget *ReportsScreen::makeConfidentialPage()
{
    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins({});
    QPlainTextEdit *box = addTextBox(column, tr("Confidential comments to the editor"), "confidentialComments");
    box->setPlaceholderText(tr("Your recommendation, and anything else that the authors are not to see"));
    m_confidentialSaver = new TypingSaver(box, [this](const QString &text) {
        m_workspace.edit(tr("confidential comments"), m_paper, ConfidentialComments{m_workspace.review(m_paper), text},
                         u"confidential"_s);
    });
    return page;
}

void ReportsScreen::setPaper(const PaperId &paper)
{
    TypingSaver::commitAll(this);
    const bool another = std::exchange(m_paper, paper) != paper;
    if (another) {
        m_otherReviewer = {};
        // Signing is a choice about one manuscript.
        m_sign->setChecked(false);
        m_banner->hide();
    }
    if (another || m_stale)
        refresh(another ? ReportPreview::Place::Start : ReportPreview::Place::Kept);
}

void ReportsScreen::showKind(ReportKind kind)
{
    if (!std::exchange(m_otherReviewer, {}).isNull())
        refresh(ReportPreview::Place::Start);
    m_kinds->setCurrentIndex(static_cast<int>(kind));
}

void ReportsScreen::follow(const QList<Change> &changes)
{
    m_stale |= std::ranges::count(changes, m_paper, &Change::paper) > 0;
    if (m_stale && isVisible())
        refresh(ReportPreview::Place::Kept);
}

Findings ReportsScreen::findings() const
{
    return findingsOf(m_workspace, m_paper, m_otherReviewer.isNull() ? m_workspace.user().id : m_otherReviewer);
}

ReportRequest ReportsScreen::request() const
{
    return {.kind = static_cast<ReportKind>(m_kinds->currentIndex()),
            .pageSize = QPageSize(static_cast<QPageSize::PageSizeId>(m_pageSizes->currentData().toInt())),
            .sign = m_sign->isChecked(),
            .checklist = {m_checklists->currentData().toString()}};
}

void ReportsScreen::refresh(ReportPreview::Place place)
{
    m_stale = false;
    const Findings shown = findings();
    showOptions(shown);
    const ReportRequest wanted = request();
    const bool editable = wanted.kind == ReportKind::Referee || wanted.kind == ReportKind::Confidential;
    m_editors->setCurrentIndex(wanted.kind == ReportKind::Referee ? 0 : 1);
    m_editors->setVisible(editable && m_otherReviewer.isNull());
    if (m_otherReviewer.isNull() && wanted.kind == ReportKind::Referee)
        m_editor->showFindings(shown);
    if (m_otherReviewer.isNull())
        m_confidentialSaver->show(shown.paper.confidentialComments.valueOr(shown.review).text);
    if (const QStringList cautions = cautionsFor(wanted.kind, shown); cautions.isEmpty())
        m_cautions->hide();
    else
        m_cautions->state(Tone::Major, cautions.join(u' '));

    const Expected<ReportFileMaker> maker = prepareReportFile(wanted, shown, m_workspace, ChartFigures());
    m_copy->setEnabled(maker && wanted.kind != ReportKind::Annotated);
    m_print->setEnabled(maker.has_value());
    m_save->setEnabled(maker.has_value());
    m_preview->showReport(maker, place);
}

void ReportsScreen::showOptions(const Findings &shown)
{
    const ReportRequest wanted = request();
    m_purpose->setText(describe(wanted.kind).purpose);

    m_reviewers->clear();
    m_reviewers->addItem(tr("Your work"), QUuid());
    for (const Reviewer &reviewer : reviewersWithWork(m_workspace, m_paper)) {
        if (reviewer.id != m_workspace.user().id)
            m_reviewers->addItem(clipped(displayName(reviewer), 30), reviewer.id.value);
    }
    m_reviewers->setCurrentIndex(std::max(0, m_reviewers->findData(m_otherReviewer.value)));
    m_reviewers->setVisible(m_reviewers->count() > 1 || !m_otherReviewer.isNull());

    m_checklists->clear();
    m_checklists->addItem(tr("All checklists"), QString());
    for (const Sheet &sheet : shown.summary.sheets)
        m_checklists->addItem(clipped(sheet.name(), 30), sheet.checklist().id.text);
    m_checklists->setCurrentIndex(std::max(0, m_checklists->findData(wanted.checklist.text)));
    m_checklists->setVisible(wanted.kind == ReportKind::Checklist && shown.summary.sheets.size() > 1);

    m_pageSizes->setVisible(wanted.kind != ReportKind::Annotated);

    const QString name = clipped(shown.reviewer.name, 30);
    m_sign->setText(name.isEmpty() ? tr("Sign") : withoutMnemonic(tr("Sign as %1").arg(name)));
    m_sign->setToolTip(name.isEmpty() ? tr("To sign, type your name at the top of the window") : QString());
    m_sign->setEnabled(!name.isEmpty());
    m_sign->setVisible(wanted.kind != ReportKind::Appraisal);
}

void ReportsScreen::save()
{
    TypingSaver::commitAll(window());
    m_saver.saveReport(findings(), m_workspace, request());
}

void ReportsScreen::print()
{
    TypingSaver::commitAll(window());
    const ReportRequest wanted = request();
    const Expected<ReportFileMaker> maker = prepareReportFile(wanted, findings(), m_workspace, ChartFigures());
    if (!maker)
        return;
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(describe(wanted.kind).name);
    printer->setPageSize(wanted.pageSize);
    if (!m_dialogs.choosePrinter(this, *printer))
        return;
    m_banner->state(Tone::Accent, tr("Printing…"));
    const auto work = [make = *maker, printer] {
        return make(u"report.pdf"_s).and_then([&](const QByteArray &pdf) { return printPdf(pdf, *printer); });
    };
    whenDone(inBackground(work), this, [this](const Expected<> &printed) {
        m_banner->tell(printed ? Tone::Good : Tone::Critical,
                       printed ? tr("Sent to the printer.") : printed.error().message);
    });
}

void ReportsScreen::copyAsText()
{
    TypingSaver::commitAll(window());
    const ReportRequest wanted = request();
    const Expected<ReportMaker> maker = prepareReport(wanted, findings(), ChartFigures());
    if (!maker)
        return;
    whenDone(inBackground([make = *maker] { return report::toPlainText(make()); }), this,
             [this, kind = wanted.kind](const QString &text) {
                 QGuiApplication::clipboard()->setText(text);
                 m_banner->tell(Tone::Good, tr("Copied as plain text: %1.").arg(describe(kind).name));
             });
}

} // namespace caveat
