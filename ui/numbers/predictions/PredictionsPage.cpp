#include "ui/numbers/predictions/PredictionsPage.h"

#include "core/base/Literals.h"
#include "ui/common/Tones.h"
#include "ui/common/Widgets.h"
#include "ui/numbers/predictions/PredictionResults.h"
#include "ui/numbers/predictions/PredictionsFilePanel.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QJsonArray>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QStackedLayout>

namespace caveat {
namespace {

/// With no rows to compute from, the words themselves are what fills the page again.
QJsonObject inputsHolding(const Explanation &explanation)
{
    return {{u"headline"_s, explanation.headline},
            {u"sentence"_s, explanation.sentence},
            {u"working"_s, QJsonArray::fromStringList(explanation.working)},
            {u"concern"_s, explanation.concern ? nameOf(*explanation.concern) : QJsonValue()}};
}

std::optional<Explanation> explanationIn(const QJsonObject &inputs)
{
    if (!inputs.contains(u"sentence"))
        return std::nullopt;
    return Explanation{inputs[u"headline"].toString(), inputs[u"sentence"].toString(),
                       inputs[u"working"].toVariant().toStringList(),
                       fromName<Severity>(inputs[u"concern"].toString())};
}

QWidget *cardOfLabels(std::initializer_list<Label *> labels)
{
    auto *card = new Card;
    auto *lines = new QVBoxLayout(card);
    lines->setContentsMargins(16, 14, 16, 14);
    lines->setSpacing(10);
    for (Label *label : labels)
        lines->addWidget(label);
    auto *page = new QVBoxLayout(new QWidget);
    page->setContentsMargins({});
    page->addWidget(card);
    page->addStretch();
    return scrolling(page->parentWidget());
}

QWidget *fileGuide()
{
    auto *example =
        new Label(u"outcome,baseline,new\n1,0.31,0.62\n0,0.12,0.04\n0,0.27,0.15"_s, TextStyle::Body, Tone::Accent);
    example->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    return cardOfLabels(
        {new Label(PredictionsPage::tr("What to ask the authors for"), TextStyle::Strong),
         new Label(
             PredictionsPage::tr("A CSV file with a row for each patient of the test set: the outcome, and the risk "
                                 "that the model gave. Add a baseline model's risk to compare the two.")),
         example,
         new Label(PredictionsPage::tr("The columns can have any names, and the file can be as Excel saves it in any "
                                       "country. For a model that gives a measurement, ask for its value and the "
                                       "reference value.")),
         new Label(
             PredictionsPage::tr("Only the results are saved with the paper. The patients' rows stay in the file."),
             TextStyle::Body, Tone::Muted)});
}

} // namespace

PredictionsPage::PredictionsPage(Dialogs &dialogs)
    : ToolPage(NumbersTool::Predictions),
      m_file(new PredictionsFilePanel(dialogs)),
      m_verdict(new Card),
      m_sentence(new Label),
      m_body(new QStackedLayout),
      m_guide(fileGuide()),
      m_blank(new QWidget),
      m_results(new PredictionResults(dialogs)),
      m_savedWorking(new Label),
      m_saved(cardOfLabels(
          {new Label(tr("Saved result. Open the file again to see the plots."), TextStyle::Strong), m_savedWorking}))
{
    m_sentence->setObjectName("predictionsSentence");
    for (Label *label : {m_sentence, m_savedWorking})
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *verdict = new QVBoxLayout(m_verdict);
    verdict->setContentsMargins(14, 7, 10, 7);
    verdict->addWidget(m_sentence);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_file);
    layout->addWidget(m_verdict);
    layout->addLayout(m_body, 1);
    for (QWidget *part : std::initializer_list<QWidget *>{m_guide, m_blank, m_results, m_saved})
        m_body->addWidget(part);
    m_verdict->hide();

    connect(m_file, &PredictionsFilePanel::analysisChanged, this, &PredictionsPage::showAnalysis);
    connect(m_results, &PredictionResults::thresholdChanged, this, &PredictionsPage::publishAnalysis);
    connect(m_results, &PredictionResults::saveFailed, m_file, &PredictionsFilePanel::showError);
}

void PredictionsPage::restore(const QJsonObject &inputs)
{
    const std::optional<Explanation> saved = explanationIn(inputs);
    const QScopedValueRollback restoring(m_isRestoring, true);
    // Undoing a move of the threshold need not cost the plots.
    const auto &evaluation = m_file->analysis().evaluation;
    const double threshold = inputs[u"threshold"].toDouble();
    if (saved && evaluation && explain(*evaluation, threshold).working == saved->working) {
        m_results->setThreshold(threshold);
    } else {
        m_file->closeFile();
        m_savedWorking->setText(saved ? saved->working.join(u'\n') : QString());
        m_body->setCurrentWidget(saved ? m_saved : m_guide);
    }
    conclude(inputs, saved);
}

void PredictionsPage::showAnalysis()
{
    const FileAnalysis &analysis = m_file->analysis();
    m_results->present(analysis);
    m_body->setCurrentWidget(analysis.hasResults() ? m_results : analysis.error ? m_guide : m_blank);
    publishAnalysis();
}

void PredictionsPage::publishAnalysis()
{
    if (m_isRestoring)
        return;
    const FileAnalysis &analysis = m_file->analysis();
    if (!analysis.hasResults()) {
        conclude({}, std::nullopt);
        return;
    }
    const double threshold = m_results->threshold();
    const Explanation explanation =
        analysis.evaluation ? explain(*analysis.evaluation, threshold) : explain(*analysis.agreement);
    QJsonObject inputs = inputsHolding(explanation);
    if (analysis.evaluation)
        inputs[u"threshold"] = threshold;
    conclude(inputs, explanation);
}

void PredictionsPage::conclude(const QJsonObject &inputs, const std::optional<Explanation> &explanation)
{
    if (explanation && explanation->concern) {
        m_sentence->setText(tr("%1. %2").arg(explanation->headline, explanation->sentence));
        m_verdict->setTone(toneOf(*explanation->concern));
    } else {
        m_sentence->setText(explanation ? explanation->sentence : QString());
        m_verdict->setTone(Tone::Accent);
    }
    m_verdict->setVisible(explanation.has_value());
    publish(inputs, explanation);
}

} // namespace caveat
