#pragma once

#include "core/appraisal/Sheet.h"

namespace caveat {

struct GivenAnswer
{
    const Checklist *checklist = nullptr;
    const Item *item = nullptr;
    const Option *option = nullptr;
};

/// Whether the two ask the same thing and one is met while the other is unmet. That a thing is reported and
/// done badly is no contradiction.
bool contradicts(const GivenAnswer &a, const GivenAnswer &b);

struct RelatedAnswer
{
    GivenAnswer given;
    AnswerId id;
    QString note;
    bool contradictory = false;
};

/// What the reviewer's earlier work has to offer for an item. Nothing of it is copied unless they ask.
struct CarryOver
{
    /// Pinned to items with the same finding or a topic in common, and not yet to this one; the closest first.
    QList<Quote> quotes;
    /// To items that ask the same thing, and then to items of other checklists with the same main topic.
    QList<RelatedAnswer> answers;
};

/// `sheets` are all of the reviewer's sheets for the paper, `current` among them.
CarryOver carryOver(const QList<Sheet> &sheets, const Sheet &current, const Row &row);

} // namespace caveat
