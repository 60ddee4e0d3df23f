#pragma once

#include "ui/summary/SummaryActions.h"

#include <QWidget>

class QFormLayout;
class QLineEdit;

namespace caveat {

/// A small form inside a card, with Save and Cancel. It deletes itself when done.
class InlineEditor : public QWidget
{
    Q_OBJECT

public:
    /// Changes the severity of every answer behind a flag or query. A reason is required.
    static InlineEditor *forSeverity(const Point &point, bool canReset, SummaryActions &actions);
    static InlineEditor *forRemark(const Remark &remark, SummaryActions &actions);

    /// Puts the form at the foot of `host`, and hides `opener` until it is done.
    void openIn(QWidget *host, QWidget *opener);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    InlineEditor();
    /// Saving is possible once `required` holds something.
    void addButtons(QLineEdit *required, const std::function<void()> &save, const std::function<void()> &reset = {});
    void finish();

    QFormLayout *m_form;
    QWidget *m_opener = nullptr;
};

} // namespace caveat
