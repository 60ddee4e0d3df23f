#include "ui/common/TypingSaver.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>

namespace caveat {

TypingSaver::TypingSaver(QWidget *field, const char *textProperty, Store store)
    : QObject(field), m_textProperty(textProperty), m_store(std::move(store))
{
    m_delay.setInterval(500);
    connect(&m_delay, &QTimer::timeout, this, &TypingSaver::commit);
    field->installEventFilter(this);
}

TypingSaver::TypingSaver(QLineEdit *field, Store store) : TypingSaver(field, "text", std::move(store))
{
    connect(field, &QLineEdit::textChanged, this, &TypingSaver::typed);
    connect(field, &QLineEdit::returnPressed, this, &TypingSaver::commit);
}

TypingSaver::TypingSaver(QPlainTextEdit *field, Store store) : TypingSaver(field, "plainText", std::move(store))
{
    field->setTabChangesFocus(true);
    connect(field, &QPlainTextEdit::textChanged, this, &TypingSaver::typed);
}

void TypingSaver::typed()
{
    // Not restarted by later keys, or steady typing would never be stored.
    if (!m_busy && !m_delay.isActive())
        m_delay.start();
}

void TypingSaver::show(const QString &stored)
{
    // While storing, the text may come back tidied, and must not change under the user's hands.
    if (m_busy || m_delay.isActive() || parent()->property(m_textProperty) == stored)
        return;
    const QScopedValueRollback showing(m_busy, true);
    parent()->setProperty(m_textProperty, stored);
    if (auto *line = qobject_cast<QLineEdit *>(parent()))
        line->setCursorPosition(0);
}

void TypingSaver::commit()
{
    if (!m_delay.isActive())
        return;
    m_delay.stop();
    const QScopedValueRollback storing(m_busy, true);
    m_store(parent()->property(m_textProperty).toString());
}

void TypingSaver::commitAll(const QWidget *root)
{
    for (TypingSaver *saver : root->findChildren<TypingSaver *>())
        saver->commit();
}

bool TypingSaver::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        commit();
    return false;
}

} // namespace caveat
