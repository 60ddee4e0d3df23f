#pragma once

#include "tests/support/Driver.h"
#include "tests/support/Papers.h"
#include "ui/reader/PageView.h"
#include "ui/reader/Reader.h"

#include <QLabel>
#include <QScrollBar>
#include <QSignalSpy>

namespace caveat::test {

/// A reader in a window that notes the keys which the reader passes on.
class ReaderFixture : public QWidget
{
public:
    ReaderFixture();

    /// Waits until its first page is on screen and its text is read.
    [[nodiscard]] bool open(const SourceFile &file);

    /// A place on an A4 page, in points, as a place in the viewport.
    QPoint at(int pageIndex, double x, double y) const;
    void drag(QPoint from, QPoint to) const;
    bool isInView(const PageBox &box) const;
    QColor colorAt(QPoint point) const;
    QString searchStatus() { return shown<QLabel>(this, "searchStatus")->text(); }
    QString selectedText() const { return reader->selection().value_or(Quote()).text; }

    Reader *reader;
    PageView *view;
    QList<int> passedKeys;

protected:
    void keyPressEvent(QKeyEvent *event) override { passedKeys << event->key(); }
};

/// Each page has two columns of two lines, at x = 60 and 320 and y = 160 and 172, and a last line at y = 700.
SourceFile columnsPdf(int pageCount);

} // namespace caveat::test
