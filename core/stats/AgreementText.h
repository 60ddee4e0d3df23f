#pragma once

#include "core/stats/Agreement.h"
#include "core/stats/Explanation.h"

#include <QJsonObject>

namespace caveat {

/// One statistic in words. A figure that is undefined is a dash, and limits that cannot be given are empty.
struct AgreementFigure
{
    QString name;
    QString value;
    QString limits;
    QString meaning;

    /// "0.61 (0.40 to 0.82)"
    QString text() const;
};

/// Percent agreement, kappa (Cohen's for two raters, otherwise Fleiss'), AC1 and alpha.
QList<AgreementFigure> agreementFigures(const Agreement &agreement);

/// A word or two for kappa on the scale of Landis and Koch, or why there is none.
QString agreementGrade(const Agreement &agreement);

Explanation explainAgreement(const Agreement &agreement);
QJsonObject agreementJson(const Agreement &agreement);

} // namespace caveat
