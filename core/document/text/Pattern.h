#pragma once

#include <QStringList>

#include <memory>

namespace re2 {
class RE2;
}

namespace caveat {

/// An RE2 expression for Qt strings. Safe to share between threads.
class Pattern
{
public:
    explicit Pattern(const char *expression);

    bool isIn(QStringView text) const;
    /// The first group of the first match, or an empty string.
    QString firstIn(QStringView text) const;
    /// The first group of every match.
    QStringList allIn(QStringView text) const;
    QString replacedIn(QStringView text, const char *replacement) const;

private:
    std::shared_ptr<const re2::RE2> m_expression;
};

} // namespace caveat
