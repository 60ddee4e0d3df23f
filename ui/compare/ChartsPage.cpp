#include "ui/compare/ChartsPage.h"

#include "core/appraisal/Team.h"
#include "core/base/Literals.h"
#include "ui/charts/RadarChart.h"
#include "ui/charts/SectionBars.h"
#include "ui/common/Parts.h"

#include <QListWidget>
#include <QScrollArea>

namespace caveat {

ChartsPage::ChartsPage(const Discussion &discussion) : m_discussion(discussion), m_people(new QListWidget)
{
    m_people->setObjectName("chartedReviewers"_L1);
    m_people->setAccessibleName(tr("Reviewers in the chart"));
    m_people->setSpacing(3);
    connect(m_people, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
        const ReviewerId reviewer{item->data(Qt::UserRole).toUuid()};
        if (item->checkState() == Qt::Checked)
            m_hidden.erase(reviewer);
        else
            m_hidden.insert(reviewer);
        plot();
    });

    auto *side = new QWidget;
    side->setFixedWidth(fontMetrics().height() * 16);
    QVBoxLayout *choice = column(side);
    choice->addWidget(caption(tr("Whose answers to draw")));
    choice->addWidget(m_people, 1);
    choice->addWidget(
        new Label(tr("Each shows the share of a section’s answered questions that were met. Where they lie "
                     "apart, the group reads the paper differently. None is a score."),
                  TextStyle::Small, Tone::Muted));
    auto *canvas = new Card;
    m_charts = new QGridLayout(canvas);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 12, 0, 0);
    layout->setSpacing(12);
    layout->addWidget(side);
    layout->addWidget(scrolling(canvas), 1);
}

QList<Sheet> ChartsPage::sheets() const
{
    const Comparison &comparison = m_discussion.comparison();
    QList<Sheet> all = comparison.sheets;
    if (comparison.consensus)
        all << *comparison.consensus;
    return all;
}

void ChartsPage::refresh()
{
    m_people->clear();
    for (const Sheet &sheet : sheets()) {
        const ReviewerId reviewer = sheet.appraisal().id.review.reviewer;
        auto *item = new QListWidgetItem(m_discussion.nameOf(reviewer));
        item->setData(Qt::UserRole, reviewer.value);
        item->setCheckState(m_hidden.contains(reviewer) ? Qt::Unchecked : Qt::Checked);
        m_people->addItem(item);
    }
    plot();
}

void ChartsPage::plot()
{
    clearLayout(m_charts);
    QList<SectionChart> individual;
    QList<RadarOverlay> overlays;
    int place = 0;
    for (const Sheet &sheet : sheets()) {
        const ReviewerId reviewer = sheet.appraisal().id.review.reviewer;
        SectionChart chart = sectionChart(sheet);
        chart.title = m_discussion.nameOf(reviewer);
        if (!isConsensus(reviewer))
            individual << chart;
        if (!m_hidden.contains(reviewer))
            overlays.append({chart, isConsensus(reviewer) ? std::nullopt : std::optional(place)});
        ++place;
    }
    // Another version of a checklist may have other sections, and then the shapes would not line up.
    const Comparison &comparison = m_discussion.comparison();
    if (!individual.isEmpty() && individual.first().kind == ChartKind::Radar && !comparison.mixesVersions) {
        const QString title =
            tr("%1: everyone’s answers together, and a line for each").arg(comparison.checklist->name);
        m_charts->addWidget(new RadarChart(pooledChart(individual, title), overlays));
        return;
    }
    for (int i = 0; i < overlays.size(); ++i)
        m_charts->addWidget(new SectionBars(overlays.at(i).chart), i / 2, i % 2, Qt::AlignTop);
}

} // namespace caveat
