#pragma once

#include <QtGlobal>

namespace caveat {

/// A line on standard error that shows how far a command has got. It stays silent unless that is a terminal.
class ProgressBar
{
public:
    explicit ProgressBar(qsizetype total);

    void show(qsizetype done) const;
    /// Call it before printing anything else.
    void hide() const;

private:
    qsizetype m_total;
    bool m_isOnTerminal;
};

} // namespace caveat
