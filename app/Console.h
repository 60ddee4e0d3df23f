#pragma once

#include "core/base/Expected.h"

#include <QCommandLineParser>
#include <QJsonValue>

namespace caveat {

void printLine(const QString &text);
void printError(const QString &text);
/// An object or array, on one line.
void printJson(const QJsonValue &value);

/// The options and arguments of one command.
class Arguments : public QCommandLineParser
{
public:
    /// `usage` is the command as typed, such as "list PROJECT".
    Arguments(const QString &usage, const QString &description);

    /// Takes the words after the command's name, of which `least` to `most` must be arguments. `--help` exits.
    Expected<> read(const QStringList &words, qsizetype least, qsizetype most);

    static constexpr qsizetype anyNumber = std::numeric_limits<qsizetype>::max();

private:
    QString m_usage;
};

} // namespace caveat
