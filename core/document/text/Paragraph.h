#pragma once

#include "core/document/Document.h"

#include <vector>

namespace caveat {

/// Where a stretch of a paragraph stands in a PDF. Lengths are fractions of the page, turned so that the text is level.
struct PrintedLine
{
    qsizetype start = 0; ///< in the paragraph's text
    int pageIndex = 0;
    int quarterTurns = 0; ///< anticlockwise
    std::optional<int> number;
    float top = 0;
    float bottom = 0;
    std::vector<float> edges; ///< the left of each character, then the right of the last
};

/// What every format is read into, before sections are found and sentences are split.
struct Paragraph
{
    QString text;
    TextRole role = TextRole::Body;
    int level = 0;                      ///< of a heading: 1 for the highest, 0 if unknown
    qsizetype emphasisLength = 0;       ///< of an opening in bold or italics
    qsizetype runInLength = 0;          ///< of a heading that opens the paragraph
    std::optional<SectionKind> section; ///< set by a reader only where the format declares it
    float typeSize = 0;                 ///< 0 if unknown
    std::vector<qsizetype> citations;   ///< where superscript citations were dropped
    std::vector<PrintedLine> lines;

    /// Its heading, whether that stands alone or runs in; otherwise empty.
    QStringView label() const
    {
        return role == TextRole::Heading ? QStringView(text) : QStringView(text).first(runInLength);
    }
};

using Paragraphs = std::vector<Paragraph>;

} // namespace caveat
