#pragma once

#include "core/model/Basics.h"

#include <QWidget>

#include <functional>
#include <vector>

namespace plumbline::ui {

struct SizePlot {
    enum class Mark : std::uint8_t { None, Actual, Recommended };
    struct Point {
        std::int64_t cores = 1;
        double value = 0;
        Mark mark = Mark::None;
        QString tip; ///< plain text
    };

    QString title;
    Unit unit = Unit::Millis;               ///< what the axis is divided by
    std::function<QString(double)> wordsOf; ///< for a value on the axis
    std::vector<Point> points;              ///< in order of cores
};

/// A figure against the number of cores. Each doubling of the cores takes the same width.
class SizeChart : public QWidget {
    Q_OBJECT
public:
    explicit SizeChart(const QString& name);

    void setPlot(SizePlot plot);
    [[nodiscard]] const SizePlot& plot() const { return m_plot; }

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void layOut();
    [[nodiscard]] double yOf(double value) const;
    [[nodiscard]] QPointF placeOf(const SizePlot::Point& point) const;
    void paintAxes(QPainter& painter) const;

    SizePlot m_plot;
    std::vector<double> m_ticks;
    QRectF m_area;
};

} // namespace plumbline::ui
