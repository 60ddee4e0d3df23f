#pragma once

#include "core/appraisal/Records.h"

#include <QWidget>

class QPushButton;

namespace caveat {

class TypingSaver;

/// Resolved, partly or not, and a note for the authors.
class Assessment : public QWidget
{
    Q_OBJECT

public:
    Assessment();

    void showFollowUp(const FollowUp &followUp, bool isLast);

signals:
    void chosen(const caveat::FollowUp &followUp);
    void typed(const caveat::FollowUp &followUp);
    void nextWanted();

private:
    FollowUp m_followUp;
    std::map<Resolution, QPushButton *> m_choices;
    QPushButton *m_next;
    TypingSaver *m_note = nullptr;
};

/// A shape for each state, so that none is told by colour alone.
QString symbolOf(std::optional<Resolution> resolution);

} // namespace caveat
