#pragma once

#include "core/base/Expected.h"

#include <QImage>

#include <functional>

class QPainter;
class QWidget;

namespace caveat {

class Dialogs;

// Each takes a chart view or any other widget, shown or not, and draws it at its present size and in its own palette.

/// Scales the chart to fit `target`, keeping its shape. Lines and text stay vectors on PDF and SVG painters.
void paintChart(QWidget &chart, QPainter &painter, const QRectF &target);

/// `scale` is the number of image pixels for each of the widget's; 3 is about 300 dots an inch.
QImage chartImage(QWidget &chart, qreal scale = 3);

/// The widget's accessible name becomes the picture's title.
QByteArray chartSvg(QWidget &chart);

/// One page of the chart's own size, with text as text.
QByteArray chartPdf(QWidget &chart);

/// Writes a PNG, an SVG or a PDF, as the extension says.
Expected<> writeChart(QWidget &chart, const QString &path);
/// The same in two halves: it draws now, and what it returns packs and writes the file on any thread.
std::function<Expected<>()> chartWriter(QWidget &chart, const QString &path);

/// Empty if the user cancelled.
QString askForChartPath(Dialogs &dialogs, QWidget *parent, const QString &suggestedName);

/// Asks where to save, then writes. Gives the path, which is empty if the user cancelled.
/// `suggestedName` has no extension.
Expected<QString> saveChart(QWidget &chart, Dialogs &dialogs, QWidget *parent, const QString &suggestedName);

} // namespace caveat
