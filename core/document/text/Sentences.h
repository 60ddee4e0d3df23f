#pragma once

#include "core/document/text/Paragraph.h"

namespace caveat {

/// Views into `text`, without the spaces between them.
QList<QStringView> splitSentences(QStringView text);

/// Expects `findSections` to have run.
QList<Sentence> sentencesOf(const Paragraphs &paragraphs);

} // namespace caveat
