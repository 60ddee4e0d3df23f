#pragma once

#include "core/stats/size/SampleSize.h"

#include <QWidget>

namespace caveat {

/// The patients that each criterion asks for, beside those that the study had.
class SizeBars : public QWidget
{
    Q_OBJECT

public:
    void setSizes(const SampleSize &size, std::optional<qint64> patients);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Bar
    {
        QString name;
        qint64 n;
        bool isStudy = false;
    };

    int rowHeight() const;

    QList<Bar> m_bars;
    qint64 m_minimum = 0;
};

} // namespace caveat
