#pragma once

#include "core/exchange/PredictionFile.h"
#include "core/stats/predictions/PredictionPlots.h"
#include "core/stats/predictions/PredictionsText.h"

namespace caveat {

enum class FileContent { Risks, Measurements };

/// The columns that the user has picked so far.
struct ColumnPicks
{
    FileContent content = FileContent::Risks;
    std::optional<qsizetype> outcome;
    PerModel<qsizetype> models;
    std::optional<qsizetype> a;
    std::optional<qsizetype> b;

    bool areEnough() const { return content == FileContent::Risks ? outcome && !models.roles().isEmpty() : a && b; }
};

struct FileRequest
{
    QString path;
    QString encoding;
    qint64 headerRow = 0;
    std::optional<ColumnPicks> picks; ///< none to take the columns that have the usual names
    ValueChoices choices;
};

/// As much as could be made of a file: its columns, then either an error or results.
struct FileAnalysis
{
    FileRequest request; ///< with the picks filled in, once there are columns
    std::optional<TableLayout> layout;
    std::optional<ReadError> error;
    QString encodingPreview;   ///< if the encoding is in question
    QStringList outcomeValues; ///< if the event is in question

    std::shared_ptr<const Evaluation> evaluation;
    std::optional<BlandAltman> agreement;
    QList<Plot> plots;
    QList<MeasureGroup> measures;

    bool hasResults() const { return !plots.isEmpty(); }
};

/// Reads and computes, which can take a second: not for the GUI thread.
FileAnalysis analyseFile(const FileRequest &request);

} // namespace caveat
