#include "core/stats/AgreementText.h"

#include "core/base/Literals.h"
#include "core/base/Tr.h"
#include "core/stats/NumberText.h"

#include <QJsonArray>

#include <cmath>

namespace caveat {
namespace {

/// With fewer subjects, one changed answer moves kappa by a whole grade.
constexpr qint64 fewestToGrade = 5;

const Coefficient &kappaOf(const Agreement &agreement)
{
    return agreement.cohen ? agreement.cohen->unweighted : agreement.fleiss;
}

QString coefficientText(double value)
{
    return decimalText(std::abs(value) < 0.005 ? 0 : value, 2);
}

QString wholePercent(double share)
{
    return percentText(share, 0);
}

AgreementFigure figureOf(const QString &name, const Coefficient &coefficient, const QString &meaning = {},
                         QString (*text)(double) = coefficientText)
{
    const std::optional<Interval> &limits = coefficient.limits;
    return {name, coefficient.value ? text(*coefficient.value) : u"–"_s,
            limits ? Tr::tr("%1 to %2").arg(text(limits->lower), text(limits->upper)) : QString(), meaning};
}

/// Landis and Koch, Biometrics 1977;33:159-74, applied to kappa as it is shown.
QString gradeOf(double kappa)
{
    const long hundredths = std::lround(kappa * 100);
    if (hundredths <= 0)
        return Tr::tr("no better than chance");
    const std::array grades{Tr::tr("slight"), Tr::tr("fair"), Tr::tr("moderate"), Tr::tr("substantial"),
                            Tr::tr("almost perfect")};
    return grades.at(static_cast<size_t>((hundredths - 1) / 20));
}

QStringList readingOf(const Agreement &agreement)
{
    if (agreement.subjects == 0)
        return {Tr::tr("Nothing has been rated by two people, so agreement cannot be measured.")};
    QStringList sentences{
        Tr::tr("Any two raters gave the same answer %1 of the time.").arg(wholePercent(agreement.pairwise.observed))};
    const Coefficient &kappa = kappaOf(agreement);
    if (!kappa.value)
        return sentences << Tr::tr("Only one answer was ever given, so kappa and alpha cannot be calculated.");
    if (agreement.subjects < fewestToGrade)
        return sentences << Tr::tr("There are too few ratings to tell how much of that is chance.");

    const QString grade = gradeOf(*kappa.value);
    if (kappa.limits && gradeOf(kappa.limits->lower) != gradeOf(kappa.limits->upper))
        sentences << Tr::tr("Allowing for chance, agreement is %1; the interval runs from “%2” to “%3”.")
                         .arg(grade, gradeOf(kappa.limits->lower), gradeOf(kappa.limits->upper));
    else
        sentences << Tr::tr("Allowing for chance, agreement is %1.").arg(grade);
    if (agreement.pairwise.observed >= 0.7 && agreement.gwet.value >= *kappa.value + 0.2)
        sentences << Tr::tr("One answer is much commoner than the rest, which pulls kappa down; AC1 is less affected.");
    return sentences;
}

QJsonValue numberOrNull(const std::optional<double> &number)
{
    return number ? QJsonValue(*number) : QJsonValue();
}

QJsonObject coefficientJson(const Coefficient &coefficient)
{
    const std::optional<Interval> &limits = coefficient.limits;
    const bool isMeasured = coefficient.value || coefficient.chance > 0;
    return {{u"value"_s, numberOrNull(coefficient.value)},
            {u"se"_s, numberOrNull(coefficient.standardError)},
            {u"limits"_s, limits ? QJsonArray{limits->lower, limits->upper} : QJsonValue()},
            {u"pa"_s, isMeasured ? coefficient.observed : QJsonValue()},
            {u"pe"_s, isMeasured ? coefficient.chance : QJsonValue()}};
}

} // namespace

QString AgreementFigure::text() const
{
    return limits.isEmpty() ? value : u"%1 (%2)"_s.arg(value, limits);
}

QList<AgreementFigure> agreementFigures(const Agreement &agreement)
{
    return {figureOf(Tr::tr("Percent agreement"), agreement.pairwise,
                     Tr::tr("How often two raters gave the same answer, with no allowance for chance."), wholePercent),
            figureOf(agreement.raters == 2 ? Tr::tr("Cohen’s kappa") : Tr::tr("Fleiss’ kappa"), kappaOf(agreement),
                     Tr::tr("Agreement beyond chance: 0 is none and 1 is perfect. The figure most often reported.")),
            figureOf(Tr::tr("Gwet’s AC1"), agreement.gwet,
                     Tr::tr("Like kappa, but steadier when nearly all answers are the same.")),
            figureOf(Tr::tr("Krippendorff’s alpha"), agreement.krippendorff,
                     Tr::tr("Like kappa, with a correction for small samples. Made for tables with gaps."))};
}

QString agreementGrade(const Agreement &agreement)
{
    if (agreement.subjects < fewestToGrade)
        return Tr::tr("too few to tell");
    const std::optional<double> kappa = kappaOf(agreement).value;
    return kappa ? gradeOf(*kappa) : Tr::tr("one answer throughout");
}

Explanation explainAgreement(const Agreement &agreement)
{
    QList<AgreementFigure> figures = agreementFigures(agreement);
    if (agreement.cohen)
        figures << figureOf(Tr::tr("Fleiss’ kappa"), agreement.fleiss);
    if (agreement.cohen && agreement.cohen->linear)
        figures << figureOf(Tr::tr("Cohen’s kappa, linear weights"), *agreement.cohen->linear)
                << figureOf(Tr::tr("Cohen’s kappa, quadratic weights"), *agreement.cohen->quadratic);

    QStringList working{
        Tr::tr("Raters: %1. Subjects rated by two or more: %2; by all: %3.")
            .arg(countText(agreement.raters), countText(agreement.subjects), countText(agreement.completeSubjects))};
    if (agreement.unanimous)
        working << Tr::tr("Unanimous: %1 of those rated by all.").arg(wholePercent(*agreement.unanimous));
    for (const AgreementFigure &figure : std::as_const(figures))
        working << Tr::tr("%1: %2").arg(figure.name, figure.text());
    working << Tr::tr("Brackets hold 95% intervals. The words for kappa are those of Landis and Koch (1977).");
    return {Tr::tr("Agreement: %1").arg(agreementGrade(agreement)), readingOf(agreement).join(u' '), working};
}

QJsonObject agreementJson(const Agreement &agreement)
{
    QJsonObject json{{u"raters"_s, agreement.raters},
                     {u"subjects"_s, agreement.subjects},
                     {u"complete_rows"_s, agreement.completeSubjects},
                     {u"percent_agreement_all_raters"_s, numberOrNull(agreement.unanimous)},
                     {u"percent_agreement_pairwise"_s, coefficientJson(agreement.pairwise)},
                     {u"fleiss_kappa"_s, coefficientJson(agreement.fleiss)},
                     {u"gwet_ac1"_s, coefficientJson(agreement.gwet)},
                     {u"krippendorff_alpha_nominal"_s, coefficientJson(agreement.krippendorff)}};
    if (agreement.cohen)
        json[u"cohen_kappa"] =
            QJsonObject{{u"unweighted"_s, coefficientJson(agreement.cohen->unweighted)},
                        {u"linear"_s, coefficientJson(agreement.cohen->linear.value_or(Coefficient()))},
                        {u"quadratic"_s, coefficientJson(agreement.cohen->quadratic.value_or(Coefficient()))}};
    return json;
}

} // namespace caveat
