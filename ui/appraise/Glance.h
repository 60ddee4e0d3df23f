#pragma once

#include "core/workspace/PaperSearch.h"
#include "core/workspace/Walkthrough.h"
#include "ui/common/Theme.h"

#include <QWidget>

class QVBoxLayout;

namespace caveat {

/// What the paper states, what it denies, and where no passage was found.
class Glance : public QWidget
{
    Q_OBJECT

public:
    Glance(Walkthrough &walkthrough, const PaperSearch &search);

signals:
    void quoteRequested(const caveat::Quote &quote);
    /// The reviewer wants to look at numbers that were found, to confirm them.
    void checkRequested(const caveat::Quote &quote);

private:
    void rebuild();
    void addGroup(TopicStatus status, const char *name, Tone tone, const QString &heading);
    void addChecks();

    Walkthrough &m_walkthrough;
    const PaperSearch &m_search;
    QVBoxLayout *m_layout;
};

} // namespace caveat
