#pragma once

#include "core/stats/split/Split.h"

#include <QWidget>

namespace caveat {

/// The flow from those assessed to each set, with problems marked where they arise.
class SplitDiagram : public QWidget
{
    Q_OBJECT

public:
    void setSplit(const SplitInput &input, const QList<SplitProblem> &problems);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Box
    {
        QString title;
        QStringList lines;
        std::optional<Severity> severity;
    };

    Box boxOf(Group group) const;
    Box methodBox() const;
    int heightOf(const Box &box) const;
    void draw(QPainter &painter, const Box &box, const QRectF &rect) const;
    void drawArrow(QPainter &painter, const QPolygonF &path) const;

    SplitInput m_input;
    QList<SplitProblem> m_problems;
    QList<Box> m_trunk; ///< from the top down to the division
    QList<Box> m_sets;  ///< an external set is last, and is not joined to the trunk
};

} // namespace caveat
