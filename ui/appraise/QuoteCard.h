#pragma once

#include "core/document/Quote.h"
#include "ui/common/Widgets.h"

class QHBoxLayout;

namespace caveat {

/// A passage under a line that says where it is from. A click or the space bar asks to see it in the paper.
class QuoteCard : public Card
{
    Q_OBJECT

public:
    QuoteCard(const Quote &quote, const QString &source, std::optional<Tone> tone = {});

    void addButton(QWidget *trailing);

signals:
    void requested(const caveat::Quote &quote);

protected:
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    Quote m_quote;
    QHBoxLayout *m_header;
};

} // namespace caveat
