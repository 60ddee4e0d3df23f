#pragma once

#include "ui/numbers/ToolPage.h"

class QStackedLayout;

namespace caveat {

class Card;
class Dialogs;
class Label;
class PredictionResults;
class PredictionsFilePanel;

/// Performance from the authors' own predictions. The paper keeps the words and figures but none of the file's rows,
/// nor its folder, so a restored page has no plots until the file is opened again.
class PredictionsPage : public ToolPage
{
    Q_OBJECT

public:
    explicit PredictionsPage(Dialogs &dialogs);

    void restore(const QJsonObject &inputs) override;

private:
    void showAnalysis();
    void publishAnalysis();
    void conclude(const QJsonObject &inputs, const std::optional<Explanation> &explanation);

    PredictionsFilePanel *m_file;
    Card *m_verdict;
    Label *m_sentence;
    QStackedLayout *m_body;
    QWidget *m_guide;
    QWidget *m_blank;
    PredictionResults *m_results;
    Label *m_savedWorking;
    QWidget *m_saved;
    bool m_isRestoring = false;
};

} // namespace caveat
