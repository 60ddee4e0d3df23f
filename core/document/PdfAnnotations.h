#pragma once

#include "core/document/Quote.h"
#include "core/document/SourceFile.h"

#include <QColor>

namespace caveat {

struct PdfAnnotation
{
    enum class Kind { Highlight, Square, Note };

    Kind kind = Kind::Highlight;
    QList<PageBox> boxes; ///< on several pages, it is repeated on each
    QColor color;
    QString subject;
    QString text;
};

/// A copy of the PDF with standard annotations, each with its appearance and a pop-up. The file's own annotations and
/// metadata stay as they are. For any thread.
Expected<QByteArray> withAnnotations(const SourceFile &pdf, const QList<PdfAnnotation> &annotations,
                                     const QString &author);

} // namespace caveat
