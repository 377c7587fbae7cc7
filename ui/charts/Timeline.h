#pragma once

#include "ui/theme/Theme.h"

#include <QWidget>

namespace plumbline::ui {

struct TimelinePlot {
    /// A labelled stretch of lanes, such as a host's.
    struct Band {
        QString label;
        int firstLane = 0;
    };
    struct Kind {
        QString name;
        Tone tone = Tone::Accent;
    };
    struct Span {
        std::int64_t beginMs = 0;
        std::int64_t endMs = 0;
        std::int64_t key = 0;
        int lane = 0;
        std::uint8_t kind = 0; ///< into `kinds`
    };

    QString title;
    std::vector<Band> bands; ///< in order of lane
    int lanes = 0;
    std::vector<Kind> kinds;
    std::vector<Span> spans; ///< later ones are drawn on top
    Figure originMs;         ///< what the axis counts from; by default the first span's begin
    Figure endMs;            ///< the axis reaches at least this far
    /// Each lane keeps the height of a line of text, and the chart grows. Otherwise the lanes shrink to fit.
    bool roomy = false;
    bool calendar = false;                             ///< the axis shows dates, not the time since `originMs`
    std::function<QString(std::int64_t key)> describe; ///< plain text for a tooltip
};

/// Spans of time in lanes, painted directly, so that there can be very many. Dragging, + and - zoom; the arrow keys
/// move; a double click or Escape shows all.
class Timeline : public QWidget {
    Q_OBJECT
public:
    explicit Timeline(const QString& name);

    void setPlot(TimelinePlot plot);
    [[nodiscard]] const TimelinePlot& plot() const { return m_plot; }
    [[nodiscard]] QRect rectOf(const TimelinePlot::Span& span) const;
    /// Where the lanes are, and where a time is among them.
    [[nodiscard]] QRect area() const { return m_area; }
    [[nodiscard]] double xOf(double timeMs) const;
    [[nodiscard]] double timeAt(int x) const;
    /// Where the title and the axis are. In a roomy chart they stay in view while the lanes scroll.
    [[nodiscard]] QRect headRect() const;

    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void spanClicked(std::int64_t key);
    /// The stretch of time in view has changed.
    void viewChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void zoomOut();
    /// Scales the stretch in view about its middle, and moves it by a share of its length.
    void shiftView(double scale, double move);
    void layOut();
    [[nodiscard]] const TimelinePlot::Span* spanAt(QPoint position) const;
    void paintAxis(QPainter& painter, int baseline, int gridHeight) const;
    void paintBands(QPainter& painter, const QRect& exposed) const;

    TimelinePlot m_plot;
    double m_fromMs = 0;
    double m_toMs = 1;
    double m_lastMs = 1;
    int m_labelWidth = 0;
    QRect m_area;
    double m_laneHeight = 1;
    std::optional<std::pair<int, int>> m_drag;
};

} // namespace plumbline::ui
