#pragma once
#include "tests/support/Driver.h"
#include "ui/common/Widgets.h"
#include "ui/numbers/predictions/PredictionResults.h"
#include "ui/numbers/predictions/PredictionsFilePanel.h"
#include <QTemporaryDir>
#include <QVBoxLayout>
namespace caveat::test {
struct PredictionsFixture : QWidget
{
    ScriptedDialogs dialogs;
    QTemporaryDir folder;
    PredictionsFixture()
    {
        auto *l = new QVBoxLayout(this);
        l->setContentsMargins(200, 50, 9, 9);
        auto *p = new PredictionsFilePanel(dialogs);
        auto *r = new PredictionResults(dialogs);
        auto *s = new Label;
        l->addWidget(p);
        l->addWidget(s);
        l->addWidget(r, 1);
        l->addStretch();
        r->hide();
        connect(r, &PredictionResults::saveFailed, p, &PredictionsFilePanel::showError);
        connect(p, &PredictionsFilePanel::analysisChanged, this, [=] {
            const auto &a = p->analysis();
            r->setVisible(a.hasResults());
            r->present(a);
            s->setText(a.evaluation  ? explain(*a.evaluation).sentence
                       : a.agreement ? explain(*a.agreement).sentence
                                     : QString());
        });
        resize(1366, 700);
        show();
    }
    void settle() { QTRY_VERIFY_WITH_TIMEOUT(allShown(this, "predictionsProgress").isEmpty(), 30'000); }
    void open(const QByteArray &bytes)
    {
        dialogs.nextFiles = {written(folder.filePath(u"risks.csv"_s), bytes)};
        click(this, "openPredictions");
        settle();
    }
};
} // namespace caveat::test
