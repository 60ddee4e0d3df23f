#pragma once

#include "tests/support/AppFixture.h"
#include "tests/support/Library.h"
#include "ui/library/PaperModel.h"

#include <QTreeView>

namespace caveat::test {

/// The window, with what tests of the Library screen do most.
struct LibraryApp : AppFixture
{
    QString file(const char *name, const QByteArray &bytes) const
    {
        return written(folder.filePath(QString::fromUtf8(name)), bytes);
    }

    void import(const QStringList &paths)
    {
        dialogs.nextFiles = paths;
        trigger("actionImport");
    }

    QTreeView *table() const { return shown<QTreeView>(window.get(), "papers"); }

    /// From top to bottom, with commas between.
    QString column(PaperModel::Column wanted = PaperModel::TitleColumn) const
    {
        QStringList cells;
        for (int row = 0; has("papers") && row < table()->model()->rowCount(); ++row)
            cells << table()->model()->index(row, wanted).data().toString();
        return cells.join(u',');
    }

    void clickRow(int row, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::mouseClick(table()->viewport(), Qt::LeftButton, modifiers,
                          table()->visualRect(table()->model()->index(row, 0)).center());
    }

    void choose(const char *name, const QString &text) const { test::choose(window.get(), name, text); }
};

} // namespace caveat::test
