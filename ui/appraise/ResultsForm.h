#pragma once

#include "core/workspace/Walkthrough.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QVBoxLayout;

namespace caveat {

class TypingSaver;

/// The paper's results: each a model, outcome or test set that can be rated on its own.
class ResultsForm : public QWidget
{
    Q_OBJECT

public:
    explicit ResultsForm(Walkthrough &walkthrough);

private:
    struct Line
    {
        ResultId id;
        QLineEdit *nameField;
        TypingSaver *name;
        QComboBox *testing;
    };

    void refresh();
    void add();
    Line addLine(const PaperId &paper, const ResultId &id);

    Walkthrough &m_walkthrough;
    QVBoxLayout *m_list;
    QList<Line> m_lines;
};

} // namespace caveat
