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

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>

namespace plumbline::ui {

struct JobDetailPanel::Loaded {
    std::shared_ptr<const ShownJob> shown;
    TimelinePlot timeline;
    Graph graph;
    std::vector<Row> stages;
    std::vector<Row> failures;
    std::vector<Row> executors;
    std::vector<Row> counters;
    std::vector<Row> settings;
};

JobDetailPanel::JobDetailPanel(Workspace& workspace)
    : Panel({}, false), m_workspace(workspace), m_heading(makeRow(nullptr, 12)), m_tabs(makeTabs("jobTabs")),
      m_summary(new JobSummary(workspace)), m_trend(new TrendPanel(workspace, PageId::Jobs)),
      m_stages(new SearchableTable("stages", tr("Stages"), JobTables::stageColumns())),
      m_graph(new GraphView("stage-graph", tr("Stages"))), m_timeline(new Timeline("stage-timeline")),
      m_tasks(new TaskView(workspace.openCase)),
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

    auto* padded = new QWidget;
    makeColumn(padded)->addWidget(m_timeline);
    padded->layout()->setContentsMargins(14, 10, 14, 8);
    m_timelineTab = makeScrolling(padded);
    m_tabs->addTab(m_summary, tr("Findings"));
    m_tabs->addTab(m_trend, tr("Trend"));
    m_tabs->addTab(m_stages, tr("Stages"));
    m_tabs->addTab(m_graph, tr("Graph"));
    m_tabs->addTab(m_timelineTab, tr("Timeline"));
    m_tabs->addTab(m_tasks, tr("Tasks"));
    m_tabs->addTab(m_failures, tr("Failures"));
    m_tabs->addTab(m_executors, tr("Executors"));
    m_tabs->addTab(m_counters, tr("Counters"));
    m_tabs->addTab(m_settings, tr("Settings"));

    connect(m_summary, &JobSummary::evidenceRequested, this, &JobDetailPanel::showEvidence);
    connect(m_summary, &JobSummary::stageRequested, this, &JobDetailPanel::showStage);
    connect(m_graph, &GraphView::nodeActivated, this, &JobDetailPanel::showStage);
    connect(m_timeline, &Timeline::spanClicked, this, &JobDetailPanel::showStage);
    connect(&m_stages->table(), &TableView::keyActivated, this, &JobDetailPanel::showStage);
    hide();
}

void JobDetailPanel::showJob(std::optional<EntityId> id, const std::string& stage) {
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
                JobTables::stageRows(*shown, wording),
                JobTables::failureRows(*shown, wording),
                JobTables::executorRows(*shown, wording),
                JobTables::counterRows(*shown, wording),
                JobTables::settingRows(*shown, wording)};
    };
    m_reader.ask(work, [this, stage](Loaded loaded) {
        if (!loaded.shown) {
            showJob(std::nullopt);
            return;
        }
        const bool arriving = !m_shown || m_shown->id != loaded.shown->id;
        present(std::move(loaded));
        if (const auto position = m_shown->findStage(stage); position && arriving)
            showStage(static_cast<std::int64_t>(*position));
    });
}

void JobDetailPanel::present(Loaded loaded) {
    m_shown = std::move(loaded.shown);
    fillHeading();
    m_summary->setJob(m_shown);
    m_tasks->setJob(m_shown);
    offer(m_tasks, !m_shown->stages.empty());
    offer(m_trend, m_shown->inSeries);
    if (m_shown->inSeries)
        m_trend->showRun(m_shown->id);
    offer(m_graph, !loaded.graph.empty());
    m_graph->setGraph(std::move(loaded.graph));
    offer(m_timelineTab, !loaded.timeline.spans.empty());
    m_timeline->setPlot(std::move(loaded.timeline));
    for (const auto& [table, rows] :
         {std::pair(m_stages, &loaded.stages), std::pair(m_failures, &loaded.failures),
          std::pair(m_executors, &loaded.executors), std::pair(m_counters, &loaded.counters),
          std::pair(m_settings, &loaded.settings)}) {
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
    const std::string& name = job.name.empty() ? job.id : job.name;
    clearLayout(m_heading);
    const Cell status = cellOf(job.status);
    const bool succeeded = job.status == JobStatus::Succeeded;
    m_heading->addWidget(
        makeBadge(status.text, succeeded ? Tone::Pass : status.tone, succeeded ? "pass" : status.icon));
    m_heading->addWidget(new ElidedLabel(wording.name(NameKind::Job, name), TextStyle::Heading));
    QStringList facts{job.durationMs() ? wording.figure(job.durationMs(), Unit::Millis) : QString(),
                      job.startMs ? wording.figure(job.startMs, Unit::Time) : QString(), titleOf(job.engine),
                      wording.name(NameKind::User, job.user)};
    facts.removeAll(QString());
    auto* summary = new ElidedLabel(facts.join(" · "), TextStyle::Body, Tone::Muted);
    summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_heading->addWidget(summary, 1);

    const std::vector<EntityId>& queries = m_shown->queries;
    if (queries.size() == 1)
        m_heading->addWidget(makeLink(
            tr("Open its query"), [navigator, query = queries.front()] { navigator->open(PageId::Queries, query); }));
    else if (!queries.empty())
        m_heading->addWidget(
            makeLink(tr("List its %1 queries").arg(queries.size()),
                     [navigator,
                      rows = Filter{.ids = queries, .label = Message::tr("Queries of %1").name(NameKind::Job, name)}] {
                         navigator->list(PageId::Queries, rows);
                     }));
    if (m_shown->inSeries)
        m_heading->addWidget(
            makeLink(tr("Compare with baseline"), [navigator, id = m_shown->id] { navigator->compare({id}); }));
    m_heading->addWidget(
        makeIconButton("close", tr("Close the detail"), [navigator] { navigator->select(std::nullopt); }));
}

void JobDetailPanel::showEvidence(const Verdict& verdict) {
    const std::optional<std::size_t> stage = m_shown->findStage(verdict.evidence.stage, verdict.evidence.stageAttempt);
    const auto offered = [this](QWidget* tab) { return m_tabs->isTabVisible(m_tabs->indexOf(tab)); };
    constexpr auto metrics = valuesOf<Metric>();
    const auto metric = std::ranges::find(metrics, verdict.check, baselineCheckId);
    if (metric != metrics.end() && offered(m_trend)) {
        m_trend->feature(*metric);
        m_tabs->setCurrentWidget(m_trend);
    } else if (roleOf(verdict.check).evidence == EvidenceView::Failures && offered(m_failures)) {
        m_tabs->setCurrentWidget(m_failures);
    } else if (stage) {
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
