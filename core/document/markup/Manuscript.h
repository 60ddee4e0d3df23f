#pragma once

#include "core/document/markup/Article.h"

namespace caveat::markup {

/// Most authors use bold type where they could use styles. This finds the title, authors, headings and captions
/// that their formatting shows.
Article articleFromManuscript(QList<Block> blocks);

} // namespace caveat::markup
