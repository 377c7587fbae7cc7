#include "ui/pages/jobs/TaskView.h"

#include "core/store/Jobs.h"
#include "ui/pages/jobs/TaskPlots.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableView.h"

#include "ui/pages/jobs/StageSummary.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QScrollArea>

namespace plumbline::ui {

TaskView::TaskView(Workspace& workspace)
    : m_case(workspace.openCase), m_stage(new QComboBox), m_measure(new QComboBox),
      m_spread(new ElidedLabel({}, TextStyle::Caption, Tone::Muted)), m_summary(new StageSummary(workspace)),
      m_distribution(new BarChart("task-distribution")), m_timeline(new Timeline("task-timeline")),
      m_extremes(new ListModel(TaskPlots::columns(), nullptr)), m_reader(workspace.openCase) {
    m_stage->setAccessibleName(tr("Stage"));
    m_stage->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_stage->setMinimumContentsLength(20);
    m_measure->setAccessibleName(tr("Measure"));
    m_measure->setObjectName("taskMeasure");
    for (const TaskMeasure& measure : TaskPlots::measures())
        m_measure->addItem(measure.title);
    QBoxLayout* controls = makeRow();
    controls->addWidget(m_stage, 1);
    controls->addWidget(m_measure);

    QBoxLayout* charts = makeRow(nullptr, 20);
    m_distribution->setMinimumHeight(em(13.5));
    charts->addWidget(m_distribution, 2);
    charts->addWidget(m_timeline, 3);
    auto* table = new TableView("tasks", tr("The worst attempts"), m_extremes);
    table->fitRows(8);

    auto* content = new QWidget;
    QBoxLayout* column = makeColumn(content, 10);
    column->setContentsMargins(14, 10, 14, 8);
    column->addLayout(controls);
    column->addWidget(m_summary);
    column->addLayout(charts, 1);
    column->addWidget(m_spread);
    column->addWidget(makeLabel(table->accessibleName(), TextStyle::Strong));
    column->addWidget(table);
    makeColumn(this)->addWidget(makeScrolling(content));
    connect(m_stage, &QComboBox::activated, this, &TaskView::load);
    connect(m_measure, &QComboBox::activated, this, &TaskView::load);
}

void TaskView::setJob(std::shared_ptr<const ShownJob> shown) {
    const std::vector<Stage>& stages = shown->stages;
    const bool same = m_shown && m_shown->id == shown->id && m_stage->currentIndex() < std::ssize(stages);
    const auto position =
        same ? m_stage->currentIndex() : std::ranges::max_element(stages, {}, &Stage::durationMs) - stages.begin();
    m_shown = std::move(shown);
    QStringList titles;
    for (std::size_t i = 0; i < stages.size(); ++i)
        titles += m_shown->stageTitleAndName(i, m_case.wording());
    m_stage->clear();
    m_stage->addItems(titles);
    showStage(std::max<std::ptrdiff_t>(position, 0));
}

void TaskView::showStage(std::size_t position, const Verdict* verdict) {
    m_stage->setCurrentIndex(static_cast<int>(position));
    if (verdict) {
        const std::vector<TaskMeasure> measures = TaskPlots::measures();
        const EvidenceView view = roleOf(verdict->check).evidence;
        auto found = std::ranges::find(measures, view, &TaskMeasure::view);
        // Outside Spark, spills are counted in records and output includes the shuffle: each the next measure.
        const Totals& totals = m_shown->stages.at(position).totals;
        if (m_shown->job.runtime != Engine::Spark &&
            (view == EvidenceView::TaskSpill ||
             (view == EvidenceView::TaskOutput && totals.shuffleWriteBytes > totals.outputBytes)))
            ++found;
        m_measure->setCurrentIndex(found == measures.end() ? 0 : static_cast<int>(found - measures.begin()));
    }
    load();
}

void TaskView::showEvent(QShowEvent*) {
    load();
}

void TaskView::load() {
    if (!isVisible() || m_stage->currentIndex() < 0)
        return;
    const auto position = static_cast<std::size_t>(m_stage->currentIndex());
    m_summary->setStage(*m_shown, position);
    const TaskMeasure measure = TaskPlots::measures().at(m_measure->currentIndex());
    Figure blamed;
    for (const Verdict& verdict : m_shown->verdicts)
        if (isFlagged(verdict.result) && roleOf(verdict.check).evidence == measure.view &&
            m_shown->findStage(verdict.evidence.stage, verdict.evidence.stageAttempt) == position)
            blamed = verdict.evidence.task;
    const auto work = [job = m_shown->id, position, measure, blamed, wording = m_case.wording()](Database& database) {
        return TaskPlots(std::make_shared<StageTasks>(loadTasks(database, job, static_cast<std::int64_t>(position))),
                         measure, blamed, wording);
    };
    m_reader.ask(work, [this](TaskPlots plots) {
        m_spread->setText(plots.spread);
        m_distribution->setPlot(std::move(plots.distribution), m_case.wording());
        m_timeline->setPlot(std::move(plots.timeline));
        m_extremes->setRows(std::move(plots.extremes));
    });
}

} // namespace plumbline::ui
