#pragma once

#include "core/analysis/series/Trend.h"
#include "core/model/Verdict.h"
#include "core/report/Wording.h"

#include <QWidget>

namespace plumbline::ui {

struct TrendPlot {
    struct Point {
        std::int64_t key = 0;
        std::int64_t timeMs = 0;
        double value = 0;
        Result result = Result::Unknown;
        std::optional<double> median; ///< its baseline
        std::optional<double> low;    ///< the healthy band around that
        std::optional<double> high;
        QString tip;         ///< plain text, under the time and the value
        bool failed = false; ///< the run did not succeed, which is drawn in place of its result
    };
    struct Marker {
        std::int64_t timeMs = 0;
        QString label;
    };

    QString title;
    Unit unit = Unit::Millis;
    std::vector<Point> points; ///< in order of time
    std::vector<Marker> markers;
    std::optional<std::int64_t> currentKey; ///< drawn with a ring
    std::vector<EarlierLevel> earlierLevels;
    std::vector<DateNote> notes; ///< those outside the days of the points are not drawn
};

/// Values over time, with the baseline, its band, and points shaped and coloured by verdict.
/// The arrow keys and Enter do what the mouse does.
class TrendChart : public QWidget {
    Q_OBJECT
public:
    explicit TrendChart(const QString& name);

    void setPlot(TrendPlot plot, const Wording& wording);
    [[nodiscard]] const TrendPlot& plot() const { return m_plot; }
    /// Where a point is drawn in this widget.
    [[nodiscard]] QPoint positionOf(std::size_t point) const;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void pointClicked(std::int64_t key);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    class View;
    void rebuild();
    [[nodiscard]] std::optional<std::size_t> pointNear(QPoint position) const;
    void pointAt(std::optional<std::size_t> point);

    TrendPlot m_plot;
    Wording m_wording = Wording::forPeople();
    View* m_view;
    std::optional<std::size_t> m_pointed;
};

} // namespace plumbline::ui
