#pragma once

#include "ui/charts/Timeline.h"

namespace plumbline::ui {

struct StackPlot {
    /// Lies on those before it for as long as they last.
    struct Block {
        std::int64_t beginMs = 0;
        std::int64_t endMs = 0;
        double size = 0;
        Tone tone = Tone::Accent;
    };

    QString title;
    Unit unit = Unit::Count;
    std::vector<Block> blocks;
    std::optional<double> limit;
};

/// Amounts that are held over time, stacked. It goes above or below a timeline of its own width, and shares its axis
/// and its zoom.
class StackChart : public QWidget {
    Q_OBJECT
public:
    StackChart(const QString& name, Timeline* axis);

    void setPlot(StackPlot plot);
    /// The most that was held at once.
    [[nodiscard]] double peak() const { return m_peak; }

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// A part of a block, in which nothing beneath it changes.
    struct Slab {
        StackPlot::Block block;
        double base = 0;
    };

    Timeline* m_axis;
    StackPlot m_plot;
    std::vector<Slab> m_slabs;
    double m_peak = 0;
};

} // namespace plumbline::ui
