#pragma once

#include "core/workspace/Workspace.h"

#include <QWidget>

class QLabel;
class QTabBar;

namespace caveat {

class RoundChooser;

enum class Screen { Library, Appraise, Summary, Numbers, Compare, Reports, Revision };

inline constexpr std::array allScreens{Screen::Library, Screen::Appraise, Screen::Summary, Screen::Numbers,
                                       Screen::Compare, Screen::Reports,  Screen::Revision};

constexpr bool needsPaper(Screen screen)
{
    return screen != Screen::Library && screen != Screen::Numbers;
}

QString screenName(Screen screen);

/// The row of tabs, with the current paper, whether all is saved, and the reviewer's name.
class Header : public QWidget
{
    Q_OBJECT

public:
    explicit Header(Workspace &workspace);

    void showScreen(Screen screen);
    /// With no paper, the screens that need one are switched off.
    void showPaper(const PaperId &paper);

signals:
    void screenChosen(caveat::Screen screen);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();

    Workspace &m_workspace;
    PaperId m_paper;
    QTabBar *m_tabs;
    QLabel *m_title;
    QLabel *m_saved;
    RoundChooser *m_round;
};

} // namespace caveat
