#pragma once

#include "core/document/revision/Tracing.h"
#include "core/evidence/Evidence.h"
#include "core/workspace/Workspace.h"

namespace caveat {

/// Starts the next round with this main text, and with the user's checklists unanswered on the same versions.
/// Refused if the paper has nothing to revise, or has had this file before.
Expected<> attachRevision(Workspace &workspace, const PaperId &paper, const SourceFile &file);

struct NewTopic
{
    TopicId topic;
    Passage passage;
};

struct RoundComparison
{
    QList<TracedQuote> quotes;
    /// Stated in new words, where the round before had no passage or said that it was not done.
    QList<NewTopic> topics;
    QStringList unsearched; ///< documents of this round that have no text
    /// The round before had supplements, and this one has none.
    bool lacksSupplements = false;
};

enum class TopicSearch { Off, On };

/// Looks in the round that the workspace shows for quotes of earlier rounds. It works on another thread.
QFuture<RoundComparison> compareRounds(Workspace &workspace, const PaperId &paper, const QList<Quote> &quotes,
                                       TopicSearch search);

} // namespace caveat
