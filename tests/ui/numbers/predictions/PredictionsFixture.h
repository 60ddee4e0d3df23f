#pragma once

#include "tests/support/Driver.h"
#include "ui/charts/PlotView.h"
#include "ui/numbers/predictions/PredictionsPage.h"

#include <QTemporaryDir>
#include <QVBoxLayout>

namespace caveat::test {

/// The page, with the room that the Numbers screen leaves it in a window of 1366×700.
struct PredictionsFixture : QWidget
{
    ScriptedDialogs dialogs;
    QTemporaryDir folder;
    PredictionsPage *page = new PredictionsPage(dialogs);

    PredictionsFixture()
    {
        (new QVBoxLayout(this))->addWidget(page);
        resize(1140, 580);
        show();
    }

    /// Waits until the file has been read, and each plot has been built.
    void settle()
    {
        QTRY_VERIFY(allShown(this, "predictionsProgress").isEmpty());
        for (const PlotView *view : findChildren<PlotView *>())
            QTRY_VERIFY(!view->isVisible() || !view->plot().title.isEmpty());
    }

    void open(const QByteArray &bytes)
    {
        dialogs.nextFiles = {written(folder.filePath(u"risks.csv"_s), bytes)};
        click(this, "openPredictions");
        settle();
    }
};

} // namespace caveat::test
