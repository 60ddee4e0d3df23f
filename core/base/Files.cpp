#include "core/base/Files.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include <filesystem>

namespace caveat {

Expected<QByteArray> readFile(const QString &path, int maxMegabytes)
{
    const QString name = QDir::toNativeSeparators(path);
    const QFileInfo info(path);
    if (!info.exists())
        return failure(Tr::tr("%1 does not exist.").arg(name));
    if (!info.isFile())
        return failure(Tr::tr("%1 is not a file.").arg(name));
    if (info.size() > maxMegabytes * qint64(1'000'000))
        return failure(Tr::tr("%1 is larger than the limit of %2 MB.").arg(name, QString::number(maxMegabytes)));

    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        return failure(Tr::tr("%1 cannot be read: %2.").arg(name, file.errorString()));
    return bytes;
}

std::optional<QByteArray> asUtf8(const QByteArray &bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(text.toUtf8());
}

qsizetype lineNumberAt(const QByteArray &text, qsizetype offset)
{
    return text.left(offset).count('\n') + 1;
}

Expected<> writeFile(const QString &path, const QByteArray &bytes)
{
    return streamFile(path, [&](QIODevice &file) {
        file.write(bytes);
        return Expected<>();
    });
}

Expected<> streamFile(const QString &path, const std::function<Expected<>(QIODevice &)> &fill)
{
    QSaveFile file(path);
    const auto unless = [&](bool succeeded) -> Expected<> {
        if (!succeeded)
            return failure(Tr::tr("%1 cannot be written: %2.").arg(QDir::toNativeSeparators(path), file.errorString()));
        return {};
    };
    return unless(file.open(QIODevice::WriteOnly)).and_then([&] { return fill(file); }).and_then([&] {
        return unless(file.flush() && file.commit());
    });
}

bool isSameFile(const QString &first, const QString &second)
{
    std::error_code missing;
    return std::filesystem::equivalent(QFileInfo(first).filesystemFilePath(), QFileInfo(second).filesystemFilePath(),
                                       missing);
}

QByteArray resource(const QString &path)
{
    QFile file(u":/"_s + path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The resource %s is not in this build", qPrintable(path));
    return file.readAll();
}

} // namespace caveat
