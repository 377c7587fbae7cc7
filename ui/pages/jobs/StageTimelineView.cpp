#include "ui/pages/jobs/StageTimelineView.h"

#include "core/store/Jobs.h"
#include "ui/charts/CoreChart.h"
#include "ui/widgets/Layouts.h"

#include <QScrollArea>
#include <algorithm>

namespace plumbline::ui {
namespace {

CorePlot corePlotOf(Database& database, const ShownJob& shown, const Wording& wording) {
    const Job& job = shown.job;
    CorePlot plot{.held = advice::coresHeld(job, advice::lastKnownMs(job, shown.stages)),
                  .busy = advice::coresBusy(job, shown.stages, [&](std::size_t position) {
                      return loadTasks(database, shown.id, static_cast<std::int64_t>(position));
                  })};
    const Resources& resources = job.detail.resources;
    if (plot.held.empty()) {
        plot.title = StageTimelineView::tr("Tasks running over time");
    } else if (job.detail.lacksTaskEvents) {
        plot.title = StageTimelineView::tr("Cores over time: the log lacks some tasks");
    } else if (resources.coreMsUsed && resources.coreMsHeld > 0) {
        const double share = static_cast<double>(*resources.coreMsUsed) / static_cast<double>(*resources.coreMsHeld);
        plot.title =
            StageTimelineView::tr("Cores over time: %1 busy").arg(wording.number(std::min(share, 1.0), Unit::Share));
    } else {
        plot.title = StageTimelineView::tr("Cores over time");
    }
    return plot;
}

} // namespace

StageTimelineView::StageTimelineView(OpenCase& openCase)
    : m_case(openCase), m_timeline(new Timeline("stage-timeline")), m_scrolling(makeScrolling(m_timeline)),
      m_cores(new CoreChart("cores-over-time", m_timeline)), m_reader(openCase) {
    QBoxLayout* column = makeColumn(this, 6);
    column->setContentsMargins(14, 10, 14, 8);
    column->addWidget(m_scrolling, 2);
    column->addWidget(m_cores, 1);
    connect(m_timeline, &Timeline::spanClicked, this, &StageTimelineView::stageClicked);
}

void StageTimelineView::setJob(std::shared_ptr<const ShownJob> shown, TimelinePlot stages) {
    m_shown = std::move(shown);
    m_timeline->setPlot(std::move(stages));
    // The cores follow right under a few stages, and stay in view while many scroll.
    m_scrolling->setMaximumHeight(m_timeline->minimumSizeHint().height() + em(0.5));
    m_cores->setPlot({});
    m_reader.drop();
    m_stale = true;
    if (isVisible())
        loadCores();
}

void StageTimelineView::showEvent(QShowEvent*) {
    if (m_stale)
        loadCores();
}

void StageTimelineView::loadCores() {
    m_stale = false;
    m_reader.ask([shown = m_shown,
                  wording = m_case.wording()](Database& database) { return corePlotOf(database, *shown, wording); },
                 [this](CorePlot plot) { m_cores->setPlot(std::move(plot)); });
}

} // namespace plumbline::ui
