#include "ui/pages/overview/WarehouseCharts.h"

#include "ui/charts/BarChart.h"
#include "ui/charts/ChartParts.h"
#include "ui/models/Terms.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>

namespace plumbline::ui {

WarehouseCharts::WarehouseCharts(Workspace& workspace)
    : m_workspace(workspace), m_overTime(new BarChart("queriesOverTime")), m_failed{new BarChart("failedQueries"), {}},
      m_suboptimal{new BarChart("suboptimalQueries"), {}}, m_issues{new BarChart("sqlIssues"), {}} {
    const auto framed = [](BarChart* chart) {
        auto* panel = new Panel;
        panel->body()->addWidget(chart, 1);
        return panel;
    };
    QBoxLayout* column = makeColumn(this);
    column->addWidget(framed(m_overTime));
    QBoxLayout* row = makeRow();
    column->addLayout(row);
    for (Ranking* ranking : {&m_failed, &m_suboptimal, &m_issues}) {
        row->addWidget(framed(ranking->chart), ranking == &m_failed ? 3 : ranking == &m_suboptimal ? 5 : 4);
        connect(ranking->chart, &BarChart::barClicked, this, [this, ranking](int bar, int series) {
            Filter filter = ranking->bars.at(bar).filter;
            if (ranking == &m_suboptimal && series >= 0)
                filter.checkResult = series == 0 ? Result::Fail : Result::Warn;
            m_workspace.navigator.list(PageId::Queries, filter);
        });
    }
    connect(m_overTime, &BarChart::barsDragged, this,
            [this](int first, int last) { m_workspace.navigator.setFilter(during(first, last)); });
    connect(m_overTime, &BarChart::barClicked, this, [this](int bar, int series) {
        Filter filter = during(bar, bar);
        if (series >= 0)
            filter.outcome = static_cast<Outcome>(series);
        m_workspace.navigator.list(PageId::Queries, filter);
    });
}

Filter WarehouseCharts::during(int first, int last) const {
    Filter filter = m_workspace.navigator.place().filter.portable();
    filter.time = {std::max(m_slices.startOf(first), filter.time.sinceMs.value_or(INT64_MIN)),
                   std::min(m_slices.startOf(last + 1), filter.time.untilMs.value_or(INT64_MAX))};
    return filter;
}

void WarehouseCharts::setStarts(const TimeSlices& slices, const Starts& starts) {
    m_slices = slices;
    BarPlot plot{.title = tr("Queries over time"),
                 .series = {{.name = tr("Succeeded"), .tone = Tone::Accent},
                            {.name = tr("Failed"), .tone = Tone::Fail},
                            {.name = tr("Running or unknown"), .tone = Tone::Muted}}};
    plot.labels = labelsOfSlices(slices);
    plot.span = {slices.firstMs, slices.endMs()};
    bool any = false;
    for (std::size_t slice = 0; slice < slices.count; ++slice) {
        for (std::size_t outcome = 0; const std::int64_t count : starts[slice]) {
            plot.series[outcome++].values.push_back(static_cast<double>(count));
            any = any || count > 0;
        }
    }
    if (std::ranges::all_of(plot.series.back().values, [](double count) { return count == 0; }))
        plot.series.pop_back();
    m_overTime->setPlot(std::move(plot), m_workspace.openCase.wording());
    m_overTime->parentWidget()->setVisible(any);
}

void WarehouseCharts::setCounts(const RunCounts& counts) {
    const Wording& wording = m_workspace.openCase.wording();
    std::vector<Bar> failures;
    for (const QueryStatus status : valuesOf<QueryStatus>())
        if (isFailure(status))
            failures.push_back(
                {.label = cellOf(status).text, .first = counts.statuses.of(status), .filter = {.queryStatus = status}});
    setBars(m_failed,
            {.title = tr("Failed Queries by status"),
             .series = {{.tone = Tone::Fail}},
             .emptyText =
                 counts.outcomes.of(Outcome::Succeeded) > 0 ? tr("No query failed.") : tr("No query has an outcome.")},
            std::move(failures));

    std::vector<Bar> checks;
    for (const CheckInfo& check : catalogue(Subject::Query))
        checks.push_back({wording(check.title),
                          counts.fails.of(check.id),
                          counts.warns.of(check.id),
                          {.check = std::string(check.id)}});
    setBars(m_suboptimal,
            {.title = tr("Suboptimal Queries by health check"),
             .series = {{.name = cellOf(Result::Fail).text, .tone = Tone::Fail},
                        {.name = cellOf(Result::Warn).text, .tone = Tone::Warn}},
             .emptyText = counts.of(Health::Passed) > 0 ? tr("No health check warns or fails.")
                                                        : tr("Health checks need Impala profiles or Spark plans.")},
            std::move(checks));

    std::vector<Bar> issues;
    for (const CheckInfo& issue : catalogue(Subject::Sql))
        issues.push_back({.label = wording(issue.title),
                          .first = counts.issues.of(issue.id),
                          .filter = {.issue = std::string(issue.id)}});
    setBars(m_issues,
            {.title = tr("Queries by SQL issue"), .series = {{.tone = Tone::Warn}}, .emptyText = tr("No SQL issues.")},
            std::move(issues));
    setVisible(counts.of(Health::Any) > 0);
}

void WarehouseCharts::setBars(Ranking& ranking, BarPlot plot, std::vector<Bar> bars) {
    std::erase_if(bars, [](const Bar& bar) { return bar.first + bar.second == 0; });
    std::ranges::stable_sort(bars, std::greater(), [](const Bar& bar) { return bar.first + bar.second; });
    const Filter& scope = m_workspace.navigator.place().filter;
    plot.orientation = Qt::Horizontal;
    for (Bar& bar : bars) {
        bar.filter.search = scope.search;
        bar.filter.time = scope.time;
        plot.labels += bar.label;
        plot.series.front().values.push_back(static_cast<double>(bar.first));
        if (plot.series.size() > 1)
            plot.series.back().values.push_back(static_cast<double>(bar.second));
    }
    ranking.bars = std::move(bars);
    ranking.chart->setPlot(std::move(plot), m_workspace.openCase.wording());
}

} // namespace plumbline::ui
