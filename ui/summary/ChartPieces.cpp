#include "ui/summary/ChartPieces.h"

#include "core/base/Tr.h"
#include "ui/charts/ChartFigures.h"
#include "ui/summary/TextLink.h"

#include <QVBoxLayout>

namespace caveat {
namespace {

QWidget *chartCard(const SectionChart &chart, ChartKind kind, const SaveSectionChart &save)
{
    auto *card = new Card;
    auto *layout = new QVBoxLayout(card);
    layout->setContentsMargins(4, 2, 8, 6);
    layout->setSpacing(0);
    QWidget *drawing = sectionChartWidget(chart, kind).release();
    drawing->setObjectName(kind == ChartKind::Radar ? "radarChart" : "barChart");
    drawing->setToolTip(plainToolTip(textEquivalent(chart)));
    layout->addWidget(drawing);
    TextLink *link = actionLink(Tr::tr("Save chart…"), "saveChart");
    link->setAccessibleDescription(drawing->accessibleName());
    layout->addWidget(link, 0, Qt::AlignRight);
    QObject::connect(link, &TextLink::clicked, card, [=] { save(chart, kind); });
    return card;
}

} // namespace

QList<ColumnPiece> chartPieces(const Findings &findings, const SaveSectionChart &save)
{
    QList<SectionChart> charts;
    for (const Sheet &sheet : findings.summary.sheets)
        charts << chartsOf(findings, sheet);
    QList<ColumnPiece> pieces;
    for (const ChartKind kind : {ChartKind::Radar, ChartKind::Bars}) {
        for (const SectionChart &chart : std::as_const(charts)) {
            if (kind == ChartKind::Bars || chart.kind == kind)
                pieces.append(
                    {{nameOf(kind), chart.title, textEquivalent(chart)}, [=] { return chartCard(chart, kind, save); }});
        }
    }
    return pieces;
}

} // namespace caveat
