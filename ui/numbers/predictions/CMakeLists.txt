caveat_sources(caveat_ui PredictionsPage.cpp PredictionsFilePanel.cpp FileChoices.cpp FileAnalysis.cpp
    PredictionResults.cpp ThresholdPanel.cpp MeasuresTable.cpp PlotCard.cpp)
