#pragma once

#include "core/document/Document.h"

namespace caveat::pdf {

/// Reads no more than the first `pageLimit` pages.
Expected<Document> read(const SourceFile &source, int pageLimit);

} // namespace caveat::pdf
