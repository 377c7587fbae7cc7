#pragma once

#include "core/analysis/series/Trend.h"
#include "ui/charts/TrendChart.h"
#include "ui/state/Workspace.h"
#include <QWidget>

class QBoxLayout;

namespace plumbline::ui {

/// The runs that have a value for that metric, keyed by their id, with a marker at each of its changes.
TrendPlot trendPlotOf(const Trend& trend, Metric metric, const Wording& wording);

/// A series' duration, input and output over time, its changes with their likely causes, and its baseline.
/// A click on a point opens that run. It scrolls by itself, and loads only while it is in view.
class TrendPanel : public QWidget {
    Q_OBJECT
public:
    /// `page` is where its runs are listed.
    TrendPanel(Workspace& workspace, PageId page);

    void showRun(EntityId run);
    /// Gives that metric the large chart.
    void feature(Metric metric);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Loaded;
    void load();
    void present(const Loaded& loaded);
    void addActions(const Trend& trend);
    void addChange(const Change& change, const std::vector<Message>& causes);
    void pin(SeriesId series, std::vector<EntityId> runs);

    Workspace& m_workspace;
    PageId m_page;
    std::optional<EntityId> m_run;
    bool m_stale = false;
    QBoxLayout* m_heading;
    ByMetric<TrendChart*> m_charts;
    QBoxLayout* m_large = nullptr;
    QBoxLayout* m_small = nullptr;
    QBoxLayout* m_changes;
    CaseReader m_reader;
};

} // namespace plumbline::ui
