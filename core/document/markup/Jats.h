#pragma once

#include "core/document/markup/Article.h"

namespace caveat::markup {

Expected<Article> readJats(const SourceFile &file);

} // namespace caveat::markup
