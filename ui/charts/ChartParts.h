#pragma once

#include "core/model/Basics.h"
#include "core/report/Ticks.h"
#include "core/report/Wording.h"

#include <QColor>
#include <QFont>
#include <QStringList>

#include <vector>

class QPainter;
class QRectF;
class QWidget;

namespace plumbline {
struct TimeSlices;
} // namespace plumbline

namespace plumbline::ui {

struct TimeTick {
    std::int64_t timeMs = 0;
    QString label;
};
/// At most `count` round times between the two.
std::vector<TimeTick> timeTicks(std::int64_t fromMs, std::int64_t toMs, int count);

/// The time at which each bar starts, or its first and last day if it has several.
QStringList labelsOfSlices(const TimeSlices& slices);

/// For axes and legends.
QFont chartFont();

struct LegendEntry {
    QString name;
    QColor colour;
};
/// The title at the left of `line`, and as much of the legend as fits at its right.
void paintChartHeading(QPainter& painter, const QRectF& line, const QString& title,
                       const std::vector<LegendEntry>& legend);

/// Its picture then names these days and the time zone, which the axis leaves out. An open range names nothing.
void setChartSpan(QWidget* chart, const TimeRange& span, const Wording& wording);
/// Whether the chart is being painted into a picture, where a hint for the mouse has no place.
bool isExportingChart();
/// Gives any widget a context menu that copies it as a picture, or saves it as PNG or SVG.
void offerImageExport(QWidget* chart);
/// As a 16:9 slide, under its accessible name as the title: SVG if the path ends so, and otherwise a 1920×1080 PNG.
bool saveImage(QWidget* chart, const QString& path);

} // namespace plumbline::ui
