#pragma once

#include "core/base/NumbersTool.h"
#include "core/document/Quote.h"

#include <QWidget>

class QListWidget;
class QStackedWidget;

namespace caveat {

class CheckPane;
class Dialogs;
class Label;
class ToolPage;
class Workspace;

/// The calculators, and the checks that are saved with a paper.
class NumbersScreen : public QWidget
{
    Q_OBJECT

public:
    NumbersScreen(Workspace &workspace, Dialogs &dialogs, QWidget *parent = nullptr);
    ~NumbersScreen() override;

    /// With a null id the calculators work, but nothing is saved.
    void setPaper(PaperId paper);
    void showTool(NumbersTool tool);
    void showCheck(NumbersTool tool, CheckId check);
    /// Fills the fit page from a passage. It stays unconfirmed until the reviewer saves, flags or edits it.
    void checkPassage(const Quote &quote);

signals:
    void quoteRequested(const caveat::Quote &quote);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeSidebar();
    ToolPage *makePage(NumbersTool tool);
    /// Builds it on first use.
    CheckPane &pane(NumbersTool tool);
    void listChecks();
    void openSelectedCheck();

    Workspace &m_workspace;
    Dialogs &m_dialogs;
    PaperId m_paper;
    std::map<NumbersTool, CheckPane *> m_panes;
    QList<std::pair<NumbersTool, CheckId>> m_listed;

    QStackedWidget *m_stack;
    QListWidget *m_tools = nullptr;
    QListWidget *m_checks = nullptr;
    Label *m_noChecks = nullptr;
};

} // namespace caveat
