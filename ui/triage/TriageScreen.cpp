#include "ui/triage/TriageScreen.h"

#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "ui/common/Banner.h"
#include "ui/common/Dialogs.h"
#include "ui/triage/TriageModel.h"

#include <QBoxLayout>
#include <QDir>
#include <QHeaderView>
#include <QHideEvent>
#include <QProgressBar>
#include <QPushButton>
#include <QShortcut>
#include <QSortFilterProxyModel>
#include <QTableView>

namespace caveat {

TriageScreen::TriageScreen(Workspace &workspace, Dialogs &dialogs)
    : m_workspace(workspace),
      m_dialogs(dialogs),
      m_triage(workspace),
      m_sorted(new QSortFilterProxyModel(this)),
      m_table(new QTableView),
      m_status(new Label({}, TextStyle::Body, Tone::Muted)),
      m_progress(new QProgressBar),
      m_export(button(tr("Export as CSV…"), "exportTriage")),
      m_banner(new Banner("triageBanner")),
      m_message(new Label({}, TextStyle::Body, Tone::Muted)),
      m_passage(new Label)
{
    setObjectName("triageScreen"_L1);
    m_message->setAlignment(Qt::AlignCenter);
    m_passage->setObjectName("triagePassage"_L1);
    m_passage->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    m_passage->setFixedHeight(fontMetrics().lineSpacing() * 3);
    setUpTable();

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 10, 16, 8);
    layout->setSpacing(10);
    layout->addLayout(makeHeading());
    layout->addWidget(m_banner);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_message, 1);
    layout->addWidget(m_passage);

    connect(&m_triage, &Triage::screened, this, &TriageScreen::showState);
    connect(&m_triage, &Triage::listed, this, [this] {
        for (int row = 0; row < m_sorted->rowCount(); ++row) {
            if (rowAt(row).paper == m_current)
                m_table->setCurrentIndex(m_sorted->index(row, 0));
        }
        showState();
    });
}

TriageScreen::~TriageScreen()
{
    // The table's models refer to a member, which would otherwise go first.
    delete m_table;
}

QLayout *TriageScreen::makeHeading()
{
    m_status->setObjectName("triageStatus"_L1);
    m_progress->setAccessibleName(tr("Papers searched"));
    m_progress->setFormat(tr("%v of %m"));
    m_progress->setFixedWidth(fontMetrics().height() * 12);
    QPushButton *back = button(tr("← Library"), "closeTriage");
    connect(back, &QPushButton::clicked, this, &TriageScreen::closed);
    connect(m_export, &QPushButton::clicked, this, &TriageScreen::exportTable);

    auto *words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(new Label(tr("Triage"), TextStyle::Heading));
    words->addWidget(m_status);
    auto *heading = new QHBoxLayout;
    heading->addLayout(words, 1);
    heading->addWidget(m_progress);
    heading->addWidget(m_export);
    heading->addWidget(back);
    return heading;
}

void TriageScreen::setUpTable()
{
    m_sorted->setSourceModel(new TriageModel(m_triage, this));
    m_sorted->setSortRole(TriageModel::SortRole);
    m_table->setObjectName("triageTable"_L1);
    m_table->setAccessibleName(tr("Triage"));
    m_table->setModel(m_sorted);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(true);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().lineSpacing() * 2 + 10);
    QHeaderView *header = m_table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setDefaultSectionSize(fontMetrics().height() * 10);
    header->setSectionResizeMode(0, QHeaderView::Stretch);
    header->resizeSection(header->count() - 2, fontMetrics().height() * 4);
    header->resizeSection(header->count() - 1, fontMetrics().height() * 13);
    m_table->setSortingEnabled(true);
    setFocusProxy(m_table);

    const auto open = [this] {
        if (const QModelIndex current = m_table->currentIndex(); current.isValid())
            emit opened(PaperId(rowAt(current.row()).paper));
    };
    connect(m_table, &QTableView::doubleClicked, this, open);
    new QShortcut(Qt::Key_Return, m_table, this, open, Qt::WidgetShortcut);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex &current) {
        if (current.isValid())
            m_current = rowAt(current.row()).paper;
        showPassage();
    });
}

void TriageScreen::setSuggestionsEnabled(bool enabled)
{
    m_suggestions = enabled;
    m_triage.setRunning(enabled && isVisible());
    showState();
}

void TriageScreen::showEvent(QShowEvent * /*event*/)
{
    m_triage.setRunning(m_suggestions);
    showState();
}

void TriageScreen::hideEvent(QHideEvent *event)
{
    // A minimised window goes on searching.
    if (!event->spontaneous())
        m_triage.setRunning(false);
}

const TriageRow &TriageScreen::rowAt(int shownRow) const
{
    return m_triage.rows().at(m_sorted->mapToSource(m_sorted->index(shownRow, 0)).row());
}

void TriageScreen::showState()
{
    const int total = int(m_triage.rows().size());
    const int done = int(m_triage.screenedCount());
    const bool shown = m_suggestions && total > 0;
    m_table->setVisible(shown);
    m_passage->setVisible(shown);
    m_message->setVisible(!shown);
    m_message->setText(m_suggestions ? tr("No paper in the library has a file to search.")
                                     : tr("Triage needs suggestions, which are off. The View menu turns them on."));
    m_progress->setVisible(shown && done < total);
    m_progress->setRange(0, total);
    m_progress->setValue(done);
    m_export->setEnabled(shown && done == total);

    QStringList sentences{
        tr("Found by a word search, which can be wrong: “No passage found” does not mean that the paper omits it.")};
    if (const int without = int(m_workspace.papers().size()) - total; shown && without > 0)
        sentences << tr("Left out: %n paper(s) with no file.", nullptr, without);
    m_status->setText(sentences.join(u' '));
    showPassage();
}

void TriageScreen::showPassage()
{
    const QModelIndex current = m_table->currentIndex();
    const Screening found = current.isValid() ? rowAt(current.row()).screening.value_or(Screening()) : Screening();
    const Topic topic = triageTopics().value(current.column() - 1);
    QString text;
    if (const QList<Passage> passages = found.evidence.value(topic.id).passages; !passages.isEmpty()) {
        text = tr("%1 (%2): “%3”").arg(topic.name, placeOf(passages.first()), passages.first().quote.text);
    } else if (current.column() == m_sorted->columnCount() - 1 && !found.checks.isEmpty()) {
        const FoundCheck check = rowAt(current.row()).doubts().value(0, found.checks.first());
        text = tr("Unconfirmed: %1 “%2”").arg(check.explanation, check.quote.text);
    }
    m_passage->setTone(text.isEmpty() ? std::optional(Tone::Muted) : std::nullopt);
    m_passage->setText(
        text.isEmpty()
            ? tr("Click a cell to read its passage here, and a heading to sort. A double click opens the paper.")
            : text);
}

void TriageScreen::exportTable()
{
    const QString path =
        m_dialogs.saveFile(this, tr("Export the triage"), tr("triage") + ".csv"_L1, tr("Spreadsheet (*.csv)"));
    if (path.isEmpty())
        return;
    const QString name = QDir::toNativeSeparators(path);
    if (const QFileInfo target(path); target.exists() && target == QFileInfo(m_workspace.path())) {
        m_banner->tell(Tone::Critical, tr("%1 is the project itself. Choose another name.").arg(name));
        return;
    }
    QList<TriageRow> rows;
    for (int row = 0; row < m_sorted->rowCount(); ++row)
        rows << rowAt(row);
    if (const Expected<> written = writeFile(path, triageCsv(rows)))
        m_banner->tell(Tone::Good, tr("Saved %1.").arg(name));
    else
        m_banner->tell(Tone::Critical, written.error().message);
}

} // namespace caveat
