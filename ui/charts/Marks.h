#pragma once

#include "core/appraisal/across/Figures.h"
#include "ui/charts/ChartFrame.h"

#include <QWidget>

namespace caveat {

/// From Okabe and Ito's set for colour-blind readers, with the red darkened so that it also stands out in greyscale.
QColor markColor(FigureMark mark);
/// Readable on that colour.
QColor markInk(FigureMark mark);

/// The mark's sign alone, drawn with lines so that it needs no font.
void paintMarkSign(QPainter &painter, FigureMark mark, QPointF centre, qreal radius);
/// The sign on a disc. What is unanswered or does not apply gets no disc, so that it cannot pass for a rating.
void paintLight(QPainter &painter, FigureMark mark, QPointF centre, qreal radius);

/// A figure for print: dark on white whatever the palette, of a fixed size, with a title, a key and a caption.
class PrintFigure : public QWidget
{
public:
    static constexpr QRgb ink = 0x1c2128;
    static constexpr QRgb faintInk = 0x57606a;
    static constexpr QRgb rule = 0xc4cad1;
    static constexpr QRgb band = 0xf2f4f6;

protected:
    PrintFigure(const QString &title, QString caption);

    /// Call once the size of the body is known.
    void frameBody(QSizeF body, const QList<LegendEntry> &legend);
    /// From (0, 0). Only what meets `exposed` need be drawn.
    virtual void paintBody(QPainter &painter, const QRectF &exposed) const = 0;
    void paintEvent(QPaintEvent *event) override;

    QFont boldFont() const { return chartFont(font(), 1, QFont::Bold); }

private:
    QString m_caption;
    std::optional<ChartFrame> m_frame;
    std::optional<WrappedText> m_captionText;
};

} // namespace caveat
