#pragma once

#include "core/document/SourceFile.h"

#include <QList>
#include <QStringList>

namespace caveat::test {

/// An A4 paper with a large title and one string for each page. In a string each line is a paragraph, which is
/// wrapped to fit; one that starts with "# " is a heading. Letters outside Windows-1252 are not available.
QByteArray paperPdf(const QString &title, const QStringList &pages);

/// Pages that hold a picture and no text.
QByteArray scannedPdf(int pageCount = 1);

/// With an empty `userPassword` anyone can open the file, and only its permissions are locked.
QByteArray encryptedPdf(const QByteArray &pdf, const QByteArray &userPassword);

/// The first two thirds of a file.
QByteArray truncated(const QByteArray &bytes);

/// With its hash. Bytes of no known format are passed off as a PDF.
SourceFile sourceFile(const QByteArray &bytes, const QString &name = QStringLiteral("paper.pdf"));

enum class Face { Regular, Bold, Italic };

/// Text at an exact place on an A4 page, 595 by 842 points.
struct PlacedText
{
    double x = 0;
    double y = 0; ///< of the baseline, from the top
    QString text;
    double size = 10;
    Face face = Face::Regular;
    double degrees = 0; ///< anticlockwise
};
using PlacedPage = QList<PlacedText>;

/// `info` goes in the file's Info dictionary, as in "/Title (Draft)".
QByteArray placedPdf(const QList<PlacedPage> &pages, const QByteArray &info = {});

double widthOf(const PlacedText &text);

/// `first.text` broken into lines no wider than `width`, `leading` points apart.
PlacedPage wrapped(const PlacedText &first, double width, double leading);

} // namespace caveat::test
