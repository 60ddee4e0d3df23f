#pragma once

#include "core/exchange/ReadError.h"

#include <QList>
#include <QStringDecoder>

namespace caveat {

struct TextEncoding
{
    QString name;  ///< as `--encoding` takes it; empty for UTF-8
    QString label; ///< translated
};

/// The common encodings that this build can read, for the user to choose from.
QList<TextEncoding> textEncodings();

/// Turns a file's bytes into text, a piece at a time. The encoding is the one that a byte-order mark states, else the
/// one that the user chose, else UTF-8. Nothing is guessed: detectors misread short files in silence.
class TextDecoder
{
public:
    /// `start` is the first bytes of the file, and `name` is its name for messages.
    static Read<TextDecoder> create(QByteArrayView start, const QString &name, const QString &encoding);

    Read<QString> decode(QByteArrayView bytes);
    /// Fails if the bytes stopped in the middle of a character.
    Read<> finish();

private:
    TextDecoder(const QByteArray &encoding, QString name);
    tl::unexpected<ReadError> notText() const;

    QByteArray m_encoding;
    QStringDecoder m_decoder;
    QString m_name;
};

/// A whole file at once.
Read<QString> decodeText(QByteArrayView bytes, const QString &name, const QString &encoding = {});

/// A few lines of the file as the encoding would read them: the first ones that are not plain ASCII, as only those
/// tell encodings apart.
QString encodingPreview(const QString &path, const QString &encoding);

} // namespace caveat
