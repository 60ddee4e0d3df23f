#include "app/Console.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cstdio>

namespace caveat {
namespace {

void writeLine(std::FILE *stream, QByteArray line)
{
    line += '\n';
    std::fwrite(line.constData(), 1, static_cast<size_t>(line.size()), stream);
}

} // namespace

void printLine(const QString &text)
{
    writeLine(stdout, text.toUtf8());
}

void printError(const QString &text)
{
    writeLine(stderr, "caveat: " + text.toUtf8());
}

void printJson(const QJsonValue &value)
{
    const auto document = value.isArray() ? QJsonDocument(value.toArray()) : QJsonDocument(value.toObject());
    writeLine(stdout, document.toJson(QJsonDocument::Compact));
}

Arguments::Arguments(const QString &usage, const QString &description) : m_usage(usage)
{
    setApplicationDescription(description);
    addOption({{u"h"_s, u"help"_s}, Tr::tr("Show this help.")});
}

Expected<> Arguments::read(const QStringList &words, qsizetype least, qsizetype most)
{
    const QString usage = Tr::tr("Usage: caveat %1 [options]").arg(m_usage);
    if (!parse(QStringList{u"caveat"_s} + words))
        return failure(errorText() + u'\n' + usage);
    if (isSet(u"help"_s)) {
        printLine(usage + u'\n' + helpText().section(u'\n', 1).trimmed());
        std::exit(EXIT_SUCCESS);
    }
    const qsizetype count = positionalArguments().size();
    if (count < least)
        return failure(Tr::tr("An argument is missing.") + u'\n' + usage);
    if (count > most)
        return failure(Tr::tr("Unexpected argument “%1”.").arg(positionalArguments().at(most)) + u'\n' + usage);
    return {};
}

} // namespace caveat
