#pragma once

#include <QStringList>

class QWidget;

namespace caveat::test {

/// What in a window is cut off, has no name for a screen reader, or cannot be reached by keys.
QStringList faultsIn(QWidget *window);

} // namespace caveat::test
