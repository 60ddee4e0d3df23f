#pragma once

#include "core/workspace/Walkthrough.h"
#include "ui/common/Theme.h"

#include <QWidget>

class QVBoxLayout;

namespace caveat {

/// What follows from the current answer or bears on it: its flag, a rule's suggestion, a conflict, the
/// reviewer's related answers, and the sample's worked answer.
class AnswerNotices : public QWidget
{
    Q_OBJECT

public:
    explicit AnswerNotices(Walkthrough &walkthrough);

private:
    void refresh();
    QVBoxLayout *addNotice(const char *name, std::optional<Tone> tone, const QString &heading,
                           const QString &text = {});
    void addConflict(const Row &row);
    void addConsequence(const Row &row);
    void addRule(const Row &row);
    void addRelated(const Row &row);
    void addEarlierAnswer(const Row &row);
    void addWorkedAnswer(const Row &row);

    Walkthrough &m_walkthrough;
    QVBoxLayout *m_layout;
};

} // namespace caveat
