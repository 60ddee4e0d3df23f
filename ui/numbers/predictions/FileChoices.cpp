#include "ui/numbers/predictions/FileChoices.h"

#include "core/exchange/TextDecoding.h"
#include "ui/common/Widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFontDatabase>
#include <QSpinBox>

namespace caveat {
namespace {

/// A control with its caption, in a parent of their own so that they hide together.
QWidget *withCaption(const QString &caption, QWidget *control, const char *name)
{
    control->setObjectName(QLatin1StringView(name));
    control->setAccessibleName(caption);
    auto *label = new Label(caption);
    label->setWordWrap(false);
    label->setBuddy(control);
    auto *pair = new QWidget;
    auto *layout = new QHBoxLayout(pair);
    layout->setContentsMargins(0, 0, 8, 0);
    layout->addWidget(label);
    layout->addWidget(control);
    return pair;
}

/// The first entry of a box stands for no choice.
template <typename Value>
std::optional<Value> choiceAt(int entry)
{
    return entry > 0 ? std::optional(static_cast<Value>(entry - 1)) : std::nullopt;
}

template <typename Value>
void presentChoice(QComboBox *box, const std::optional<Value> &choice, bool isShown)
{
    box->setCurrentIndex(choice ? static_cast<int>(*choice) + 1 : 0);
    box->parentWidget()->setVisible(isShown);
}

} // namespace

FileChoices::FileChoices(const QList<QWidget *> &leading) : m_preview(new Label({}, TextStyle::Small))
{
    addColumnPickers(new QHBoxLayout(m_columnRow));
    addRemedies(new QHBoxLayout(m_remedyRow));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (const QList<QWidget *> &parts : {leading + QList{m_columnRow}, QList{m_remedyRow}}) {
        auto *row = new QHBoxLayout;
        for (QWidget *part : parts)
            row->addWidget(part);
        row->addStretch();
        parts.last()->layout()->setContentsMargins({});
        layout->addLayout(row);
    }
    m_preview->setObjectName("encodingPreview");
    m_preview->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    layout->addWidget(m_preview);
    startWith({});
}

QComboBox *FileChoices::addBox(QHBoxLayout *row, const QString &caption, const char *name,
                               const std::function<void(int)> &choose)
{
    auto *box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(box, &QComboBox::activated, this, [this, choose](int entry) {
        choose(entry);
        emit changed();
    });
    row->addWidget(withCaption(caption, box, name));
    return box;
}

void FileChoices::addColumnPickers(QHBoxLayout *row)
{
    m_content = addBox(row, tr("The file holds"), "fileContent",
                       [this](int entry) { m_request.picks->content = static_cast<FileContent>(entry); });
    m_content->addItems({tr("risks of an event"), tr("two measurements")});
    m_outcome = addBox(row, tr("Outcome"), "outcomeColumn", [this](int entry) {
        m_request.picks->outcome = choiceAt<qsizetype>(entry);
        m_request.choices.event.clear();
    });
    m_newer = addBox(row, tr("Model"), "newColumn",
                     [this](int entry) { m_request.picks->models.newer = choiceAt<qsizetype>(entry); });
    m_baseline = addBox(row, tr("Baseline"), "baselineColumn",
                        [this](int entry) { m_request.picks->models.baseline = choiceAt<qsizetype>(entry); });
    m_a = addBox(row, tr("Model's value"), "firstColumn",
                 [this](int entry) { m_request.picks->a = choiceAt<qsizetype>(entry); });
    m_b = addBox(row, tr("Reference"), "secondColumn",
                 [this](int entry) { m_request.picks->b = choiceAt<qsizetype>(entry); });
    for (QComboBox *box : {m_outcome, m_newer, m_baseline, m_a, m_b}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(8);
    }
}

void FileChoices::addRemedies(QHBoxLayout *row)
{
    m_encoding = addBox(row, tr("Encoding"), "encoding",
                        [this](int entry) { m_request.encoding = m_encoding->itemData(entry).toString(); });
    for (const TextEncoding &encoding : textEncodings())
        m_encoding->addItem(encoding.label, encoding.name);

    m_headerRow = new QSpinBox;
    m_headerRow->setRange(0, 200);
    m_headerRow->setSpecialValueText(tr("Find"));
    connect(m_headerRow, &QSpinBox::valueChanged, this, [this](int number) {
        m_request.headerRow = number;
        m_request.picks.reset();
        m_columnRow->setEnabled(false);
        emit changed();
    });
    row->addWidget(withCaption(tr("Names in row"), m_headerRow, "headerRow"));

    m_event = addBox(row, tr("The event is"), "eventValue",
                     [this](int entry) { m_request.choices.event = entry > 0 ? m_event->itemText(entry) : QString(); });
    m_scale = addBox(row, tr("Risks are"), "riskScale",
                     [this](int entry) { m_request.choices.scale = choiceAt<ProbabilityScale>(entry); });
    m_scale->addItems({tr("Choose…"), tr("from 0 to 1"), tr("percentages")});
    m_decimalMark = addBox(row, tr("Decimal mark"), "decimalMark",
                           [this](int entry) { m_request.choices.decimalMark = choiceAt<DecimalMark>(entry); });
    m_decimalMark->addItems({tr("Choose…"), tr("point (1.5)"), tr("comma (1,5)")});

    m_leaveOut = new QCheckBox(tr("Leave out incomplete rows"));
    m_leaveOut->setObjectName("leaveOutIncomplete");
    connect(m_leaveOut, &QCheckBox::clicked, this, [this](bool isChecked) {
        m_request.choices.leaveOutIncomplete = isChecked;
        emit changed();
    });
    row->addWidget(m_leaveOut);
}

void FileChoices::startWith(const QString &path)
{
    present({.request = {.path = path}});
}

void FileChoices::present(const FileAnalysis &analysis)
{
    m_request = analysis.request;
    m_columnRow->setEnabled(true);
    if (analysis.layout)
        presentColumns(*analysis.layout);
    m_columnRow->setVisible(analysis.layout.has_value());
    presentRemedies(analysis);
}

void FileChoices::presentColumns(const TableLayout &layout)
{
    // Refilling would close a list that the user has open.
    if (std::exchange(m_columnNames, layout.columns) != layout.columns) {
        QStringList names;
        for (const QString &name : layout.columns)
            names << (name.isEmpty() ? tr("Column %1").arg(names.size() + 1) : name);
        for (QComboBox *box : {m_outcome, m_newer, m_baseline, m_a, m_b}) {
            box->clear();
            box->addItems(QStringList{box == m_baseline ? tr("None") : tr("Choose…")} + names);
        }
    }
    const ColumnPicks &picks = *m_request.picks;
    const bool holdsRisks = picks.content == FileContent::Risks;
    m_content->setCurrentIndex(static_cast<int>(picks.content));
    // Hidden first, as all five at once would push the window wider.
    for (QComboBox *box : holdsRisks ? QList{m_a, m_b} : QList{m_outcome, m_newer, m_baseline})
        box->parentWidget()->hide();
    presentChoice(m_outcome, picks.outcome, holdsRisks);
    presentChoice(m_newer, picks.models.newer, holdsRisks);
    presentChoice(m_baseline, picks.models.baseline, holdsRisks);
    presentChoice(m_a, picks.a, !holdsRisks);
    presentChoice(m_b, picks.b, !holdsRisks);
}

void FileChoices::presentRemedies(const FileAnalysis &analysis)
{
    const Remedy needed = analysis.error ? analysis.error->remedy : Remedy::None;
    const ValueChoices &choices = m_request.choices;
    const bool holdsRisks = m_request.picks && m_request.picks->content == FileContent::Risks;
    bool showsAny = false;
    // A choice stays in view once made, so that it can be checked and taken back.
    const auto isShown = [&](Remedy remedy, bool isMade) {
        showsAny = showsAny || needed == remedy || isMade;
        return needed == remedy || isMade;
    };

    m_encoding->setCurrentIndex(std::max(0, m_encoding->findData(m_request.encoding)));
    m_encoding->parentWidget()->setVisible(isShown(Remedy::Encoding, !m_request.encoding.isEmpty()));
    m_preview->setTextOrHide(analysis.hasResults() ? QString() : analysis.encodingPreview);

    if (const QSignalBlocker quiet(m_headerRow); m_headerRow->value() != m_request.headerRow)
        m_headerRow->setValue(static_cast<int>(m_request.headerRow));
    const bool mayBeMisplaced = analysis.layout && !analysis.hasResults();
    m_headerRow->parentWidget()->setVisible(isShown(Remedy::HeaderRow, m_request.headerRow > 0 || mayBeMisplaced));

    if (needed == Remedy::Event) {
        m_event->clear();
        m_event->addItems(QStringList{tr("Choose…")} + analysis.outcomeValues);
    }
    m_event->parentWidget()->setVisible(isShown(Remedy::Event, holdsRisks && !choices.event.isEmpty()));
    presentChoice(m_scale, choices.scale, isShown(Remedy::Scale, holdsRisks && choices.scale));
    presentChoice(m_decimalMark, choices.decimalMark, isShown(Remedy::DecimalMark, !holdsRisks && choices.decimalMark));
    m_leaveOut->setChecked(choices.leaveOutIncomplete);
    m_leaveOut->setVisible(isShown(Remedy::LeaveOutIncomplete, choices.leaveOutIncomplete));
    m_remedyRow->setVisible(showsAny);
}

} // namespace caveat
