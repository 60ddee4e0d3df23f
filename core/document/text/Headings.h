#pragma once

#include "core/document/text/Paragraph.h"

namespace caveat {

/// What a heading that papers commonly use introduces.
enum class HeadingKind {
    Other,
    Abstract,
    AbstractPart, ///< "Objective", "Setting": the parts that no main section shares its name with
    Digest,       ///< "Key points", "Highlights"
    Front,        ///< "Keywords", "Correspondence"
    Introduction,
    Methods,
    Results,
    Discussion,
    Conclusion,
    Statement,
    References,
    Supplement,
    Floats, ///< "Figure legends", "Tables"
};

/// Ignores numbering, case, spacing and punctuation.
HeadingKind headingKind(QStringView heading);

/// The length of a common heading and its colon at the start of `text`, as in "Methods: We enrolled"; otherwise 0.
qsizetype labelLength(QStringView text);

/// The length of the heading that opens a paragraph, going by its emphasis and its words; otherwise 0.
qsizetype runInHeadingLength(const Paragraph &paragraph);

} // namespace caveat
