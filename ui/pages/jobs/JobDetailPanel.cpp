#include "ui/pages/jobs/JobDetailPanel.h"

#include "ui/charts/Timeline.h"
#include "ui/charts/TrendPanel.h"
#include "ui/models/Terms.h"
#include "ui/pages/jobs/JobSummary.h"
#include "ui/pages/jobs/JobTables.h"
#include "ui/pages/jobs/StagePlots.h"
#include "ui/pages/jobs/TaskView.h"
#include "ui/profile/GraphView.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/SearchableTable.h"

#include "ui/pages/jobs/StageTimelineView.h"
#include "ui/pages/jobs/StreamView.h"
#include "ui/pages/jobs/WhatIfView.h"
#include "ui/profile/PoolPanel.h"
#include <QBoxLayout>
#include <QPushButton>
#include <QTabWidget>
#include <algorithm>
#include <utility>

namespace plumbline::ui {

struct JobDetailPanel::Loaded {
    std::shared_ptr<const ShownJob> shown;
    TimelinePlot timeline;
    Graph graph;
    std::vector<Row> queries;
    std::vector<Row> stages;
    std::vector<Row> failures;
    std::vector<Row> executors;
    std::vector<Row> counters;
    std::vector<Row> settings;
    std::optional<HeldPool> queue;
};

JobDetailPanel::JobDetailPanel(Workspace& workspace)
    : Panel({}, false), m_workspace(workspace), m_heading(makeRow(nullptr, 12)), m_tabs(makeTabs("jobTabs")),
      m_summary(new JobSummary(workspace)), m_trend(new TrendPanel(workspace, PageId::Jobs)),
      m_streams(new StreamView(workspace.openCase)),
      m_queries(new SearchableTable("job-queries", tr("Queries"), JobTables::queryColumns())),
      m_stages(new SearchableTable("stages", tr("Stages"), JobTables::stageColumns(), {1, true})),
      m_graph(new GraphView("stage-graph", tr("Stages"))), m_timeline(new StageTimelineView(workspace.openCase)),
      m_whatIf(new WhatIfView(workspace.openCase)), m_tasks(new TaskView(workspace)), m_queue(new PoolPanel(workspace)),
      m_failures(new SearchableTable("failed-attempts", tr("Failed attempts"), JobTables::failureColumns(), {2, true})),
      m_executors(new SearchableTable("executors", tr("Executors"), JobTables::executorColumns())),
      m_counters(new SearchableTable("counters", tr("Counters"), JobTables::counterColumns())),
      m_settings(new SearchableTable("job-settings", tr("Settings"), JobTables::settingColumns())),
      m_reader(workspace.openCase) {
    setObjectName("jobDetail");
    m_heading->setContentsMargins(14, 8, 8, 0);
    body()->setSpacing(2);
    body()->addLayout(m_heading);
    body()->addWidget(m_tabs, 1);

    m_tabs->addTab(m_summary, tr("Findings"));
    m_tabs->addTab(m_trend, tr("Trend"));
    m_tabs->addTab(m_streams, tr("Batches"));
    m_tabs->addTab(m_queries, tr("Queries"));
    m_tabs->addTab(m_stages, tr("Stages"));
    m_tabs->addTab(m_graph, tr("Graph"));
    m_tabs->addTab(m_timeline, tr("Timeline"));
    m_tabs->addTab(m_whatIf, tr("What if"));
    m_tabs->addTab(m_tasks, tr("Tasks"));
    m_tabs->addTab(m_queue, tr("Queue"));
    m_tabs->addTab(m_failures, tr("Failures"));
    m_tabs->addTab(m_executors, tr("Executors"));
    m_tabs->addTab(m_counters, tr("Counters"));
    m_tabs->addTab(m_settings, tr("Settings"));

    connect(m_summary, &JobSummary::evidenceRequested, this, &JobDetailPanel::showEvidence);
    connect(m_summary, &JobSummary::stageRequested, this, &JobDetailPanel::showStage);
    connect(m_graph, &GraphView::nodeActivated, this, &JobDetailPanel::showStage);
    connect(m_timeline, &StageTimelineView::stageClicked, this, &JobDetailPanel::showStage);
    connect(&m_stages->table(), &TableView::keyActivated, this, &JobDetailPanel::showStage);
    connect(&m_queries->table(), &TableView::keyActivated, this, [this](std::int64_t position) {
        m_workspace.navigator.open(PageId::Queries, m_shown->queries.at(position).id);
    });
    hide();
}

void JobDetailPanel::showJob(std::optional<EntityId> id, const Focus& focus) {
    if (!id) {
        m_reader.drop();
        m_shown.reset();
        hide();
        return;
    }
    const auto work = [id, wording = m_workspace.openCase.wording()](Database& database) -> Loaded {
        const std::shared_ptr<const ShownJob> shown = ShownJob::load(database, *id);
        if (!shown)
            return {};
        return {shown,
                stageTimelineOf(shown, wording),
                stageGraphOf(*shown, wording),
                JobTables::queryRows(*shown, wording),
                JobTables::stageRows(*shown, wording),
                JobTables::failureRows(*shown, wording),
                JobTables::executorRows(*shown, wording),
                JobTables::counterRows(*shown, wording),
                JobTables::settingRows(*shown, wording),
                whoHeldThePool(database, Subject::Job, *id)};
    };
    m_reader.ask(work, [this, focus](Loaded loaded) {
        if (!loaded.shown) {
            showJob(std::nullopt);
            return;
        }
        const bool arriving = std::exchange(m_focus, focus) != focus || !m_shown;
        present(std::move(loaded));
        if (const auto position = m_shown->findStage(focus.stage); position && arriving)
            showStage(static_cast<std::int64_t>(*position));
    });
}

void JobDetailPanel::present(Loaded loaded) {
    m_shown = std::move(loaded.shown);
    fillHeading();
    m_summary->setJob(m_shown);
    m_tasks->setJob(m_shown);
    offer(m_tasks, !m_shown->stages.empty());
    m_streams->setJob(m_shown);
    offer(m_streams, !m_shown->job.detail.streams.empty());
    offer(m_trend, m_shown->inSeries);
    if (m_shown->inSeries)
        m_trend->showRun(m_shown->id);
    offer(m_queue, loaded.queue.has_value());
    if (loaded.queue)
        m_queue->setPool(std::move(*loaded.queue));
    offer(m_graph, !loaded.graph.empty());
    m_graph->setGraph(std::move(loaded.graph));
    offer(m_timeline, !loaded.timeline.spans.empty());
    m_timeline->setJob(m_shown, std::move(loaded.timeline));
    offer(m_whatIf, m_shown->job.runtime == Engine::Spark && !m_shown->stages.empty());
    m_whatIf->setJob(m_shown);
    for (const auto& [table, rows] :
         {std::pair(m_queries, &loaded.queries), std::pair(m_stages, &loaded.stages),
          std::pair(m_failures, &loaded.failures), std::pair(m_executors, &loaded.executors),
          std::pair(m_counters, &loaded.counters), std::pair(m_settings, &loaded.settings)}) {
        offer(table, !rows->empty());
        table->setRows(std::move(*rows));
    }
    show();
}

void JobDetailPanel::offer(QWidget* tab, bool offered) {
    if (!offered && m_tabs->currentWidget() == tab)
        m_tabs->setCurrentWidget(m_summary);
    if (m_tabs->isTabVisible(m_tabs->indexOf(tab)) != offered)
        m_tabs->setTabVisible(m_tabs->indexOf(tab), offered);
}

void JobDetailPanel::fillHeading() {
    const Wording& wording = m_workspace.openCase.wording();
    Navigator* navigator = &m_workspace.navigator;
    const Job& job = m_shown->job;
    clearLayout(m_heading);
    const Cell status = cellOf(job.status);
    const bool succeeded = job.status == JobStatus::Succeeded;
    m_heading->addWidget(
        makeBadge(status.text, succeeded ? Tone::Pass : status.tone, succeeded ? "pass" : status.icon));
    m_heading->addWidget(new ElidedLabel(wording.name(NameKind::Job, job.title()), TextStyle::Heading));
    QStringList facts{job.durationMs() ? wording.figure(job.durationMs(), Unit::Millis) : QString(),
                      job.startMs ? wording.figure(job.startMs, Unit::Time) : QString(), titleOf(job.engine),
                      wording.name(NameKind::User, job.user)};
    facts.removeAll(QString());
    auto* summary = new ElidedLabel(facts.join(" · "), TextStyle::Body, Tone::Muted);
    summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_heading->addWidget(summary, 1);

    addQueryLink();
    if (m_shown->inSeries)
        m_heading->addWidget(
            makeLink(tr("Compare with baseline"), [navigator, id = m_shown->id] { navigator->compare({id}); }));
    m_heading->addWidget(
        makeIconButton("close", tr("Close the detail"), [navigator] { navigator->select(std::nullopt); }));
}

void JobDetailPanel::addQueryLink() {
    Navigator* navigator = &m_workspace.navigator;
    std::vector<EntityId> ids(m_shown->queries.size());
    std::ranges::transform(m_shown->queries, ids.begin(), &JobQuery::id);
    if (ids.size() == 1) {
        m_heading->addWidget(makeLink(tr("Open its query"),
                                      [navigator, query = ids.front()] { navigator->open(PageId::Queries, query); }));
    } else if (!ids.empty()) {
        const Filter rows{.ids = ids, .label = Message::tr("Queries of %1").name(NameKind::Job, m_shown->job.title())};
        m_heading->addWidget(
            makeLink(tr("List all its queries"), [navigator, rows] { navigator->list(PageId::Queries, rows); }));
    }
}

/// Null for the views of a stage's tasks.
QWidget* JobDetailPanel::tabOf(EvidenceView view) const {
    switch (view) {
    case EvidenceView::Trend: return m_trend;
    case EvidenceView::Timeline: return m_timeline;
    case EvidenceView::Executors: return m_executors;
    case EvidenceView::Failures: return m_failures;
    case EvidenceView::Batches: return m_streams;
    default: return nullptr;
    }
}

void JobDetailPanel::showEvidence(const Verdict& verdict) {
    const auto offered = [this](QWidget* tab) { return tab && m_tabs->isTabVisible(m_tabs->indexOf(tab)); };
    for (const Metric metric : valuesOf<Metric>())
        if (baselineCheckId(metric) == verdict.check)
            m_trend->feature(metric);
    if (QWidget* tab = tabOf(roleOf(verdict.check).evidence); offered(tab)) {
        m_tabs->setCurrentWidget(tab);
    } else if (const auto stage = m_shown->findStage(verdict.evidence.stage, verdict.evidence.stageAttempt)) {
        m_tasks->showStage(*stage, &verdict);
        m_tabs->setCurrentWidget(m_tasks);
    } else {
        m_tabs->setCurrentWidget(offered(m_executors) ? m_executors : m_stages);
    }
}

void JobDetailPanel::showStage(std::int64_t position) {
    m_tasks->showStage(position);
    m_tabs->setCurrentWidget(m_tasks);
}

} // namespace plumbline::ui
