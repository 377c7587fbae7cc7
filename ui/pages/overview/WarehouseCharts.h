#pragma once

#include "core/analysis/activity/Activity.h"
#include "core/store/columns/RunCounts.h"
#include "ui/pages/Page.h"

namespace plumbline::ui {

class BarChart;
struct BarPlot;

/// Queries over time, and failed, suboptimal and flagged queries by cause. Each bar opens its queries.
class WarehouseCharts : public QWidget {
    Q_OBJECT
public:
    explicit WarehouseCharts(Workspace& workspace);

    void setStarts(const TimeSlices& slices, const Starts& starts);
    void setCounts(const RunCounts& counts);

private:
    struct Bar {
        QString label;
        std::int64_t first = 0;
        std::int64_t second = 0;
        Filter filter;
    };
    struct Ranking {
        BarChart* chart;
        std::vector<Bar> bars;
    };

    void setBars(Ranking& ranking, BarPlot plot, std::vector<Bar> bars);
    /// The page's filter, narrowed to those slices.
    [[nodiscard]] Filter during(int first, int last) const;

    Workspace& m_workspace;
    TimeSlices m_slices;
    BarChart* m_overTime;
    Ranking m_failed;
    Ranking m_suboptimal;
    Ranking m_issues;
};

} // namespace plumbline::ui
