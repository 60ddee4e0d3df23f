#pragma once

#include "core/workspace/Revising.h"

#include <QWidget>

namespace caveat {

using ShowQuote = std::function<void(const Quote &)>;

/// A quote of an earlier round beside what it has become, with the words that differ marked.
QWidget *tracedQuoteCard(const TracedQuote &traced, const Paper &paper, const ShowQuote &show);

QWidget *newTopicCard(const NewTopic &found, const Paper &paper, const ShowQuote &show);

/// "Changed"
QString label(QuoteFate fate);

} // namespace caveat
