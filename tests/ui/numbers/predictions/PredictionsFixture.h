#pragma once

#include "tests/support/Driver.h"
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

    /// Waits until the file has been read.
    void settle() { QTRY_VERIFY(allShown(this, "predictionsProgress").isEmpty()); }

    void open(const QByteArray &bytes)
    {
        dialogs.nextFiles = {written(folder.filePath(u"risks.csv"_s), bytes)};
        click(this, "openPredictions");
        settle();
    }
};

} // namespace caveat::test
