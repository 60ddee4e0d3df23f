#include "ui/library/IntakeStatus.h"

#include "core/base/Files.h"
#include "core/base/Literals.h"
#include "core/exchange/TextDecoding.h"
#include "ui/common/Banner.h"
#include "ui/common/Dialogs.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QProgressBar>
#include <QPushButton>

namespace caveat {

IntakeStatus::IntakeStatus(Workspace &workspace, Intake &intake, Dialogs &dialogs)
    : m_workspace(workspace),
      m_intake(intake),
      m_dialogs(dialogs),
      m_activity(new Label),
      m_bar(new QProgressBar),
      m_question(new Label),
      m_encodings(new QComboBox),
      m_preview(new Label({}, TextStyle::Small, Tone::Muted)),
      m_progress(makeProgress()),
      m_outcome(new Banner("importMessage")),
      m_encodingChoice(makeEncodingChoice())
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget *part : std::initializer_list<QWidget *>{m_progress, m_outcome, m_encodingChoice}) {
        layout->addWidget(part);
        part->hide();
    }

    m_progressDelay.setSingleShot(true);
    connect(&m_progressDelay, &QTimer::timeout, m_progress, &QWidget::show);
    connect(&intake, &Intake::progressed, this, [this](const QString &activity, double share) {
        m_activity->setText(activity);
        m_bar->setValue(qRound(share * m_bar->maximum()));
        if (share > 0)
            m_progress->show();
        else if (!m_progressDelay.isActive())
            m_progressDelay.start(300);
    });
    connect(&intake, &Intake::finished, this, [this](const IntakeReport &report) {
        m_progressDelay.stop();
        m_progress->hide();
        m_report = report;
        showReport(report.tally.changedAnything());
        m_needEncoding << report.needEncoding;
        askForNextEncoding();
    });
    // After any other step, the button would undo that one.
    connect(&workspace.undoStack(), &QUndoStack::indexChanged, this, [this] {
        if (m_report.problems.isEmpty())
            m_outcome->hide();
        else if (!m_outcome->isHidden())
            showReport(false);
    });
}

QWidget *IntakeStatus::makeProgress()
{
    QPushButton *stop = button(tr("Stop"), "stopImport");
    connect(stop, &QPushButton::clicked, &m_intake, &Intake::stop);
    m_bar->setAccessibleName(tr("Progress of the import"));
    m_bar->setTextVisible(false);
    m_activity->setWordWrap(false);
    m_activity->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto *card = new Card(Tone::Accent);
    card->setObjectName("importProgress"_L1);
    auto *layout = new QHBoxLayout(card);
    layout->setContentsMargins(14, 6, 8, 6);
    layout->addWidget(m_activity, 2);
    layout->addWidget(m_bar, 1);
    layout->addWidget(stop);
    return card;
}

QWidget *IntakeStatus::makeEncodingChoice()
{
    m_encodings->setObjectName("importEncoding"_L1);
    m_encodings->setAccessibleName(tr("Encoding"));
    m_preview->setObjectName("encodingPreview"_L1);
    QPushButton *import = primaryButton(tr("Import"), "importWithEncoding");
    QPushButton *skip = button(tr("Skip this file"), "skipFile");
    connect(m_encodings, &QComboBox::currentIndexChanged, this, &IntakeStatus::showPreview);
    connect(import, &QPushButton::clicked, this, [this] {
        m_intake.addPapers({m_needEncoding.takeFirst()}, m_encodings->currentData().toString());
        askForNextEncoding();
    });
    connect(skip, &QPushButton::clicked, this, [this] {
        m_needEncoding.removeFirst();
        askForNextEncoding();
    });

    auto *card = new Card(Tone::Major);
    card->setObjectName("encodingChoice"_L1);
    auto *row = new QHBoxLayout;
    row->addWidget(m_question, 1);
    for (QWidget *control : std::initializer_list<QWidget *>{m_encodings, import, skip})
        row->addWidget(control);
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(14, 6, 8, 6);
    layout->addLayout(row);
    layout->addWidget(m_preview);
    return card;
}

void IntakeStatus::showReport(bool canUndo)
{
    QStringList sentences;
    if (m_report.wasStopped)
        sentences << tr("The import was stopped.");
    if (m_report.records > 0)
        sentences << tr("%n record(s) read.", nullptr, m_report.records);
    // One paper opens at once, which says it all unless it has changed another.
    const bool justOpened =
        m_report.isOneDocument() && (m_report.tally.added == 1 || !m_report.tally.changedAnything());
    if (m_report.wasStopped || (!m_report.papers.isEmpty() && !justOpened))
        sentences << describe(m_report.tally);

    constexpr qsizetype mostShown = 4;
    QStringList lines = m_report.problems.mid(0, mostShown);
    QList<Banner::Action> actions;
    if (const qsizetype more = m_report.problems.size() - mostShown; more > 0) {
        lines << tr("%n more could not be read.", nullptr, static_cast<int>(more));
        actions.append({tr("Save the list…"), "saveProblems", [this] { saveProblems(); }});
    }
    if (!sentences.isEmpty())
        lines.prepend(sentences.join(u' '));
    if (canUndo)
        actions.append({tr("Undo"), "undoImport", [this] { m_workspace.undoStack().undo(); }});

    if (lines.isEmpty())
        m_outcome->hide();
    else
        m_outcome->tell(m_report.problems.isEmpty() ? Tone::Accent : Tone::Critical, lines.join(u'\n'), actions);
}

void IntakeStatus::saveProblems()
{
    const QString path = m_dialogs.saveFile(this, tr("Save the list"), tr("Not imported"), tr("Text (*.txt)"));
    if (path.isEmpty())
        return;
    if (const Expected<> saved = writeFile(path, m_report.problems.join(u'\n').toUtf8() + '\n'); !saved) {
        m_report.problems.prepend(saved.error().message);
        showReport(false);
    }
}

void IntakeStatus::askForNextEncoding()
{
    m_encodingChoice->setVisible(!m_needEncoding.isEmpty());
    if (m_needEncoding.isEmpty())
        return;
    for (const TextEncoding &encoding : m_encodings->count() == 0 ? textEncodings() : QList<TextEncoding>()) {
        if (!encoding.name.isEmpty())
            m_encodings->addItem(encoding.label, encoding.name);
    }
    m_question->setText(
        tr("%1 was saved in another encoding than UTF-8. Choose the one in which the lines below look right.")
            .arg(QFileInfo(m_needEncoding.first()).fileName()));
    showPreview();
    m_encodings->setFocus();
}

void IntakeStatus::showPreview()
{
    m_preview->setText(encodingPreview(m_needEncoding.value(0), m_encodings->currentData().toString()));
}

} // namespace caveat
