#include "tests/ui/shell/Audit.h"

#include "core/base/Literals.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTabBar>

namespace caveat::test {
namespace {

template <typename... Kinds>
bool isOneOf(const QWidget *widget)
{
    return (qobject_cast<const Kinds *>(widget) || ...);
}

bool isControl(const QWidget *widget)
{
    const bool isPart = isOneOf<QComboBox, QAbstractSpinBox, QAbstractItemView, QLineEdit>(widget->parentWidget());
    return !isPart
           && isOneOf<QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit,
                      QSlider, QTabBar>(widget);
}

bool hasName(QWidget *control)
{
    if (!control->accessibleName().isEmpty())
        return true;
    // Left to themselves, these give their current value as their name.
    if (isOneOf<QComboBox, QTabBar>(control))
        return std::ranges::count(control->window()->findChildren<QLabel *>(), control, &QLabel::buddy) > 0;
    return std::ranges::any_of(QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name),
                               [](QChar character) { return character.isLetterOrNumber(); });
}

bool isCutOff(const QWidget *widget)
{
    if (const auto *area = qobject_cast<const QScrollArea *>(widget))
        return area->widgetResizable() && area->horizontalScrollBar()->maximum() > 0;
    if (const auto *tabs = qobject_cast<const QTabBar *>(widget))
        return tabs->width() < tabs->sizeHint().width();
    // These shorten their text themselves.
    if (!isOneOf<QLabel, QAbstractButton>(widget) || widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored
        || widget->property("text").toString().isEmpty())
        return false;
    if (widget->geometry().right() > widget->parentWidget()->width())
        return true;
    // The style's least width for a button is a matter of looks.
    if (const auto *pushed = qobject_cast<const QPushButton *>(widget); pushed && pushed->isFlat())
        return pushed->fontMetrics().size(Qt::TextShowMnemonic, pushed->text()).width() > pushed->width();
    return widget->hasHeightForWidth() ? widget->heightForWidth(widget->width()) > widget->height()
                                       : widget->minimumSizeHint().width() > widget->width();
}

/// Arrows move within a group, and the presentation has a key for each of its buttons.
bool isReachable(const QWidget *control)
{
    const auto *pressed = qobject_cast<const QAbstractButton *>(control);
    if (pressed && (!pressed->shortcut().isEmpty() || pressed->group() || pressed->autoExclusive()))
        return true;
    return (control->focusPolicy() & Qt::TabFocus) || control->window()->objectName() == "presentation"_L1;
}

} // namespace

QStringList faultsIn(QWidget *window)
{
    QStringList faults;
    for (QWidget *widget : window->findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->window() != window)
            continue;
        const QString name = u"%1 %2 “%3”"_s.arg(QLatin1StringView(widget->metaObject()->className()),
                                                 widget->objectName(), widget->property("text").toString().left(40));
        if (isCutOff(widget))
            faults << "cut off: "_L1 + name;
        if (isControl(widget) && !hasName(widget))
            faults << "no name: "_L1 + name;
        if (isControl(widget) && !isReachable(widget))
            faults << "no key: "_L1 + name;
        const bool isChart = widget->inherits("QChartView") || widget->objectName() == "figure"_L1;
        const auto isDescribed = [](const QWidget *each) { return !each->accessibleDescription().isEmpty(); };
        if (isChart && !isDescribed(widget) && !isDescribed(widget->parentWidget()))
            faults << "no text equivalent: "_L1 + name;
    }
    return faults;
}

} // namespace caveat::test
