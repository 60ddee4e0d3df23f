#pragma once

#include "core/checklist/Checklist.h"
#include "core/evidence/Evidence.h"

namespace caveat {

struct Suggestion
{
    TopicId topic;
    Passage passage;
};

/// The passages for an item, each once: all those of its main topic, then the best of each other topic.
QList<Suggestion> suggestionsFor(const Item &item, const Evidence &evidence);

} // namespace caveat
