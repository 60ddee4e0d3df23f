caveat_sources(caveat_ui PredictionsFilePanel.cpp FileChoices.cpp FileAnalysis.cpp
    PredictionResults.cpp ThresholdPanel.cpp MeasuresTable.cpp PlotCard.cpp)
