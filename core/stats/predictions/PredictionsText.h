#pragma once

#include "core/stats/Explanation.h"
#include "core/stats/predictions/BlandAltman.h"
#include "core/stats/predictions/Evaluation.h"

namespace caveat {

struct MeasureLine
{
    QString name;
    QStringList values;  ///< one for each column of its group; with a 95% interval where there is one
    QString meaning;     ///< in plain words
    QStringList reasons; ///< why values are undefined
};

struct MeasureGroup
{
    QString title;
    QStringList columns; ///< the models' names; none if each line has one value
    QList<MeasureLine> lines;
};

QList<MeasureGroup> measuresOf(const Evaluation &evaluation);
QList<MeasureGroup> measuresOf(const BlandAltman &result);

/// The working names the file and its columns and gives every figure, but holds nothing of any one patient.
/// With a threshold, it also gives each model's 2×2 table there.
Explanation explain(const Evaluation &evaluation, std::optional<double> threshold = {});
Explanation explain(const BlandAltman &result);

} // namespace caveat
