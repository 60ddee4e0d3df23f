#pragma once

#include <QList>
#include <QString>

namespace caveat {

struct TextSpan
{
    qsizetype begin = 0;
    qsizetype end = 0;

    bool operator==(const TextSpan &) const = default;
};

namespace revision {

/// A word, a number, or a sign that alters a number's meaning.
struct Term
{
    QString key; ///< the same whatever the case, accents, ligatures and hyphens
    TextSpan span;
    bool numeric = false;

    bool operator==(const Term &other) const { return key == other.key; }
};
using Terms = QList<Term>;

/// Other punctuation is left out, as it varies with the typesetting.
Terms termsOf(const QString &text);

/// What is outside a longest common subsequence of the two.
struct Difference
{
    QList<TextSpan> removed;
    QList<TextSpan> added;
    bool inNumbers = false;
};

Difference differenceOf(const Terms &before, const Terms &after);

} // namespace revision
} // namespace caveat
