#pragma once

#include "core/workspace/Walkthrough.h"

#include <QWidget>

class QVBoxLayout;

namespace caveat {

class Dialogs;

/// A checklist's own page: what it is, where it comes from, and how it is used on this paper.
class ChecklistPanel : public QWidget
{
    Q_OBJECT

public:
    ChecklistPanel(Walkthrough &walkthrough, Dialogs &dialogs);

signals:
    void failed(const QString &message);

private:
    void refresh();
    void addViews(const Sheet &sheet);
    void addReviewQuestion();
    void saveCopy();

    Walkthrough &m_walkthrough;
    Dialogs &m_dialogs;
    QVBoxLayout *m_about;
    QVBoxLayout *m_detail;
    QWidget *m_perResult;
    std::optional<Appraisal> m_shown;
};

} // namespace caveat
