#include "ui/numbers/predictions/FileAnalysis.h"

#include "core/base/Literals.h"
#include "core/exchange/TextDecoding.h"

namespace caveat {
namespace {

ColumnPicks usualPicks(const TableLayout &layout)
{
    const auto named = [&layout](const QString &name) {
        const QList<qsizetype> found = layout.columnsNamed(name);
        return found.size() == 1 ? std::optional(found.first()) : std::nullopt;
    };
    ColumnPicks picks{FileContent::Risks,
                      named(usualOutcomeColumn),
                      {named(usualBaselineColumn), named(usualNewColumn)},
                      named(u"a"_s),
                      named(u"b"_s)};
    if (!picks.outcome && picks.a && picks.b)
        picks.content = FileContent::Measurements;
    return picks;
}

Read<> analyseRisks(FileAnalysis &analysis, const TableReader &table, const ColumnPicks &picks)
{
    const Read<Predictions> predictions =
        readPredictions(table, {*picks.outcome, picks.models}, analysis.request.choices);
    if (!predictions) {
        if (predictions.error().remedy == Remedy::Event)
            analysis.outcomeValues = outcomeValues(table, *picks.outcome);
        return tl::unexpected(predictions.error());
    }
    analysis.evaluation = std::make_shared<const Evaluation>(evaluate(*predictions));
    analysis.measures = measuresOf(*analysis.evaluation);
    for (size_t kind = 0; kind < enumNames<PlotKind>.size(); ++kind)
        analysis.plots << plotOf(static_cast<PlotKind>(kind), *analysis.evaluation);
    return {};
}

Read<> analyseMeasurements(FileAnalysis &analysis, const TableReader &table, const ColumnPicks &picks)
{
    return readMeasurements(table, *picks.a, *picks.b, analysis.request.choices).map([&](const Measurements &pairs) {
        analysis.agreement = blandAltman(pairs);
        analysis.measures = measuresOf(*analysis.agreement);
        analysis.plots = {blandAltmanPlot(pairs, *analysis.agreement)};
    });
}

} // namespace

FileAnalysis analyseFile(const FileRequest &request)
{
    FileAnalysis analysis{request};
    const TableOptions options{
        request.encoding, request.headerRow, {usualOutcomeColumn, usualBaselineColumn, usualNewColumn}};
    const Read<> read = TableReader::open(request.path, options).and_then([&](const TableReader &table) -> Read<> {
        analysis.layout = table.layout();
        const ColumnPicks picks = request.picks ? *request.picks : usualPicks(table.layout());
        analysis.request.picks = picks;
        if (!picks.areEnough())
            return {};
        return (picks.content == FileContent::Risks ? analyseRisks : analyseMeasurements)(analysis, table, picks);
    });
    if (!read)
        analysis.error = read.error();
    if (!request.encoding.isEmpty() || (!read && read.error().remedy == Remedy::Encoding))
        analysis.encodingPreview = encodingPreview(request.path, request.encoding);
    return analysis;
}

} // namespace caveat
