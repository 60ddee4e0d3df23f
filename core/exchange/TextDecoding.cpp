#include "core/exchange/TextDecoding.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"

#include <QFile>
#include <QRegularExpression>
#include <QStringEncoder>

namespace caveat {
namespace {

QByteArray encodingToUse(QByteArrayView start, const QString &chosen)
{
    if (const auto marked = QStringConverter::encodingForData(start))
        return QStringConverter::nameForEncoding(*marked);
    return chosen.isEmpty() ? "UTF-8" : chosen.toLatin1();
}

} // namespace

QList<TextEncoding> textEncodings()
{
    QList<TextEncoding> all{
        {{}, Tr::tr("Unicode (UTF-8)")},
        {u"windows-1252"_s, Tr::tr("Western European (Windows-1252)")},
        {u"windows-1250"_s, Tr::tr("Central European (Windows-1250)")},
        {u"windows-1251"_s, Tr::tr("Cyrillic (Windows-1251)")},
        {u"windows-1253"_s, Tr::tr("Greek (Windows-1253)")},
        {u"windows-1254"_s, Tr::tr("Turkish (Windows-1254)")},
        {u"windows-1255"_s, Tr::tr("Hebrew (Windows-1255)")},
        {u"windows-1256"_s, Tr::tr("Arabic (Windows-1256)")},
        {u"windows-1257"_s, Tr::tr("Baltic (Windows-1257)")},
        {u"macintosh"_s, Tr::tr("Western European (Mac Roman)")},
        {u"ISO-8859-1"_s, Tr::tr("Western European (ISO 8859-1)")},
        {u"GB18030"_s, Tr::tr("Simplified Chinese (GB18030)")},
        {u"Big5"_s, Tr::tr("Traditional Chinese (Big5)")},
        {u"Shift_JIS"_s, Tr::tr("Japanese (Shift JIS)")},
        {u"windows-949"_s, Tr::tr("Korean (Windows-949)")},
        {u"UTF-16LE"_s, Tr::tr("Unicode (UTF-16, little-endian)")},
        {u"UTF-16BE"_s, Tr::tr("Unicode (UTF-16, big-endian)")},
    };
    // Qt has most of these only where it was built with ICU.
    all.removeIf([](const TextEncoding &encoding) {
        return !QStringDecoder(encodingToUse({}, encoding.name).constData()).isValid();
    });
    return all;
}

TextDecoder::TextDecoder(const QByteArray &encoding, QString name)
    : m_encoding(encoding), m_decoder(encoding.constData()), m_name(std::move(name))
{
}

Read<TextDecoder> TextDecoder::create(QByteArrayView start, const QString &name, const QString &encoding)
{
    TextDecoder decoder(encodingToUse(start, encoding), name);
    if (!decoder.m_decoder.isValid())
        return readFailure(Tr::tr("%1 cannot be read: “%2” is not a known encoding.").arg(name, encoding),
                           Remedy::Encoding);
    return decoder;
}

Read<QString> TextDecoder::decode(QByteArrayView bytes)
{
    QString text = m_decoder.decode(bytes);
    if (m_decoder.hasError() || text.contains(QChar::Null))
        return notText();
    return text;
}

Read<> TextDecoder::finish()
{
    // A decoder holds back half a character without complaint, until something follows it.
    const QByteArray lineEnd = QStringEncoder(m_encoding.constData()).encode(u"\n"_s);
    if (decode(lineEnd).value_or(QString()) != u"\n")
        return notText();
    return {};
}

tl::unexpected<ReadError> TextDecoder::notText() const
{
    return readFailure(Tr::tr("%1 is not text in the %2 encoding. Choose the encoding that it was saved in, or save it "
                              "again as UTF-8.")
                           .arg(m_name, QString::fromLatin1(m_encoding)),
                       Remedy::Encoding);
}

Read<QString> decodeText(QByteArrayView bytes, const QString &name, const QString &encoding)
{
    return TextDecoder::create(bytes, name, encoding).and_then([bytes](TextDecoder decoder) {
        return decoder.decode(bytes).and_then(
            [&decoder](const QString &text) { return decoder.finish().map([&text] { return text; }); });
    });
}

QString encodingPreview(const QString &path, const QString &encoding)
{
    constexpr int linesShown = 3;
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(1 << 16) : QByteArray();
    QStringDecoder decoder(encodingToUse(start, encoding).constData());
    if (!decoder.isValid())
        return {};
    QStringList lines = QString(decoder.decode(start)).replace(u'\r', u'\n').split(u'\n', Qt::SkipEmptyParts);
    static const QRegularExpression beyondAscii(uR"([^\x00-\x7f])"_s);
    lines = lines.filter(beyondAscii).mid(0, linesShown) + lines.mid(0, linesShown);
    lines.removeDuplicates();
    lines = lines.mid(0, linesShown);
    for (QString &line : lines)
        line.truncate(100);
    return lines.join(u'\n');
}

} // namespace caveat
