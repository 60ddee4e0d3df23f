#pragma once

#include "core/appraisal/Summary.h"

#include <QObject>

namespace caveat {

/// What the cards of the Summary screen ask for. The screen does it, so that no card needs the workspace.
class SummaryActions : public QObject
{
    Q_OBJECT

signals:
    void showQuestion(const caveat::AnswerId &id);
    void showQuote(const caveat::Quote &quote);
    /// With no change, back to the default.
    void setSeverity(const QList<caveat::AnswerId> &answers, const std::optional<caveat::SeverityChange> &change);
    /// A remark with a null id is new.
    void saveRemark(const caveat::Remark &remark);
    void removeRemark(const caveat::Remark &remark);
};

} // namespace caveat
