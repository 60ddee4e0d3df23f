#pragma once

#include <QStringView>

namespace caveat {

/// Steps through the lines of a text whose lines end in LF.
class LineCursor
{
public:
    explicit LineCursor(QStringView text) : m_text(text) {}

    bool next()
    {
        if (m_next >= m_text.size())
            return false;
        const qsizetype found = m_text.indexOf(u'\n', m_next);
        const qsizetype end = found < 0 ? m_text.size() : found;
        m_line = m_text.sliced(m_next, end - m_next);
        m_next = end + 1;
        ++m_number;
        // Files that were joined end to end have byte-order marks inside.
        if (m_line.startsWith(QChar::ByteOrderMark))
            m_line = m_line.sliced(1);
        return true;
    }

    QStringView line() const { return m_line; }
    /// From 1.
    qint64 number() const { return m_number; }

private:
    QStringView m_text;
    QStringView m_line;
    qsizetype m_next = 0;
    qint64 m_number = 0;
};

/// The line numbers of rising positions in such a text.
class LineCounter
{
public:
    explicit LineCounter(QStringView text) : m_text(text) {}

    qint64 lineAt(qsizetype position)
    {
        m_line += m_text.sliced(m_position, position - m_position).count(u'\n');
        m_position = position;
        return m_line;
    }

private:
    QStringView m_text;
    qsizetype m_position = 0;
    qint64 m_line = 1;
};

} // namespace caveat
