#pragma once

#include "core/exchange/references/Reference.h"

namespace caveat {

/// The formats in which a short tag begins each field's line.
enum class TaggedFormat { Ris, Medline, WebOfScience, EndNote, Cochrane };

/// The format of which only that line could be part.
std::optional<TaggedFormat> taggedFormatShownBy(QStringView line);

/// Whether the line gives a title as MEDLINE does. ERIC and Ovid write that format with nothing else to know it by.
bool isMedlineTitle(QStringView line);

ReferenceList readTagged(QStringView text, TaggedFormat format);

} // namespace caveat
