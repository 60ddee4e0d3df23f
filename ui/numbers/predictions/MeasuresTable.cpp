#include "ui/numbers/predictions/MeasuresTable.h"

#include "ui/common/Widgets.h"

#include <QGridLayout>

namespace caveat {
namespace {

/// The columns of every group line up, as their widths are shares of the whole and not of the text.
void addMeasureCell(QGridLayout *grid, Label *label, int row, int column, int span = 1)
{
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    label->setSizePolicy(policy);
    label->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    grid->addWidget(label, row, column, 1, span);
}

Card *measureCard(const MeasureGroup &group, int valueColumns)
{
    auto *card = new Card;
    auto *grid = new QGridLayout(card);
    grid->setHorizontalSpacing(14);
    const int meaningColumn = 1 + valueColumns;
    for (int column = 0; column <= meaningColumn; ++column)
        grid->setColumnStretch(column, column == 0 ? 25 : column == meaningColumn ? 42 : 20);

    addMeasureCell(grid, new Label(group.title, TextStyle::Strong), 0, 0,
                   group.columns.isEmpty() ? meaningColumn + 1 : 1);
    for (int i = 0; i < group.columns.size(); ++i) {
        const bool isBaseline = i + 1 < group.columns.size();
        addMeasureCell(grid, new Label(group.columns[i], TextStyle::Strong, isBaseline ? Tone::Major : Tone::Accent), 0,
                       1 + i);
    }
    for (int row = 1; const MeasureLine &line : group.lines) {
        addMeasureCell(grid, new Label(line.name), row, 0);
        for (int i = 0; i < line.values.size(); ++i)
            addMeasureCell(grid, new Label(line.values[i]), row, 1 + i,
                           valueColumns / static_cast<int>(line.values.size()));
        const bool isUndefined = !line.reasons.isEmpty();
        addMeasureCell(grid,
                       new Label((line.reasons + QStringList{line.meaning}).join(u' '), TextStyle::Small,
                                 isUndefined ? Tone::Query : Tone::Muted),
                       row++, meaningColumn);
    }
    return card;
}

} // namespace

MeasuresTable::MeasuresTable()
{
    setLayout(new QVBoxLayout);
    layout()->setContentsMargins({});
}

void MeasuresTable::setGroups(const QList<MeasureGroup> &groups)
{
    clearLayout(layout());
    if (groups.isEmpty())
        return;
    for (const MeasureGroup &group : groups)
        layout()->addWidget(measureCard(group, std::max(1, static_cast<int>(groups.first().columns.size()))));
    layout()->addWidget(new Label(tr("Brackets hold 95% confidence intervals."), TextStyle::Small, Tone::Muted));
    static_cast<QVBoxLayout *>(layout())->addStretch();
}

} // namespace caveat
