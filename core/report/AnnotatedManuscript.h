#pragma once

#include "core/report/Findings.h"

namespace caveat {

/// The main text of the round. Refused if there is none, or if it is not a PDF.
Expected<Attachment> manuscriptToAnnotate(const Findings &findings);

/// A copy of it with the quotes and comments as annotations, and a note on its first page. It holds no private note,
/// and names the reviewer only if `isSigned`. For any thread.
Expected<QByteArray> annotatedManuscript(const Findings &findings, const SourceFile &manuscript, bool isSigned);

} // namespace caveat
