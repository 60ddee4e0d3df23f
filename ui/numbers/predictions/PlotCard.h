#pragma once

#include "core/base/Expected.h"
#include "core/stats/predictions/Plot.h"
#include "ui/common/Widgets.h"

namespace caveat {

class Dialogs;
class PlotView;

/// A plot, a line on how to read it, and a button to save it.
class PlotCard : public Card
{
    Q_OBJECT

public:
    /// `name` is the object name, and the name suggested for the file.
    PlotCard(const QString &name, Dialogs &dialogs);

    void setPlot(const Plot &plot);
    void setMarks(const PlotMarks &marks);

signals:
    void saveFailed(const QString &message);

private:
    void save();

    Dialogs &m_dialogs;
    PlotView *m_view;
    Label *m_howToRead;
    QPushButton *m_save;
};

} // namespace caveat
