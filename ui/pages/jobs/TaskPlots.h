#pragma once

#include "core/checks/Catalogue.h"
#include "core/model/Task.h"
#include "ui/charts/BarChart.h"
#include "ui/charts/Timeline.h"
#include "ui/models/CellModel.h"

#include <QCoreApplication>
#include <optional>

namespace plumbline::ui {

/// What tasks can be ranked by.
struct TaskMeasure {
    QString title;
    Unit unit = Unit::Millis;
    std::optional<EvidenceView> view; ///< that of the check that judges it
    Figure (*of)(const Task& task) = nullptr;
};

/// One stage's attempts, ready to be drawn. Made on a worker.
class TaskPlots {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::TaskPlots)
public:
    static std::vector<TaskMeasure> measures();
    static std::vector<Column> columns();

    /// `blamed` is a task's id.
    TaskPlots(const std::shared_ptr<const StageTasks>& stage, const TaskMeasure& measure, Figure blamed,
              const Wording& wording);

    QString spread;
    /// Successful attempts from least to most, so that an outlier towers over the rest.
    BarPlot distribution;
    TimelinePlot timeline;
    std::vector<Row> extremes;

private:
    void rank(const StageTasks& stage, const TaskMeasure& measure, Figure blamed, const Wording& wording);
    void placeInLanes(const StageTasks& stage, Figure blamed, const Wording& wording);
    static Cell outcomeOf(const StageTasks& stage, const Task& task, const Wording& wording);
};

} // namespace plumbline::ui
