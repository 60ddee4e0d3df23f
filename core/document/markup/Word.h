#pragma once

#include "core/document/markup/Article.h"

namespace caveat::markup {

enum class Pictures { Skip, Keep };

/// Reads tracked changes as accepted, and leaves out comments, field codes and hidden text.
Expected<Article> readWord(const SourceFile &file, Pictures pictures);

} // namespace caveat::markup
