#include "core/document/text/Pattern.h"

#include <re2/re2.h>

namespace caveat {

Pattern::Pattern(const char *expression) : m_expression(std::make_shared<RE2>(expression))
{
    Q_ASSERT(m_expression->ok());
}

bool Pattern::isIn(QStringView text) const
{
    return RE2::PartialMatch(text.toUtf8().toStdString(), *m_expression);
}

QString Pattern::firstIn(QStringView text) const
{
    std::string group;
    RE2::PartialMatch(text.toUtf8().toStdString(), *m_expression, &group);
    return QString::fromStdString(group);
}

QStringList Pattern::allIn(QStringView text) const
{
    const std::string bytes = text.toUtf8().toStdString();
    re2::StringPiece rest(bytes);
    QStringList groups;
    for (std::string group; RE2::FindAndConsume(&rest, *m_expression, &group);)
        groups << QString::fromStdString(group);
    return groups;
}

QString Pattern::replacedIn(QStringView text, const char *replacement) const
{
    std::string bytes = text.toUtf8().toStdString();
    RE2::GlobalReplace(&bytes, *m_expression, replacement);
    return QString::fromStdString(bytes);
}

} // namespace caveat
