#include "ui/triage/TriageModel.h"

#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "ui/common/Widgets.h"

#include <QApplication>

namespace caveat {
namespace {

struct TriageCell
{
    QString text;
    QVariant rank;
    std::optional<Tone> tone;
    bool needsLook = false;
    QString tip;
};

int gapsColumn()
{
    return int(triageTopics().size()) + 1;
}

TriageCell topicCell(const TopicEvidence &found)
{
    const auto status = size_t(found.status);
    const QString symbol(u"✓✗?–"_s.at(qsizetype(status)));
    return {symbol + u' ' + label(found.status), std::array{3, 0, 1, 2}.at(status),
            std::array{Tone::Good, Tone::Major, Tone::Query, Tone::Muted}.at(status),
            found.status == TopicStatus::Denied || found.status == TopicStatus::NotFound,
            found.passages.value(0).quote.text};
}

TriageCell triageCell(const TriageRow &row, int column)
{
    if (column == 0) {
        const QString title = displayTitle(row.citation);
        return {.text = title, .rank = title.toCaseFolded(), .tip = title};
    }
    if (!row.screening)
        return {u"…"_s, 4, Tone::Muted};
    if (column < gapsColumn())
        return topicCell(row.screening->evidence.value(triageTopics().at(column - 1).id));
    if (column == gapsColumn())
        return row.screening->hasText ? TriageCell{QString::number(row.gapCount()), -row.gapCount()}
                                      : TriageCell{u"–"_s, 1, Tone::Muted};
    const QList<FoundCheck> doubts = row.doubts();
    if (doubts.isEmpty())
        return {numbersLabel(row), int(!row.screening->checks.isEmpty()), Tone::Muted};
    return {numbersLabel(row), -int(doubts.size()), Tone::Major, true, doubts.first().explanation};
}

} // namespace

TriageModel::TriageModel(const Triage &triage, QObject *parent) : QAbstractTableModel(parent), m_triage(triage)
{
    connect(&triage, &Triage::aboutToList, this, [this] { beginResetModel(); });
    connect(&triage, &Triage::listed, this, [this] { endResetModel(); });
    connect(&triage, &Triage::screened, this,
            [this](int row) { emit dataChanged(index(row, 0), index(row, gapsColumn() + 1)); });
}

int TriageModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_triage.rows().size());
}

int TriageModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : gapsColumn() + 2;
}

QVariant TriageModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const TriageCell cell = triageCell(m_triage.rows().at(index.row()), index.column());
    switch (role) {
    case Qt::DisplayRole:
        return cell.text;
    case SortRole:
        return cell.rank;
    case Qt::ToolTipRole:
        return plainToolTip(cell.tip);
    case Qt::ForegroundRole:
        return cell.tone ? QVariant(toneColor(*cell.tone, QApplication::palette())) : QVariant();
    case Qt::BackgroundRole:
        return cell.needsLook ? QVariant(toneBackground(*cell.tone, QApplication::palette())) : QVariant();
    case Qt::TextAlignmentRole:
        return index.column() == gapsColumn() ? QVariant(int(Qt::AlignCenter)) : QVariant();
    default:
        return {};
    }
}

QVariant TriageModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::ToolTipRole && section == gapsColumn())
        return tr("Topics with no passage, or said not to have been done");
    if (role != Qt::DisplayRole)
        return {};
    if (section == 0)
        return tr("Paper");
    if (section < gapsColumn())
        return triageTopics().at(section - 1).name;
    return section == gapsColumn() ? tr("Gaps") : tr("Numbers");
}

} // namespace caveat
