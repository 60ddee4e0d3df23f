#include "ui/compare/AgreementPage.h"

#include "core/base/Files.h"
#include "core/base/Futures.h"
#include "core/base/Literals.h"
#include "core/exchange/AgreementCsv.h"
#include "core/stats/AgreementText.h"
#include "ui/common/Dialogs.h"
#include "ui/common/OperationBar.h"
#include "ui/common/Parts.h"

#include <QComboBox>
#include <QDir>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace caveat {
namespace {

enum AgreementScope { ThisPaper, AllPapers };

QTreeWidgetItem *agreementRow(const QString &name, const Agreement &agreement, bool isHeading)
{
    QStringList cells{name, QLocale().toString(agreement.subjects)};
    // One subject has a share of pairs that agree, but nothing from which to tell chance.
    for (const AgreementFigure &figure : agreementFigures(agreement).first(agreement.subjects > 1 ? 4 : 1))
        cells << figure.text();
    if (agreement.subjects > 1)
        cells << agreementGrade(agreement);
    auto *row = new QTreeWidgetItem(cells);
    QFont font;
    font.setBold(isHeading);
    row->setFont(0, font);
    row->setSizeHint(0, {0, QFontMetrics(font).height() * 3 / 2});
    return row;
}

} // namespace

AgreementPage::AgreementPage(const Discussion &discussion, Dialogs &dialogs)
    : m_discussion(discussion),
      m_scope(new QComboBox),
      m_reading(new Label({}, TextStyle::Strong)),
      m_basis(new Label({}, TextStyle::Small, Tone::Muted)),
      m_figures(new QHBoxLayout),
      m_rows(new QTreeWidget),
      m_save(button(tr("Save as CSV…"), "saveAgreement")),
      m_progress(new OperationBar)
{
    connect(m_save, &QPushButton::clicked, this, [this, &dialogs] { save(dialogs); });
    m_scope->setObjectName("agreementScope"_L1);
    m_scope->setAccessibleName(tr("Which papers"));
    m_scope->addItems({tr("This paper"), tr("All papers in the project")});
    connect(m_scope, &QComboBox::activated, this, &AgreementPage::refresh);
    m_reading->setObjectName("agreementReading"_L1);
    m_rows->setObjectName("agreementRows"_L1);
    m_rows->setAccessibleName(tr("Agreement by section and item"));
    m_rows->setAlternatingRowColors(true);
    m_rows->header()->setStretchLastSection(false);

    auto *top = new QHBoxLayout;
    top->setSpacing(16);
    top->addWidget(m_reading, 1);
    top->addWidget(m_progress, 0, Qt::AlignTop);
    top->addWidget(m_scope, 0, Qt::AlignTop);
    top->addWidget(m_save, 0, Qt::AlignTop);
    QVBoxLayout *layout = column(this, 10);
    layout->setContentsMargins(0, 12, 0, 0);
    layout->addLayout(top);
    layout->addLayout(m_figures);
    layout->addWidget(m_rows, 1);
    layout->addWidget(m_basis);
}

AgreementPage::~AgreementPage()
{
    m_progress->abandon();
}

void AgreementPage::refresh()
{
    const Comparison &comparison = m_discussion.comparison();
    m_progress->abandon();
    if (m_scope->currentIndex() == ThisPaper) {
        showTable(*comparison.checklist, agreementTable(*comparison.checklist, {comparison}));
        return;
    }
    showNothing(tr("Reading the project…"));
    const Operation operation;
    m_progress->follow(operation);
    whenDone(m_discussion.projectAgreement(operation), this,
             [this, operation, checklist = comparison.checklist](const Expected<AgreementTable> &table) {
                 if (operation.isCancelled())
                     return;
                 m_progress->stop();
                 table ? showTable(*checklist, *table) : showNothing(table.error().message);
             });
}

void AgreementPage::showNothing(const QString &reason)
{
    m_reading->setText(reason);
    m_basis->clear();
    m_basis->setTone(Tone::Muted);
    m_save->setEnabled(false);
    clearLayout(m_figures);
    m_rows->clear();
}

void AgreementPage::save(Dialogs &dialogs)
{
    const QByteArray csv = m_csv;
    const QString path =
        dialogs.saveFile(this, tr("Save the agreement table"), tr("agreement") + ".csv"_L1, tr("CSV table (*.csv)"));
    if (path.isEmpty())
        return;
    const Expected<> written = writeFile(path, csv);
    m_basis->setText(written ? tr("Saved %1.").arg(QDir::toNativeSeparators(path)) : written.error().message);
    m_basis->setTone(written ? Tone::Good : Tone::Critical);
}

void AgreementPage::showOverall(const Agreement &overall)
{
    QStringList headers{tr("Section and item"), tr("Rated")};
    for (const AgreementFigure &figure : agreementFigures(overall)) {
        auto *card = new Card;
        QVBoxLayout *layout = cardColumn(card);
        layout->addWidget(caption(figure.name));
        auto *numbers = new QHBoxLayout;
        numbers->setSpacing(12);
        numbers->addWidget(new Label(figure.value, TextStyle::Title));
        numbers->addWidget(
            new Label(figure.limits.isEmpty() ? tr("no interval") : tr("95% interval %1").arg(figure.limits)), 1);
        layout->addLayout(numbers);
        layout->addWidget(new Label(figure.meaning, TextStyle::Small, Tone::Muted));
        layout->addStretch();
        m_figures->addWidget(card, 1);
        headers << figure.name;
    }
    headers[3] = tr("Kappa"); // Cohen's in a row that two people rated, whatever it is overall
    m_rows->setHeaderLabels(headers << tr("Reading of kappa"));
    m_rows->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = 1; column < headers.size(); ++column)
        m_rows->setColumnWidth(column, fontMetrics().height() * (column == 1 ? 4 : 10));
}

void AgreementPage::showTable(const Checklist &checklist, const AgreementTable &table)
{
    showNothing(explainAgreement(table.overall).sentence);
    showOverall(table.overall);
    m_csv = agreementCsv(checklist, table);
    m_save->setEnabled(true);
    QList<QTreeWidgetItem *> sections;
    for (const Section &section : checklist.sections)
        sections << agreementRow(section.name, table.sections.at(sections.size()), true);
    m_rows->addTopLevelItems(sections);
    for (qsizetype i = 0; i < checklist.items.size(); ++i) {
        const Item &item = checklist.items.at(i);
        if (table.items.at(i).subjects > 0)
            sections.at(item.section)->addChild(agreementRow(checklist.itemLabel(item), table.items.at(i), false));
    }
    for (QTreeWidgetItem *section : std::as_const(sections))
        section->setHidden(section->childCount() == 0);
    // On one paper the items say little, and would push the sections out of sight.
    if (m_scope->currentIndex() == AllPapers)
        m_rows->expandAll();

    const QString scope =
        m_scope->currentIndex() == ThisPaper
            ? tr("An item’s own kappa needs several papers.")
            : tr("From %n paper(s) with two or more reviewers, on the study as a whole; any that you have begun "
                 "but not finished is left out.",
                 nullptr, table.papers);
    m_basis->setText(scope + u' '
                     + tr("Sections and the overall figures count questions, not judgements. Brackets hold 95% "
                          "intervals; the words for kappa are those of Landis and Koch."));
}

} // namespace caveat
