#pragma once

#include "core/checklist/Checklist.h"
#include "ui/common/Widgets.h"

namespace caveat {

/// Text in which the glossary's terms are links.
class LinkedText : public Label
{
    Q_OBJECT

public:
    explicit LinkedText(TextStyle style = TextStyle::Body);

    void setPlain(const QString &plain);

    // For the width that it has, since each other width would mean laying the markup out again.
    QSize sizeHint() const override { return {minimumSizeHint().width(), heightForWidth(width())}; }
    QSize minimumSizeHint() const override { return fontMetrics().height() * QSize(4, 1); }

signals:
    void termRequested(const caveat::TermId &term);
};

/// Why an item matters, what a good answer looks like and where to look.
class Guidance : public QWidget
{
    Q_OBJECT

public:
    Guidance();

    void showItem(const Checklist &checklist, const Item &item);

signals:
    void termRequested(const caveat::TermId &term);
    void toolRequested(caveat::NumbersTool tool);

private:
    struct Part
    {
        QString Item::*field;
        Label *heading;
        LinkedText *text;
    };

    QList<Part> m_parts;
    QPushButton *m_toolButton;
    std::optional<NumbersTool> m_tool;
    Label *m_addition;
};

} // namespace caveat
