#include "core/evidence/ReportedScoresTokens.h"

#include "core/base/Literals.h"

#include <QRegularExpression>

namespace caveat {
namespace {

struct ScoreName
{
    const char *pattern;
    std::optional<Measure> measure;
};

// A longer name comes before any that it starts with.
constexpr std::array scoreNames{
    ScoreName{R"(area under (?:the )?(?:[\w-]+ ){0,4}?curve|(?:roc|pr)[- ]?auc|au-?(?:ro|pr|p|)cs?(?:-(?:roc|pr))?)"
              R"(|(?:average|mean average) precision|precision-recall|c[- ](?:statistic|index)|brier score)"
              R"(|(?:cohen.s )?kappa|youden(?:.s)? index|false[- ](?:positive|negative|discovery) rate|fpr|fnr|fdr)"
              R"(|top-\d accuracy|dice(?: score| coefficient)?|iou|g-mean|f[- ]?(?:2|0\.5|beta)(?:[- ]score)?)",
              std::nullopt},
    ScoreName{"balanced accuracy", Measure::BalancedAccuracy},
    ScoreName{"accuracy|acc", Measure::Accuracy},
    ScoreName{"sensitivity|recall(?: rate)?|true[- ]positive rate|tpr|sens?", Measure::Sensitivity},
    ScoreName{"specificity|true[- ]negative rate|tnr|spec?", Measure::Specificity},
    ScoreName{"positive[- ]predictive value|precision|ppv", Measure::Ppv},
    ScoreName{"negative[- ]predictive value|npv", Measure::Npv},
    ScoreName{"f[- ]?1(?:[- ]?(?:score|measure|value))?|f[- ](?:score|measure)", Measure::F1},
    ScoreName{"matthews?.? correlation(?: coefficient)?|mcc", Measure::Mcc},
    ScoreName{R"(positive likelihood ratio|lr ?\+|\+lr|plr)", Measure::LrPositive},
    ScoreName{R"(negative likelihood ratio|lr-|-lr|nlr)", Measure::LrNegative},
    ScoreName{"diagnostic odds ratio|dor", Measure::OddsRatio},
    ScoreName{"prevalence", Measure::Prevalence},
};

/// The groups of the pattern, in order; those of the names follow.
enum TokenGroup { AsideGroup = 1, VagueGroup, ValueGroup, OutOfGroup, FirstNameGroup };

QString tokenPattern()
{
    const QString number = uR"((?:\d+\.\d+|\.\d+|0,\d+|\d+,\d+(?= ?%)|\d+) ?%?)"_s;
    const QString value = uR"((?:\d+(?:[.,]\d+)? ?%|\d*\.\d+|0,\d+))"_s;
    const QString range = number + uR"( ?(?:-|to|,|;|~) ?)"_s + number;
    const QString level = uR"((?:9[059] ?% ?)?(?:ci|confidence intervals?(?: [(\[]ci[)\]])?)s?(?: of)? ?[:=,]? ?)"_s;
    const QString interval = level + uR"((?:[(\[] ?)"_s + range + uR"( ?[)\]]|)"_s + range + u')';
    const QString aside = uR"([(\[] ?)"_s + interval + uR"( ?[)\]]|(?:[,;] ?)?\b)"_s + interval
                          + uR"(|\bp(?:[- ]value)? ?[<=>≤] ?\d*\.\d+|\[\d+(?: ?[,-] ?\d+)*\])"_s;
    const QString vague = uR"((?:[<>≤≥~≈+] ?|)"_s + number + uR"( ?(?:-|to|/) ?))"_s + value;
    // After a value: its spread or bare interval in brackets, or the fraction that it stands for.
    const QString tail = uR"((?: ?(?:±|\+/-) ?)"_s + number + uR"(| ?[(\[] ?)"_s + range
                         + uR"( ?[)\]]| ?[(\[] ?\d[\d,]*(?: ?/ ?| of )(\d+(?:,\d{3})*) ?[)\]]?)?)"_s;
    QString pattern = u'(' + aside + u")|("_s + vague + uR"()|(?<![\w.])((?:(?<![\w%)])-)?)"_s + value + u')' + tail;
    for (const ScoreName &name : scoreNames)
        pattern += uR"(|(?<![\w-])()"_s + QString::fromLatin1(name.pattern) + uR"()(?![a-z\d]))"_s;
    return pattern + uR"(|[\p{L}\d]+|\S)"_s;
}

/// One spelling for ligatures, spaces, dashes and the raised decimal point.
QString plainSpelling(const QString &passage)
{
    QString text = passage.normalized(QString::NormalizationForm_KC).simplified().toLower();
    for (QChar &character : text) {
        if (character.category() == QChar::Punctuation_Dash || character == u'−')
            character = u'-';
        else if (character == u'·')
            character = u'.';
    }
    return text;
}

/// Makes one name of "positive predictive value (PPV)" and of "sensitivity/recall".
bool repeatsTheName(const QList<ScoreToken> &tokens, const ScoreToken &name)
{
    if (tokens.size() < 2 || !u"([/"_s.contains(tokens.last().text))
        return false;
    const ScoreToken &before = tokens[tokens.size() - 2];
    return before.kind == ScoreToken::Name && before.measure == name.measure;
}

} // namespace

QList<ScoreToken> scoreTokens(const QString &passage)
{
    static const QRegularExpression pattern(tokenPattern());
    QList<ScoreToken> tokens;
    bool afterRepeat = false;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(plainSpelling(passage))) {
        ScoreToken token{ScoreToken::Word, match.captured()};
        const int group = match.lastCapturedIndex();
        if (group == AsideGroup || (std::exchange(afterRepeat, false) && u")]"_s.contains(token.text)))
            continue;
        if (group == VagueGroup) {
            token.kind = ScoreToken::Vague;
        } else if (group >= FirstNameGroup) {
            token = {ScoreToken::Name, token.text, scoreNames.at(group - FirstNameGroup).measure};
            if (repeatsTheName(tokens, token)) {
                afterRepeat = tokens.takeLast().text != u'/';
                continue;
            }
        } else if (group >= ValueGroup) {
            token = {ScoreToken::Value, match.captured(ValueGroup), std::nullopt, match.captured(OutOfGroup)};
        }
        tokens << token;
    }
    return tokens;
}

} // namespace caveat
