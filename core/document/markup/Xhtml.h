#pragma once

#include "core/document/markup/Article.h"

namespace caveat::markup {

/// One file in UTF-8 that refers to nothing outside itself.
QByteArray xhtmlOf(const Article &article);

} // namespace caveat::markup
