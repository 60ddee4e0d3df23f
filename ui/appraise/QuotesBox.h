#pragma once

#include "core/workspace/Walkthrough.h"
#include "ui/common/Theme.h"

#include <QWidget>

class QVBoxLayout;

namespace caveat {

/// The quotes pinned to the current item, and those pinned elsewhere that it could take over.
class QuotesBox : public QWidget
{
    Q_OBJECT

public:
    explicit QuotesBox(Walkthrough &walkthrough);

    /// Pins all that are offered.
    void takeOver();

signals:
    void quoteRequested(const caveat::Quote &quote);

private:
    void refresh();
    void addCard(const Quote &quote, const char *name, std::optional<Tone> tone, QWidget *action);

    Walkthrough &m_walkthrough;
    QVBoxLayout *m_layout;
    QList<Quote> m_own;
    QList<Quote> m_pinned;
    QList<Quote> m_offered;
};

} // namespace caveat
