#pragma once

#include "core/report/Wording.h"
#include "ui/theme/Theme.h"

#include <QWidget>

#include <map>

namespace plumbline::ui {

struct BarPlot {
    /// Series are stacked. With more than one there is a legend.
    struct Series {
        QString name;
        std::vector<double> values;          ///< one for each label
        std::optional<Tone> tone;            ///< by default `Theme::category` of its position
        std::optional<std::size_t> category; ///< in place of its position, so that a colour keeps its meaning
    };

    QString title;
    Unit unit = Unit::Count;
    /// Horizontal is a ranking, with a labelled row for each bar. Vertical suits time and histograms: labels thin out.
    Qt::Orientation orientation = Qt::Vertical;
    QStringList labels;
    std::vector<Series> series;
    QString emptyText;
    std::map<int, QString> notes; ///< by vertical bar, drawn above it on a dotted line
    TimeRange span;               ///< if the bars are slices of time
};

/// The arrow keys and Enter do what the mouse does.
class BarChart : public QWidget {
    Q_OBJECT
public:
    explicit BarChart(const QString& name);

    void setPlot(BarPlot plot, const Wording& wording);
    [[nodiscard]] const BarPlot& plot() const { return m_plot; }
    /// Where a part of a bar is drawn in this widget.
    [[nodiscard]] QRectF rectOf(int bar, int series) const;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    /// `series` is -1 for the bar as a whole.
    void barClicked(int bar, int series);
    /// The user dragged across vertical bars, from `first` to `last` inclusive.
    void barsDragged(int first, int last);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] bool horizontal() const { return m_plot.orientation == Qt::Horizontal; }
    [[nodiscard]] double valueOf(int bar, int series) const;
    [[nodiscard]] double sumBefore(int bar, int series) const;
    [[nodiscard]] double totalOf(int bar) const;
    [[nodiscard]] QRectF slotOf(int bar) const;
    [[nodiscard]] int barAt(QPointF position) const;
    [[nodiscard]] QColor colourOf(int series) const;
    [[nodiscard]] int headingHeight() const;
    void layOut();
    void pointAt(int bar, QPoint tipPosition);
    void paintAxes(QPainter& painter) const;
    void paintNotes(QPainter& painter) const;
    void paintRowLabels(QPainter& painter) const;

    BarPlot m_plot;
    Wording m_wording = Wording::forPeople();
    std::vector<double> m_ticks;
    double m_largest = 0;
    QRectF m_area;
    int m_pointed = -1;
    int m_pressed = -1;
};

} // namespace plumbline::ui
