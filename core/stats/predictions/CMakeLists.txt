caveat_sources(caveat_core Evaluation.cpp Ranking.cpp Discrimination.cpp Calibration.cpp Recalibration.cpp
    SmoothCalibration.cpp Reclassification.cpp BlandAltman.cpp)
caveat_sources(caveat_core PredictionsText.cpp MeasureLines.cpp FigureText.cpp PredictionsJson.cpp
    PredictionPlots.cpp Plot.cpp Violin.cpp)
