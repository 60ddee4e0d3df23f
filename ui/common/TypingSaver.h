#pragma once

#include <QTimer>

#include <functional>

class QLineEdit;
class QPlainTextEdit;
class QWidget;

namespace caveat {

/// Stores what is typed in a field at most half a second later, and at once when the field is left or hidden.
/// It belongs to the field.
class TypingSaver : public QObject
{
    Q_OBJECT

public:
    using Store = std::function<void(const QString &)>;

    TypingSaver(QLineEdit *field, Store store);
    TypingSaver(QPlainTextEdit *field, Store store);

    /// Shows the stored text, unless newer typing is waiting to replace it.
    void show(const QString &stored);
    /// Call before the field comes to stand for something else.
    void commit();
    static void commitAll(const QWidget *root);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    TypingSaver(QWidget *field, const char *textProperty, Store store);
    void typed();

    const char *m_textProperty;
    Store m_store;
    QTimer m_delay;
    bool m_busy = false;
};

} // namespace caveat
