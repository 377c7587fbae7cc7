#pragma once

#include "core/advice/sizing/CoreSteps.h"
#include "ui/charts/Timeline.h"

namespace plumbline::ui {

struct CorePlot {
    QString title;
    advice::CoreSteps held; ///< empty where the log does not say
    advice::CoreSteps busy;
};

/// Cores held and busy over time. It goes below a timeline with the same left edge, and shares its axis and its zoom.
class CoreChart : public QWidget {
    Q_OBJECT
public:
    CoreChart(const QString& name, Timeline* axis);

    void setPlot(CorePlot plot);
    [[nodiscard]] const CorePlot& plot() const { return m_plot; }

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// The means over the time that one column of pixels stands for.
    struct Sample {
        double held = 0;
        double busy = 0;
    };
    [[nodiscard]] Sample sampleAt(int x) const;

    Timeline* m_axis;
    CorePlot m_plot;
    double m_peak = 0;
};

} // namespace plumbline::ui
