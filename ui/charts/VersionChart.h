#pragma once

#include "core/report/Wording.h"

#include <QWidget>

namespace plumbline::ui {

struct VersionPlot {
    enum class Mark : std::uint8_t { Checkpoint, Optimize, Vacuum };
    struct Lane {
        QString title;
        Unit unit = Unit::Count;
    };
    struct Point {
        std::int64_t version = 0;
        std::vector<Figure> values; ///< one for each lane
        std::vector<Mark> marks;
        QString tip; ///< plain text
    };

    std::vector<Lane> lanes;
    std::vector<Point> points; ///< in order of version
    Figure firstWithData;      ///< earlier versions are shaded
    std::int64_t current = 0;
};

/// A table's figures over its versions, as steps in lanes that share one axis.
/// The arrow keys and Enter do what the mouse does.
class VersionChart : public QWidget {
    Q_OBJECT
public:
    explicit VersionChart(const QString& name);

    void setPlot(VersionPlot plot, const Wording& wording);
    [[nodiscard]] const VersionPlot& plot() const { return m_plot; }
    /// The middle of a point's step in this widget.
    [[nodiscard]] QPoint positionOf(std::size_t point) const;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void versionChosen(std::int64_t version);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRectF area() const;
    [[nodiscard]] double xOf(double version) const;
    [[nodiscard]] std::optional<std::size_t> pointAt(QPointF position) const;
    void pointTo(std::optional<std::size_t> point);
    void paintLegend(QPainter& painter) const;
    void paintLane(QPainter& painter, std::size_t lane) const;
    void paintMarks(QPainter& painter) const;
    void paintAxis(QPainter& painter) const;

    VersionPlot m_plot;
    Wording m_wording = Wording::forPeople();
    std::optional<std::size_t> m_pointed;
};

} // namespace plumbline::ui
