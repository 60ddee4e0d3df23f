#include "core/evidence/Matcher.h"
#include "tests/support/Testing.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace caveat::test {

class TestPatterns : public QObject
{
    Q_OBJECT

    static cues::Patterns withLists()
    {
        return cues::Patterns({{u"people"_s, u"patient, older adult"_s},
                               {u"anyone"_s, u"@people, donor"_s},
                               {u"loop"_s, u"word, @loop"_s},
                               {u"broken"_s, u"(word"_s}});
    }

private slots:
    void matches_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("sentence");
        QTest::addColumn<bool>("holds");
        const auto row = [](const char *pattern, const char *sentence, bool holds) {
            QTest::addRow("%s / %s", pattern, sentence)
                << QString::fromUtf8(pattern) << QString::fromUtf8(sentence) << holds;
        };
        row("missing value", "Missing values were rare.", true);
        row("missing value", "Values were missing.", false);
        row("set", "The setting was rural.", false);
        row("study analysis", "Studies' analyses", true);
        row("analysis, analyze data", "Two analyses", true);
        row("imput*", "We used imputation.", true);
        row("normalized", "Inputs were normalised.", true);
        row("naive bayes", "Naïve Bayes", true);
        row("cross-validat*", "crossvalidation", true);
        row("cross-validat*", "cross‐validated", true);
        row("split ~2 test", "split into a test set", true);
        row("split ~2 test", "split test", true);
        row("split ~2 test", "split into a large test set", false);
        row("a|the cohort", "the cohort", true);
        row("(held out, reserved) data", "held-out data", true);
        row("not yet? done", "not done", true);
        row("not yet? done", "not well done", false);
        row("!batch normalization", "Normalization came first.", true);
        row("!batch normalization", "with batch normalization", false);
        row("^ first", "First, we counted.", true);
        row("^ first", "We counted first.", false);
        row("follows $", "They were as follows:", true);
        row("# @anyone", "1,204 older adults", true);
        row("#year", "from 2019", true);
        row("#year", "from 3019", false);
        row("auc #decimal", "AUC 0·91", true);
        row("auc #decimal", "AUC = .91", true);
        row("auc #decimal", "AUC 91", false);
        row("95 % ci", "(95% CI 1–2)", true);
        row("shap value", "SHAP [3, 7–9] values", true);
        row("#citation value", "SHAP [3] values", true);
        row("#comma we", "Next, we counted.", true);
        row("#name hospital", "at Riverside Hospital", true);
        row("code AND available NOT icd", "Available code", true);
        row("code AND available NOT icd", "Available ICD codes", false);
        row("code AND available NOT icd", "Our code", false);
    }

    void matches()
    {
        QFETCH(QString, pattern);
        QFETCH(QString, sentence);
        cues::Patterns patterns = withLists();
        const Expected<cues::Pattern> compiled = patterns.add(pattern);
        VERIFY_OK(compiled);
        cues::Matcher matcher(patterns);
        matcher.load({sentence});
        matcher.select(0);
        QTEST(matcher.holds(*compiled), "holds");
    }

    void explainsABadPattern()
    {
        const auto errorIn = [](const QString &pattern) { return errorOf(withLists().add(pattern)); };
        VERIFY_CONTAINS(errorIn(u"(a, b"_s), u"closing bracket is missing");
        VERIFY_CONTAINS(errorIn(u"a) b"_s), u"“) b” is out of place");
        VERIFY_CONTAINS(errorIn(u"a, , b"_s), u"A word is missing");
        VERIFY_CONTAINS(errorIn(u"a AND"_s), u"A word is missing");
        VERIFY_CONTAINS(errorIn(u"a ~ b"_s), u"needs a number");
        VERIFY_CONTAINS(errorIn(u"a OR b"_s), u"“OR” is not a lower-case word");
        VERIFY_CONTAINS(errorIn(u"@nobody"_s), u"no word list “@nobody”");
        VERIFY_CONTAINS(errorIn(u"@loop"_s), u"includes itself");
        VERIFY_CONTAINS(errorIn(u"@broken"_s), u"In the word list “@broken”");
        VERIFY_CONTAINS(errorIn(QString(5000, u'(')), u"nested too deeply");
    }

    void agreesWithRegularExpressions()
    {
        const QList<std::pair<QString, QString>> steps{{u"a"_s, u"a "_s},         {u"b"_s, u"b "_s},
                                                       {u"a|c"_s, u"[ac] "_s},    {u"d?"_s, u"(d )?"_s},
                                                       {u"~2"_s, u"(. ){0,2}"_s}, {u"(c d, b)"_s, u"(c d |b )"_s}};
        QRandomGenerator random(7);
        for (int round = 0; round < 100; ++round) {
            QString pattern = u"c"_s;
            QString expression = u"c "_s;
            for (int i = random.bounded(1, 5); i > 0; --i) {
                const auto &[step, equivalent] = steps[random.bounded(steps.size())];
                pattern += u' ' + step;
                expression += equivalent;
            }
            QStringList sentences(cues::Matcher::batchSize);
            for (QString &sentence : sentences) {
                for (int i = random.bounded(100); i > 0; --i)
                    sentence += QChar(u'a' + random.bounded(4)) + u" "_s;
            }
            cues::Patterns patterns;
            const cues::Pattern compiled = patterns.add(pattern).value();
            cues::Matcher matcher(patterns);
            matcher.load({sentences.cbegin(), sentences.cend()});
            const QRegularExpression reference(expression);
            for (qsizetype i = 0; i < sentences.size(); ++i) {
                matcher.select(i);
                QVERIFY2(matcher.holds(compiled) == sentences[i].contains(reference),
                         qPrintable(pattern + u" / "_s + sentences[i]));
            }
        }
    }
};

CAVEAT_TEST(TestPatterns)

} // namespace caveat::test

#include "TestPatterns.moc"
