#pragma once

#include "core/workspace/Discussion.h"

#include <QWidget>

class QGridLayout;
class QListWidget;

namespace caveat {

/// The reviewers' radars laid over one another; or their bars side by side, where a checklist has no radar.
class ChartsPage : public QWidget
{
    Q_OBJECT

public:
    explicit ChartsPage(const Discussion &discussion);

    void refresh();

private:
    QList<Sheet> sheets() const;
    void plot();

    const Discussion &m_discussion;
    QListWidget *m_people;
    QGridLayout *m_charts;
    std::set<ReviewerId> m_hidden;
};

} // namespace caveat
