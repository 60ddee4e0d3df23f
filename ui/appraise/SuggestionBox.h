#pragma once

#include "core/appraisal/Suggestions.h"
#include "core/workspace/PaperSearch.h"
#include "core/workspace/Walkthrough.h"

#include <QWidget>

class QVBoxLayout;

namespace caveat {

/// The passages found for the current item, one at a time. It never answers.
class SuggestionBox : public QWidget
{
    Q_OBJECT

public:
    SuggestionBox(Walkthrough &walkthrough, const PaperSearch &search);

    const QList<Suggestion> &suggestions() const { return m_suggestions; }
    std::optional<Quote> current() const;
    /// Wraps round.
    void step(int by);
    void pinCurrent();

signals:
    void quoteRequested(const caveat::Quote &quote);
    void currentChanged();

private:
    void restart();
    void rebuild();
    void addStatus(const Item &item);
    void addCurrent();
    bool isCurrentPinned() const;

    Walkthrough &m_walkthrough;
    const PaperSearch &m_search;
    QVBoxLayout *m_layout;
    QList<Suggestion> m_suggestions;
    qsizetype m_index = 0;
    bool m_shownAsPinned = false;
};

} // namespace caveat
