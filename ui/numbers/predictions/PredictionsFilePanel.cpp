#include "ui/numbers/predictions/PredictionsFilePanel.h"

#include "core/base/Background.h"
#include "ui/common/Banner.h"
#include "ui/common/Dialogs.h"
#include "ui/numbers/predictions/FileChoices.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QProgressBar>
#include <QPushButton>

namespace caveat {

PredictionsFilePanel::PredictionsFilePanel(Dialogs &dialogs)
    : m_fileName(new Label({}, TextStyle::Strong)),
      m_progress(new QProgressBar),
      m_message(new Banner("predictionsMessage"))
{
    QPushButton *choose = button(tr("Open a file…"), "openPredictions");
    connect(choose, &QPushButton::clicked, this, [this, &dialogs] {
        const QString path =
            dialogs.openFile(this, tr("Open a file of predictions"), tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
        if (!path.isEmpty())
            open(path);
    });
    m_choices = new FileChoices({choose, m_fileName});
    connect(m_choices, &FileChoices::changed, this, &PredictionsFilePanel::analyse);
    connect(&m_job, &QFutureWatcherBase::finished, this, &PredictionsFilePanel::takeResult);
    m_fileName->setWordWrap(false);
    m_fileName->setContentsMargins(0, 0, 12, 0);
    m_progress->setObjectName("predictionsProgress");
    m_progress->setAccessibleName(tr("Reading the file"));
    m_progress->setRange(0, 0);
    m_progress->setFixedHeight(6);
    m_progress->hide();

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_choices);
    layout->addWidget(m_progress);
    layout->addWidget(m_message);
}

void PredictionsFilePanel::open(const QString &path)
{
    const QFontMetrics metrics = m_fileName->fontMetrics();
    m_fileName->setText(metrics.elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 10 * metrics.height()));
    m_fileName->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
    m_choices->startWith(path);
    analyse();
}

void PredictionsFilePanel::closeFile()
{
    open({});
}

void PredictionsFilePanel::showError(const QString &message)
{
    m_message->tell(Tone::Critical, message);
}

void PredictionsFilePanel::analyse()
{
    const bool hasFile = !m_choices->request().path.isEmpty();
    m_message->hide();
    m_progress->setVisible(hasFile);
    m_analysis = {.request = m_choices->request()};
    emit analysisChanged();

    // One job at a time, so that stepping through the columns of a large file does not fill the memory.
    m_isOvertaken = m_isReading;
    if (hasFile && !std::exchange(m_isReading, true))
        m_job.setFuture(inBackground(analyseFile, m_choices->request()));
}

void PredictionsFilePanel::takeResult()
{
    m_isReading = false;
    if (m_isOvertaken) {
        if (!m_choices->request().path.isEmpty())
            analyse();
        return;
    }
    m_analysis = m_job.future().takeResult();
    m_progress->hide();
    m_choices->present(m_analysis);
    if (m_analysis.error)
        m_message->state(m_analysis.error->remedy == Remedy::None ? Tone::Critical : Tone::Query,
                         m_analysis.error->message);
    else if (!m_analysis.hasResults())
        m_message->state(Tone::Accent, tr("Choose the columns above."));
    emit analysisChanged();
}

} // namespace caveat
