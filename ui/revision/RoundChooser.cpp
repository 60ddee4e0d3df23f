#include "ui/revision/RoundChooser.h"

#include "core/base/Literals.h"
#include "ui/common/TypingSaver.h"

namespace caveat {

RoundChooser::RoundChooser(Workspace &workspace) : m_workspace(workspace)
{
    setObjectName("round"_L1);
    setAccessibleName(tr("Round of review"));
    setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(this, &QComboBox::activated, this, [this](int index) {
        TypingSaver::commitAll(window());
        m_workspace.turnToRound(m_paper, index + 1);
    });
    connect(&workspace, &Workspace::changed, this, &RoundChooser::refresh);
    connect(&workspace, &Workspace::reloaded, this, &RoundChooser::refresh);
    hide();
}

void RoundChooser::setPaper(const PaperId &paper)
{
    m_paper = paper;
    refresh();
}

void RoundChooser::refresh()
{
    const int rounds = m_workspace.listed(m_paper).latestRound();
    while (count() > rounds)
        removeItem(count() - 1);
    while (count() < rounds)
        addItem(tr("Round %1").arg(count() + 1));
    setCurrentIndex(m_workspace.review(m_paper).round - 1);
    setVisible(rounds > 1);
}

} // namespace caveat
