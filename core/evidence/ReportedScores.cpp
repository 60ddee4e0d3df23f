#include "core/evidence/ReportedScores.h"

#include "core/base/Literals.h"
#include "core/evidence/ReportedScoresTokens.h"
#include "core/stats/fit/FitText.h"

#include <QRegularExpression>

namespace caveat {
namespace {

QRegularExpression anyWordOf(const QString &words)
{
    return QRegularExpression(u"\\b(?:"_s + words + u")\\b"_s, QRegularExpression::CaseInsensitiveOption);
}

/// Pairs each name with its value, in "96% accuracy", "accuracy of 96%" and "A, B and C were a, b and c".
class ScorePairing
{
public:
    explicit ScorePairing(const QString &passage);

    Fields fields() const { return m_fields; }
    /// Each value has one name, no score comes twice, and nothing but small words stands between the scores.
    bool isOneSet() const;

private:
    using Run = QList<qsizetype>;

    bool is(qsizetype i, ScoreToken::Kind kind) const
    {
        return i >= 0 && i < m_tokens.size() && m_tokens[i].kind == kind;
    }
    bool isAmong(qsizetype i, const QStringList &words) const
    {
        return is(i, ScoreToken::Word) && words.contains(m_tokens[i].text);
    }
    qsizetype afterLinks(qsizetype i) const;
    bool leadsItsName(qsizetype value) const;
    Run runFrom(qsizetype first) const;
    qsizetype pairFromName(qsizetype first);
    void bind(qsizetype name, qsizetype value);
    bool isSetting(qsizetype value) const;

    QList<ScoreToken> m_tokens;
    QList<bool> m_isUsed;
    Fields m_fields;
    qsizetype m_first = -1; ///< the span of the scores that the fit check takes
    qsizetype m_last = -1;
    bool m_isMuddled = false;
};

ScorePairing::ScorePairing(const QString &passage) : m_tokens(scoreTokens(passage)), m_isUsed(m_tokens.size())
{
    for (qsizetype i = 0; i < m_tokens.size(); ++i) {
        if (is(i, ScoreToken::Value) && is(i + 1, ScoreToken::Name)) {
            bind(i + 1, i);
            ++i;
        } else if (is(i, ScoreToken::Name)) {
            i = pairFromName(i);
        }
    }
}

qsizetype ScorePairing::afterLinks(qsizetype i) const
{
    static const QStringList links =
        u"of was were is are = : ( [ score scores value values rate reached reaching equal to"_s.split(u' ');
    while (isAmong(i, links))
        ++i;
    return i;
}

/// The first number in "90% sensitivity, 80% specificity", but not in "sensitivity 90% specificity 80%".
bool ScorePairing::leadsItsName(qsizetype value) const
{
    return is(value + 1, ScoreToken::Name) && !is(afterLinks(value + 2), ScoreToken::Value);
}

ScorePairing::Run ScorePairing::runFrom(qsizetype first) const
{
    static const QStringList separators = u", ; / and & a an the"_s.split(u' ');
    const ScoreToken::Kind kind = m_tokens[first].kind;
    Run run;
    for (qsizetype i = first; is(i, kind) && (kind != ScoreToken::Value || !leadsItsName(i));) {
        run << i++;
        while (isAmong(i, separators))
            ++i;
    }
    return run;
}

/// Returns the last token that it has dealt with.
qsizetype ScorePairing::pairFromName(qsizetype first)
{
    const Run names = runFrom(first);
    qsizetype next = afterLinks(names.last() + 1);
    if (names.size() > 1 && !is(next, ScoreToken::Value)) {
        // "A, B and C of the final model were ..."
        static const QStringList verbs{u"were"_s, u"are"_s, u"was"_s};
        while (is(next, ScoreToken::Word) && !isAmong(next, verbs) && m_tokens[next].text != u'.')
            ++next;
        next = isAmong(next, verbs) ? afterLinks(next) : -1;
    }
    const Run values = is(next, ScoreToken::Value) ? runFrom(next) : Run();
    if (values.isEmpty())
        return names.last();
    if (names.size() == values.size() || (names.size() > 1 && values.size() % names.size() == 0)) {
        for (qsizetype i = 0; i < names.size(); ++i)
            bind(names[i], values[i]);
    } else if (names.size() == 1 || values.size() == 1) {
        bind(names.last(), values.first());
    }
    m_isMuddled = m_isMuddled || names.size() != values.size();
    return values.last();
}

void ScorePairing::bind(qsizetype name, qsizetype value)
{
    const auto [first, last] = std::minmax(name, value);
    std::fill(m_isUsed.begin() + first, m_isUsed.begin() + last + 1, true);
    const std::optional<Measure> measure = m_tokens[name].measure;
    if (!measure)
        return;
    if (m_fields.contains(fieldOf(*measure))) {
        m_isMuddled = true;
        return;
    }
    m_fields[fieldOf(*measure)] = m_tokens[value].text;
    m_first = m_first < 0 ? first : m_first;
    m_last = last;
    static const QMap<Measure, QString> counts{{Measure::Sensitivity, u"positives"_s},
                                               {Measure::Specificity, u"negatives"_s},
                                               {Measure::Accuracy, u"total"_s}};
    if (!m_tokens[value].outOf.isEmpty() && counts.contains(*measure))
        m_fields[counts[*measure]] = m_tokens[value].outOf;
}

/// "at a threshold of 0.5"
bool ScorePairing::isSetting(qsizetype value) const
{
    static const QStringList settings{u"threshold"_s, u"cutoff"_s, u"off"_s};
    for (qsizetype i = std::max<qsizetype>(value - 3, 0); i < value; ++i) {
        if (isAmong(i, settings) && afterLinks(i + 1) == value)
            return true;
    }
    return false;
}

bool ScorePairing::isOneSet() const
{
    static const QStringList smallWords =
        u", ; ( ) [ ] & and a an the its with also as well overall high had achieved achieving giving yielding resulting in"_s
            .split(u' ');
    for (qsizetype i = 0; i < m_tokens.size(); ++i) {
        if (m_isUsed[i])
            continue;
        const bool isStray = is(i, ScoreToken::Vague) || (is(i, ScoreToken::Value) && !isSetting(i));
        if (isStray || (i > m_first && i < m_last && !isAmong(i, smallWords)))
            return false;
    }
    return !m_isMuddled && !m_fields.isEmpty();
}

Averaging averagingIn(const QString &passage)
{
    static const QRegularExpression classes = anyWordOf(u"macro|micro|weighted"_s);
    static const QRegularExpression folds(
        uR"(\b(?:means?|averaged?|averages|on average|sd)\b(?! precision)|±|\+/[-−])"_s,
        QRegularExpression::CaseInsensitiveOption);
    if (passage.contains(classes))
        return Averaging::Classes;
    return passage.contains(folds) ? Averaging::Folds : Averaging::None;
}

PassageScores::Certainty certaintyOfWording(const QString &passage)
{
    // Changes, bounds and summaries are not the scores of any one table.
    static const QRegularExpression notScores = anyWordOf(
        u"(?:increas|decreas|improv|reduc|declin|boost|enhanc|exceed|differ|chang|degrad)\\w*|gains?|gained|drop\\w*|loss"
        u"|rang(?:e|es|ed|ing)|by \\d[\\d.]* ?%?|up to|at least|at most|approximately|about|around|nearly|margins?"
        u"|medians?|pooled|summary|targets?|assum\\w+|required|deviations?|errors?|prevalence"_s);
    // Each score may be the best of another model, or come from another set or a mean over images.
    static const QRegularExpression loose = anyWordOf(
        u"(?:best|highest|lowest|maximum|maximal|minimum|top|peak|optimal)(?! (?:model|classifier|perform\\w+|cut\\w*|threshold))"
        u"|(?:train|training|validation)(?= accuracy)|models|classifiers|algorithms|cohorts|sets|datasets|thresholds"
        u"|cut-?offs|classes|readers|across|folds?|cross-validat\\w+|bootstrap\\w*|dice|iou|segment\\w+|per"_s);
    if (passage.contains(notScores) || averagingIn(passage) != Averaging::None)
        return PassageScores::Doubtful;
    return passage.contains(loose) ? PassageScores::Likely : PassageScores::Plain;
}

/// The count that the pattern finds, if it finds just one.
QString onlyCount(const QString &passage, const QRegularExpression &pattern)
{
    QSet<QString> counts;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(passage))
        counts << match.captured(match.lastCapturedIndex());
    return counts.size() == 1 ? *counts.begin() : QString();
}

Fields looseCountsIn(const QString &passage)
{
    static const QString count = uR"((?<![\d.,])(\d{1,3}(?:,\d{3})+|\d+))"_s;
    static const QString people =
        u"(?:patients|participants|subjects|individuals|children|women|men|samples|images|records)"_s;
    static const QRegularExpression with = anyWordOf(count + u" (?:cases|events|deaths|positives?)"_s);
    static const QRegularExpression without =
        anyWordOf(count + u" (?:(?:healthy )?controls|non-?events|survivors|negatives?)"_s);
    static const QRegularExpression all = anyWordOf(u"n ?= ?"_s + count + u'|' + count + u' ' + people);
    const QString text = passage.simplified();
    const QString positives = onlyCount(text, with);
    const QString negatives = onlyCount(text, without);
    if (!positives.isEmpty() && !negatives.isEmpty())
        return {{u"positives"_s, positives}, {u"negatives"_s, negatives}};
    const QString total = onlyCount(text, all);
    return total.isEmpty() || !negatives.isEmpty() ? Fields() : Fields{{u"total"_s, total}};
}

bool mayHoldOwnScores(const Sentence &sentence)
{
    constexpr qsizetype longestSentence = 700;
    if (sentence.section == SectionKind::Introduction || sentence.section == SectionKind::References
        || sentence.role == TextRole::Table || sentence.text.size() > longestSentence
        || std::ranges::count_if(sentence.text, [](QChar character) { return character.isDigit(); }) < 6)
        return false;
    static const QRegularExpression names = anyWordOf(u"accuracy|sensitivity|specificity|recall|precision|ppv|acc"_s);
    static const QRegularExpression othersWork =
        anyWordOf(u"et al|colleagues|previous\\w*|prior|earlier|another|they|their"_s);
    return sentence.text.contains(names) && !sentence.text.contains(othersWork);
}

bool speaksOfSeveralClasses(const Document &document)
{
    static const QRegularExpression cue = anyWordOf(
        u"multi-?\\s?(?:class|label)|macro[- ]averag\\w+|one[- ](?:vs\\.?|versus)[- ](?:rest|all)|(?:three|four|five|[3-9])[- ]class(?:es)?"_s);
    return std::ranges::any_of(document.sentences, [](const Sentence &sentence) {
        return sentence.section != SectionKind::References && sentence.section != SectionKind::Introduction
               && sentence.text.contains(cue);
    });
}

/// Whether a failure is more than a slip of rounding, or averaging that the paper takes for granted.
bool deservesAnAlarm(const FitInput &input, const FitResult &result, const Document &document)
{
    if (result.wouldFitWith(Mend::LastDigit))
        return false;
    const auto failsWith = [&input](const auto &change) {
        FitInput changed = input;
        changed.tolerance = 100;
        change(changed);
        return checkFit(changed).verdict == FitVerdict::Fails;
    };
    if (failsWith([](FitInput &changed) { changed.averaging = Averaging::Classes; }))
        return true;
    // Libraries average precision, recall and F1 over the classes by default, and papers seldom say so.
    const bool isClinical = input.scores.contains(Measure::Specificity) || input.scores.contains(Measure::Npv);
    return isClinical && failsWith([](FitInput &changed) { changed.scores.remove(Measure::F1); })
           && !speaksOfSeveralClasses(document);
}

} // namespace

Fields PassageScores::allFields() const
{
    Fields all = fields;
    if (!all.contains(u"positives"_s) && !all.contains(u"negatives"_s) && !all.contains(u"total"_s))
        all.insert(looseCounts);
    return all;
}

PassageScores readScores(const QString &passage)
{
    constexpr qsizetype longestPassage = 20'000;
    const QString text = passage.left(longestPassage);
    const ScorePairing pairing(text);
    PassageScores scores{pairing.fields(), looseCountsIn(text)};
    if (pairing.isOneSet())
        scores.certainty = certaintyOfWording(text);
    if (const Averaging averaging = averagingIn(text); averaging != Averaging::None && !scores.fields.isEmpty())
        scores.fields[u"averaged"_s] = nameOf(averaging);
    return scores;
}

QList<FoundCheck> findScoreChecks(const Document &document)
{
    QList<FoundCheck> checks;
    for (qsizetype i = 0; i < document.sentences.size(); ++i) {
        if (!mayHoldOwnScores(document.sentences[i]))
            continue;
        const PassageScores scores = readScores(document.sentences[i].text);
        const FromFields<FitInput> input = readFitInput(scores.fields);
        if (scores.certainty == PassageScores::Doubtful || !input || input->scores.size() < 2
            || std::ranges::count(checks, *input, &FoundCheck::input) > 0)
            continue;
        const FitResult result = checkFit(*input);
        if (result.verdict == FitVerdict::TooLittleInput
            || (result.verdict == FitVerdict::Fails
                && (scores.certainty != PassageScores::Plain || !deservesAnAlarm(*input, result, document))))
            continue;
        checks << FoundCheck{document.quote(i), *input, result.verdict, explainFit(*input, result).sentence};
    }
    std::ranges::stable_partition(checks, [](const FoundCheck &check) { return check.verdict == FitVerdict::Fails; });
    return checks;
}

} // namespace caveat
