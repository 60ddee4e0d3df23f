#pragma once

#include "core/stats/Fields.h"
#include "ui/common/Widgets.h"
#include "ui/numbers/ToolPage.h"

class QBoxLayout;
class QComboBox;
class QGridLayout;
class QLineEdit;

namespace caveat {

/// A page with typed fields on one side and, on the other, a result that follows every key.
class FormPage : public ToolPage
{
    Q_OBJECT

public:
    void restore(const QJsonObject &inputs) override;

    static QJsonObject inputsOf(const Fields &fields);

protected:
    struct Choice
    {
        QString value;
        QString text;
    };

    explicit FormPage(NumbersTool tool);

    /// Shows the outcome or the problem of what is typed now.
    virtual void calculate() = 0;

    /// A titled card at the end of the form, and its grid.
    QGridLayout *addGroup(const QString &title, QBoxLayout *into = nullptr);
    QLineEdit *makeField(const QString &name, const QString &accessibleName, const QString &placeholder = {});
    /// The first choice is the default.
    QComboBox *makeChoice(const QString &name, const QString &accessibleName, const QList<Choice> &choices);
    /// Puts a field in the grid after a label with its accessible name, and returns the label.
    static QLabel *place(QGridLayout *grid, int row, int column, QWidget *field);
    /// What a field holds on a new page.
    void setDefault(const QString &name, const QString &text) { m_defaults[name] = text; }

    QBoxLayout *form() const { return m_form; }
    /// Between the sentence and the working. It is shown only with an outcome.
    QBoxLayout *details() const { return m_details; }
    void hideWorking() { m_showsWorking = false; }

    /// Those that are filled and not hidden.
    Fields fields() const;
    void showOutcome(const Explanation &explanation, std::optional<Tone> tone = {});
    void showProblem(const FieldError &error);
    /// Words in place of an outcome, which are not saved.
    void showNote(const QString &headline, const QString &text);

private:
    void addControl(QWidget *control, const QString &name, const QString &accessibleName);
    void showWords(const Explanation &words, Tone tone, const QString &faultyField = {});
    void recalculate();

    QMap<QString, QWidget *> m_controls;
    Fields m_defaults;
    bool m_isFilling = false;
    bool m_showsWorking = true;

    QBoxLayout *m_form;
    QBoxLayout *m_details;
    Card *m_card;
    Label *m_headline;
    Label *m_sentence;
    QWidget *m_working;
    QBoxLayout *m_workingLines;
};

} // namespace caveat
