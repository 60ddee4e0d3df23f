#include "ui/reports/ReportPreview.h"

#include "core/base/Literals.h"
#include "ui/common/Widgets.h"
#include "ui/reader/Reader.h"

#include <QVBoxLayout>

namespace caveat {

ReportPreview::ReportPreview()
    : m_reader(new Reader), m_message(new Label({}, TextStyle::Body, Tone::Muted)), m_cover(new QLabel(this))
{
    setObjectName("reportPreview"_L1);
    m_reader->setAccessibleName(tr("Preview of the report"));
    auto *caption = new Label(tr("Preview"), TextStyle::Strong, Tone::Muted);
    caption->setWordWrap(false);
    m_reader->addToolWidget(caption);
    m_message->setObjectName("previewMessage"_L1);
    m_message->setAlignment(Qt::AlignCenter);
    m_cover->setAttribute(Qt::WA_TransparentForMouseEvents);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_reader);
    layout->addWidget(m_message);
    m_message->hide();
    m_cover->hide();
    connect(m_reader, &Reader::opened, m_cover, &QWidget::hide);
    connect(m_reader, &Reader::failed, m_cover, &QWidget::hide);
}

void ReportPreview::showReport(const Expected<ReportFileMaker> &maker, Place place)
{
    m_fromStart = m_fromStart || place == Place::Start;
    m_reader->setVisible(maker.has_value());
    m_message->setTextOrHide(maker ? QString() : maker.error().message);
    if (!maker) {
        m_job.abandon();
        m_cover->hide();
        m_reader->clear();
        m_shown = {};
        return;
    }
    const auto work = [make = *maker, name = tr("Preview")] {
        return make(name + ".pdf"_L1).map([&](const QByteArray &bytes) {
            return withHash({.name = name, .bytes = bytes});
        });
    };
    m_job.start(work, [this](const Expected<SourceFile> &file) {
        if (file)
            showPdf(*file);
        else
            showReport(failure(file.error()), Place::Start);
    });
}

void ReportPreview::showPdf(const SourceFile &file)
{
    if (m_cover->isHidden() && !m_shown.bytes.isEmpty()) {
        m_cover->setPixmap(m_reader->grab());
        m_cover->setGeometry(m_reader->geometry());
        m_cover->raise();
        m_cover->show();
    }
    m_shown = file;
    if (std::exchange(m_fromStart, false))
        m_reader->open(file);
    else
        m_reader->openInPlace(file);
}

void ReportPreview::showWords(const QString &words)
{
    if (!m_shown.hash.isNull() && !words.trimmed().isEmpty())
        m_reader->showQuote({.document = m_shown.hash, .text = words.simplified()});
}

void ReportPreview::resizeEvent(QResizeEvent * /*event*/)
{
    // The reader fits the page to its width, which across a whole screen would show only the title.
    const int spare = std::max(0, width() - 44 * fontMetrics().height()) / 2;
    layout()->setContentsMargins(spare, 0, spare, 0);
    m_cover->hide();
}

} // namespace caveat
