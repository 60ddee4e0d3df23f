#pragma once

#include "core/document/Document.h"
#include "core/stats/fit/Fit.h"

namespace caveat {

/// The scores and counts in a passage.
struct PassageScores
{
    /// How sure it is that they all describe one model on one set of cases at one threshold. In rising order.
    enum Certainty {
        Doubtful, ///< there are several sets of scores, or ranges, differences or means
        Likely,   ///< they read as one set, but the wording allows that they are not
        Plain,
    };

    Fields fields;      ///< for the fit check: the first value of each score, as printed
    Fields looseCounts; ///< counts that are in the passage, but may not be those behind the scores
    Certainty certainty = Doubtful;

    Fields allFields() const;
};

/// Reads any passage, such as a selection, for a person to confirm.
PassageScores readScores(const QString &passage);

/// A fit check that nobody asked for. It enters no report until the reviewer has confirmed it.
struct FoundCheck
{
    Quote quote;
    FitInput input;
    FitVerdict verdict = FitVerdict::Fits; ///< never `TooLittleInput`
    QString explanation;                   ///< one sentence
};

/// Checks each sentence that plainly gives several scores of one evaluation; failures come first. A false alarm
/// costs more than a miss, so whatever is in doubt is passed over. Safe to call on several threads at once.
QList<FoundCheck> findScoreChecks(const Document &document);

} // namespace caveat
