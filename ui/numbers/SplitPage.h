#pragma once

#include "ui/numbers/FormPage.h"

namespace caveat {

class SplitDiagram;

class SplitPage : public FormPage
{
    Q_OBJECT

public:
    SplitPage();

private:
    /// A choice among the values of an enum, or none.
    template <typename Enum>
    void addChoice(QGridLayout *grid, const QString &name, const QString &text);
    void addSizes(QBoxLayout *column);
    void addMethod(QBoxLayout *column);
    void calculate() override;

    SplitDiagram *m_diagram;
};

} // namespace caveat
