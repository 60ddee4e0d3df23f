#pragma once

#include "core/workspace/PaperSearch.h"
#include "core/workspace/Walkthrough.h"

#include <QWidget>

namespace caveat {

class Glance;
class Label;

/// A paper's first page: the ways to appraise it, what it says at a glance, its profile and its results.
class OverviewPanel : public QWidget
{
    Q_OBJECT

public:
    OverviewPanel(Walkthrough &walkthrough, const PaperSearch &search);

    Glance &glance() const { return *m_glance; }

signals:
    void checklistWanted();
    void finished();

private:
    QWidget *makeRoutes();
    void refresh();

    Walkthrough &m_walkthrough;
    Label *m_title;
    Label *m_byline;
    QWidget *m_routes;
    QWidget *m_resume;
    Glance *m_glance;
};

} // namespace caveat
