#pragma once

class QWidget;

namespace caveat {

void showShortcuts(QWidget *parent);
void showAbout(QWidget *parent);

} // namespace caveat
