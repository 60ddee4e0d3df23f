#pragma once

#include <QMap>
#include <QString>

namespace caveat::test {

/// A ZIP archive of the given parts, by name.
QByteArray zipped(const QMap<QString, QByteArray> &parts);

/// A .docx whose `w:body` holds `body`, with the styles Title, Heading1, Heading2 and Caption.
QByteArray wordFile(const QString &body, const QMap<QString, QByteArray> &otherParts = {});

/// `properties` go in the run's `w:rPr`, as in "<w:b/>".
QString wordRun(const QString &text, const QString &properties = {});
QString wordParagraph(const QString &runs, const QString &style = {});

} // namespace caveat::test
