#pragma once

#include "core/report/RefereeDraft.h"

#include <QWidget>

class QPlainTextEdit;
class QPushButton;
class QVBoxLayout;

namespace caveat {

class Banner;
class Label;
class TypingSaver;

/// A labelled box for a paragraph or two, added to `column` with that share of its height.
QPlainTextEdit *addTextBox(QVBoxLayout *column, const QString &label, const char *name, int stretch = 1);

/// The wording of one point of the referee report, and what can be done with it.
class PointForm : public QWidget
{
    Q_OBJECT

public:
    using Part = QString PointText::*;

    PointForm();

    void showPoint(const RefereePoint &point, const Paper &paper);

signals:
    void typed(caveat::PointForm::Part part, const QString &text, const QString &fieldName);
    void moveWanted(int step);
    void dropWanted(bool dropped);
    void resetWanted();
    /// The wording is to stand, though the answers have changed.
    void confirmWanted();

private:
    void addField(QVBoxLayout *column, Part part, const QString &label, const char *name, int stretch);
    QLayout *makeButtons();
    void showState(const RefereePoint &point);

    QList<std::pair<Part, TypingSaver *>> m_fields;
    Banner *m_state;
    Label *m_quotes;
    QPushButton *m_drop = nullptr;
    QPushButton *m_reset = nullptr;
    bool m_dropped = false;
};

} // namespace caveat
