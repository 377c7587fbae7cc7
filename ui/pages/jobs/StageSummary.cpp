#include "ui/pages/jobs/StageSummary.h"

#include "core/report/CostWords.h"
#include "ui/charts/BarChart.h"
#include "ui/theme/PlainTip.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

namespace plumbline::ui {

StageSummary::StageSummary(Workspace& workspace)
    : m_workspace(workspace), m_links(makeFlow(nullptr, 12)), m_split(new BarChart("task-time-split")) {
    m_split->setFixedHeight(em(3.4));
    QBoxLayout* column = makeColumn(this, 6);
    column->addLayout(m_links);
    column->addWidget(m_split);
}

void StageSummary::setStage(const ShownJob& shown, std::size_t position) {
    const Wording& wording = m_workspace.openCase.wording();
    const Stage& stage = shown.stages.at(position);
    clearLayout(m_links);
    if (const JobQuery* query = shown.findQuery(stage.queryId))
        addLinks(stage, *query);

    BarPlot plot{.title = tr("Task time"), .unit = Unit::Millis, .orientation = Qt::Horizontal, .labels = {QString()}};
    for (std::size_t colour = 0; const TaskTimePart& part : partsOfTaskTime(stage)) {
        const double share = static_cast<double>(part.ms) / static_cast<double>(stage.totals.taskMs.value_or(1));
        if (constexpr double leastShown = 0.005; share >= leastShown)
            plot.series.push_back(
                {.name = QString("%1 %2").arg(wording(part.title), wording.number(share, Unit::Share)),
                 .values = {static_cast<double>(part.ms)},
                 .category = colour});
        ++colour;
    }
    m_split->setVisible(!plot.series.empty());
    m_split->setAccessibleDescription(wording(describeTaskTime(stage)));
    m_split->setPlot(std::move(plot), wording);
}

void StageSummary::addLinks(const Stage& stage, const JobQuery& query) {
    constexpr int mostOperators = 8;
    const Wording& wording = m_workspace.openCase.wording();
    const auto addLink = [&](const QString& text, const QString& tip, Figure operatorId) {
        QPushButton* link =
            makeLink(fontMetrics().elidedText(text, Qt::ElideRight, em(18)),
                     [this, id = query.id, operatorId] { m_workspace.navigator.openOperator(id, operatorId); });
        link->setToolTip(plainTip(tip));
        m_links->addWidget(link);
    };
    addLink(tr("Open its query"), ShownJob::queryTitle(query, wording), std::nullopt);
    int named = 0;
    for (const StageOperator& node : stage.operators) {
        if (node.feedsStage || node.kind == OperatorKind::Other || node.kind == OperatorKind::Project ||
            node.kind == OperatorKind::ShuffleRead || named == mostOperators)
            continue;
        if (named++ == 0)
            m_links->addWidget(makeLabel(tr("Operators:"), TextStyle::Body, Tone::Muted));
        addLink(QString("%1 %2").arg(toQString(node.title), wording.name(NameKind::Table, node.table)).trimmed(),
                wording.name(NameKind::Sql, node.detail), node.id);
    }
}

} // namespace plumbline::ui
