#include "ui/numbers/predictions/PlotCard.h"

#include "ui/charts/ChartExport.h"
#include "ui/charts/PlotView.h"

#include <QGridLayout>
#include <QPushButton>

namespace caveat {

PlotCard::PlotCard(const QString &name, Dialogs &dialogs)
    : m_dialogs(dialogs),
      m_view(new PlotView),
      m_howToRead(new Label({}, TextStyle::Small, Tone::Muted)),
      m_save(button(tr("Save…"), "savePlot"))
{
    setObjectName(name);
    m_view->setMinimumSize(250, 260);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_howToRead->setContentsMargins(8, 0, 4, 4);
    m_howToRead->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    m_save->setFlat(true);
    m_save->setFont(m_howToRead->font());
    m_save->setFixedSize(m_save->fontMetrics().size(0, m_save->text()) + QSize(16, 6));
    m_save->setToolTip(tr("Save as PNG or SVG"));
    connect(m_save, &QPushButton::clicked, this, &PlotCard::save);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(3, 3, 3, 3);
    layout->setSpacing(0);
    layout->addWidget(m_view, 0, 0);
    layout->addWidget(m_save, 0, 0, Qt::AlignTop | Qt::AlignRight);
    layout->addWidget(m_howToRead, 1, 0);
    layout->setRowStretch(0, 1);
}

void PlotCard::setPlot(const Plot &plot)
{
    m_view->setPlot(plot);
    m_howToRead->setText(plot.howToRead);
    m_save->setAccessibleName(tr("Save: %1").arg(plot.title));
    m_save->setVisible(plot.whyEmpty.isEmpty());
}

void PlotCard::setMarks(const PlotMarks &marks)
{
    m_view->setMarks(marks);
}

void PlotCard::save()
{
    // A saved plot goes on paper or a slide, so it has a white ground and one size, whatever the window's are.
    PlotView copy;
    QPalette paper;
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Text, Qt::black);
    copy.setPalette(paper);
    copy.resize(520, 480);
    copy.setPlot(m_view->plot());
    copy.setMarks(m_view->marks());
    if (const Expected<QString> saved = saveChart(copy, m_dialogs, this, objectName()); !saved)
        emit saveFailed(saved.error().message);
}

} // namespace caveat
