#pragma once

#include "core/workspace/Workspace.h"

#include <QComboBox>

namespace caveat {

/// Turns the whole window to one round of a paper. Hidden while the paper has only one.
class RoundChooser : public QComboBox
{
    Q_OBJECT

public:
    explicit RoundChooser(Workspace &workspace);

    void setPaper(const PaperId &paper);

private:
    void refresh();

    Workspace &m_workspace;
    PaperId m_paper;
};

} // namespace caveat
