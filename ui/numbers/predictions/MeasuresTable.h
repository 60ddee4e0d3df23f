#pragma once

#include "core/stats/predictions/PredictionsText.h"

#include <QWidget>

namespace caveat {

/// The measures in groups, each with its value and what it means.
class MeasuresTable : public QWidget
{
    Q_OBJECT

public:
    MeasuresTable();

    void setGroups(const QList<MeasureGroup> &groups);
};

} // namespace caveat
