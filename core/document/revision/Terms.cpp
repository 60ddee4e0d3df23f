#include "core/document/revision/Terms.h"

#include "core/base/Literals.h"
#include "core/document/TextSearch.h"

#include <QRegularExpression>

namespace caveat::revision {
namespace {

/// Past this many pairs of terms, a passage is marked as a whole.
constexpr qsizetype mostPairs = 4'000'000;

void mark(const Terms &terms, const QList<bool> &kept, QList<TextSpan> &spans, bool &inNumbers)
{
    for (qsizetype i = 0; i < terms.size(); ++i) {
        if (kept[i])
            continue;
        if (i > 0 && !kept[i - 1])
            spans.last().end = terms[i].span.end;
        else
            spans << terms[i].span;
        inNumbers = inNumbers || terms[i].numeric;
    }
}

void keepCommon(const Terms &before, const Terms &after, QList<bool> &keptBefore, QList<bool> &keptAfter)
{
    const qsizetype width = after.size() + 1;
    std::vector<quint16> lengths(size_t((before.size() + 1) * width));
    const auto common = [&](qsizetype i, qsizetype j) -> quint16 & { return lengths[size_t(i * width + j)]; };
    for (qsizetype i = before.size() - 1; i >= 0; --i) {
        for (qsizetype j = after.size() - 1; j >= 0; --j)
            common(i, j) = before[i] == after[j] ? quint16(common(i + 1, j + 1) + 1)
                                                 : std::max(common(i + 1, j), common(i, j + 1));
    }
    for (qsizetype i = 0, j = 0; i < before.size() && j < after.size();) {
        if (before[i] == after[j]) {
            keptBefore[i++] = true;
            keptAfter[j++] = true;
        } else if (common(i + 1, j) >= common(i, j + 1)) {
            ++i;
        } else {
            ++j;
        }
    }
}

} // namespace

Terms termsOf(const QString &text)
{
    // A dash is a minus sign where it leads a number, and does not join it to what stands before.
    static const QRegularExpression pattern(
        uR"((\p{L}[\p{L}\p{M}]*(?:[\p{Pd}\x{AD}]\p{L}[\p{L}\p{M}]*)*))"
        uR"(|((?<![\p{L}\p{N}%)\]])[\p{Pd}−](?=\.?\d)|(?<=[=<>(\[] |[=<>(\[])\p{Pd}(?= \.?\d)|(?<![\d%]|[\d%] )−|(?<=\d[eE])\p{Pd}(?=\d)|⁻))"
        uR"(|(?:(?<![\p{L}\p{N})\]])\.)?\d+(?:[.,·]\d+)*|[\p{No}\p{Nl}\p{Nd}<>≤≥⩽⩾≠±%‰])"_s);
    Terms terms;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        const bool word = match.hasCaptured(1);
        QString key = match.captured();
        if (word)
            key = FoldedText(key).keys;
        else if (match.hasCaptured(2))
            key = u"-"_s;
        else
            key = key.replace(u'·', u'.').normalized(QString::NormalizationForm_KC);
        terms << Term{key, {match.capturedStart(), match.capturedEnd()}, !word};
    }
    return terms;
}

Difference differenceOf(const Terms &before, const Terms &after)
{
    QList<bool> keptBefore(before.size());
    QList<bool> keptAfter(after.size());
    if (before.size() * after.size() <= mostPairs)
        keepCommon(before, after, keptBefore, keptAfter);
    Difference difference;
    mark(before, keptBefore, difference.removed, difference.inNumbers);
    mark(after, keptAfter, difference.added, difference.inNumbers);
    return difference;
}

} // namespace caveat::revision
