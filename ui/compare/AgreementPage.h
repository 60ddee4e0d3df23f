#pragma once

#include "core/workspace/Discussion.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QPushButton;
class QTreeWidget;

namespace caveat {

class Dialogs;
class Label;
class OperationBar;

/// How well the reviewers agree: overall, by section and by item, on this paper or on all.
class AgreementPage : public QWidget
{
    Q_OBJECT

public:
    AgreementPage(const Discussion &discussion, Dialogs &dialogs);
    ~AgreementPage() override;

    void refresh();

private:
    void showTable(const Checklist &checklist, const AgreementTable &table);
    void showOverall(const Agreement &overall);
    void showNothing(const QString &reason);
    void save(Dialogs &dialogs);

    const Discussion &m_discussion;
    QComboBox *m_scope;
    Label *m_reading;
    Label *m_basis;
    QHBoxLayout *m_figures;
    QTreeWidget *m_rows;
    QPushButton *m_save;
    OperationBar *m_progress;
    QByteArray m_csv;
};

} // namespace caveat
