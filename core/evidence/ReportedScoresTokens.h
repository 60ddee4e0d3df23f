#pragma once

#include "core/stats/TwoByTwo.h"

#include <QList>

namespace caveat {

/// A piece of a passage that reports scores. Confidence intervals, p values and citations are left out.
struct ScoreToken
{
    enum Kind {
        Name,  ///< of a score, whether or not the fit check takes it
        Value, ///< a percentage, or a number with decimals
        Vague, ///< a range, a bound or an approximate value
        Word,  ///< anything else, in lower case; a whole number or a mark of punctuation is one too
    };

    Kind kind = Word;
    QString text;
    std::optional<Measure> measure; ///< of a name
    QString outOf;                  ///< of a value followed by its fraction, as in 97.9% (852/870)
};

QList<ScoreToken> scoreTokens(const QString &passage);

} // namespace caveat
