#pragma once

#include "core/workspace/Walkthrough.h"

#include <QWidget>

class QGridLayout;

namespace caveat {

/// A button for each answer of the current item, with its letter and its digit as keys.
class AnswerButtons : public QWidget
{
    Q_OBJECT

public:
    explicit AnswerButtons(Walkthrough &walkthrough);

private:
    class Button;

    void refresh();
    Button *addButton();

    Walkthrough &m_walkthrough;
    QGridLayout *m_grid;
    QList<Button *> m_buttons;
};

} // namespace caveat
