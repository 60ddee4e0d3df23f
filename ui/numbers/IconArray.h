#pragma once

#include "core/stats/TwoByTwo.h"

#include <QWidget>

namespace caveat {

/// A mark for each of 1,000 patients, told apart by shape as well as colour, with its key.
class IconArray : public QWidget
{
    Q_OBJECT

public:
    static constexpr int people = 1000;

    IconArray();

    /// The table adds up to `people`, or is empty.
    void setTable(const TwoByTwo &table);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    TwoByTwo m_table;
};

} // namespace caveat
