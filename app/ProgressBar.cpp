#include "app/ProgressBar.h"

#include "core/base/Tr.h"

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace caveat {

ProgressBar::ProgressBar(qsizetype total) : m_total(total), m_isOnTerminal(isatty(fileno(stderr)) != 0) {}

void ProgressBar::show(qsizetype done) const
{
    if (!m_isOnTerminal || m_total == 0)
        return;
    constexpr qsizetype width = 30;
    const QByteArray bar = QByteArray(width * done / m_total, '#').leftJustified(width, '.');
    const QString count = Tr::tr("%1 of %2").arg(QString::number(done), QString::number(m_total));
    std::fprintf(stderr, "\r[%s] %s", bar.constData(), qUtf8Printable(count));
}

void ProgressBar::hide() const
{
    if (m_isOnTerminal)
        std::fputs("\r\x1b[K", stderr);
}

} // namespace caveat
