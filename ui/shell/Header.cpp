#include "ui/shell/Header.h"

#include "core/appraisal/Wording.h"
#include "core/base/Literals.h"
#include "core/workspace/User.h"
#include "ui/common/TypingSaver.h"
#include "ui/common/Widgets.h"
#include "ui/revision/RoundChooser.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QPainter>
#include <QTabBar>

namespace caveat {
namespace {

/// Plain words with a line under the current one.
class ScreenTabs : public QTabBar
{
protected:
    QSize tabSizeHint(int index) const override
    {
        const int line = fontMetrics().height();
        return {fontMetrics().horizontalAdvance(tabText(index)) * 9 / 8 + line * 2, line * 9 / 4};
    }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        for (int i = 0; i < count(); ++i) {
            const bool current = i == currentIndex();
            const QColor accent = toneColor(Tone::Accent, palette());
            QFont face = font();
            face.setBold(current);
            face.setUnderline(current && hasFocus());
            painter.setFont(face);
            painter.setPen(
                current ? accent
                        : palette().color(isTabEnabled(i) ? QPalette::Active : QPalette::Disabled, QPalette::Text));
            painter.drawText(tabRect(i), Qt::AlignCenter, tabText(i));
            if (current)
                painter.fillRect(tabRect(i).adjusted(6, height() - 3, -6, 0), accent);
        }
    }
};

class ElidedLabel : public Label
{
public:
    ElidedLabel() : Label({}, TextStyle::Body, Tone::Muted)
    {
        setWordWrap(false);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter(this).drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

} // namespace

QString screenName(Screen screen)
{
    const std::array names{Header::tr("Library"), Header::tr("Appraise"), Header::tr("Summary"), Header::tr("Numbers"),
                           Header::tr("Compare"), Header::tr("Reports"),  Header::tr("Revision")};
    return names.at(static_cast<size_t>(screen));
}

Header::Header(Workspace &workspace)
    : m_workspace(workspace),
      m_tabs(new ScreenTabs),
      m_title(new ElidedLabel),
      m_saved(new Label({}, TextStyle::Small, Tone::Muted)),
      m_round(new RoundChooser(workspace))
{
    m_tabs->setObjectName("screens"_L1);
    m_tabs->setAccessibleName(tr("Screens"));
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    for (const Screen screen : allScreens)
        m_tabs->addTab(screenName(screen));
    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int index) { emit screenChosen(static_cast<Screen>(index)); });
    m_title->setObjectName("paperTitle"_L1);
    m_saved->setObjectName("saveState"_L1);
    m_saved->setWordWrap(false);
    m_saved->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_saved->setMinimumWidth(fontMetrics().height() * 5);

    auto *name = new QLineEdit(workspace.user().name);
    name->setObjectName("reviewerName"_L1);
    name->setAccessibleName(tr("Your name as reviewer"));
    name->setPlaceholderText(tr("Reviewer: your name"));
    name->setToolTip(tr("Shown to colleagues and on the appraisal report"));
    name->setFixedWidth(fontMetrics().height() * 11);
    new TypingSaver(name, [this](const QString &typed) {
        saveUserName(typed.simplified());
        m_workspace.setUser({m_workspace.user().id, typed.simplified()});
    });

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 0, 10, 0);
    layout->setSpacing(12);
    layout->addWidget(m_tabs);
    layout->addWidget(m_round);
    layout->addWidget(m_title, 1);
    layout->addWidget(m_saved);
    layout->addWidget(name);
    connect(&workspace, &Workspace::saveStateChanged, this, &Header::refresh);
    connect(&workspace, &Workspace::reloaded, this, &Header::refresh);
}

void Header::showScreen(Screen screen)
{
    const QSignalBlocker quiet(m_tabs);
    m_tabs->setCurrentIndex(static_cast<int>(screen));
}

void Header::showPaper(const PaperId &paper)
{
    const QSignalBlocker quiet(m_tabs);
    m_paper = paper;
    m_round->setPaper(paper);
    for (const Screen screen : allScreens)
        m_tabs->setTabEnabled(static_cast<int>(screen), !paper.isNull() || !needsPaper(screen));
    refresh();
}

void Header::refresh()
{
    const QSignalBlocker quiet(m_tabs);
    const bool revised = m_workspace.listed(m_paper).latestRound() > 1;
    if (const int tab = static_cast<int>(Screen::Revision); m_tabs->isTabVisible(tab) != revised) {
        m_tabs->setTabVisible(tab, revised);
        m_tabs->updateGeometry();
    }
    const QString title = m_paper.isNull() ? QString() : displayTitle(m_workspace.listed(m_paper).citation);
    m_title->setText(title);
    m_title->setToolTip(plainToolTip(title));
    if (m_workspace.saveError())
        m_saved->setText(tr("Not saved"));
    else if (m_workspace.hasUnsaved())
        m_saved->setText(tr("Saving…"));
    else
        m_saved->setText(m_paper.isNull() ? QString() : tr("Saved"));
}

void Header::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.fillRect(0, height() - 1, width(), 1, palette().midlight());
}

} // namespace caveat
