#include "ui/profile/PlanPanel.h"

#include "core/base/Strings.h"
#include "core/checks/Catalogue.h"
#include "ui/profile/GraphView.h"
#include "ui/profile/ProfileContent.h"
#include "ui/widgets/Buttons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>

#include <algorithm>

namespace plumbline::ui {

PlanPanel::PlanPanel() : m_graph(new GraphView("plan", tr("Plan"))) {
    auto* facts = new QWidget;
    m_facts = makeColumn(facts, 4);
    m_facts->setContentsMargins(8, 6, 8, 8);
    m_side = makeScrolling(facts);
    m_side->setObjectName("operator");
    m_side->setMinimumWidth(em(13));
    makeColumn(this)->addWidget(makeSplitter("plan-split", Qt::Horizontal, {m_graph, m_side}, {5, 2}));
    m_side->hide();
    connect(m_graph, &GraphView::nodeSelected, this, &PlanPanel::describeSelection);
    connect(m_graph, &GraphView::nodeActivated, this, [this](std::int64_t id) {
        if (m_content->profile)
            emit countersRequested({.operatorId = id});
    });
}

void PlanPanel::setContent(std::shared_ptr<const ProfileContent> content) {
    m_content = std::move(content);
    m_graph->setGraph(m_content->graph);
    describeSelection();
}

void PlanPanel::showOperator(std::int64_t id) {
    m_graph->selectNode(id);
    m_graph->setFocus();
}

void PlanPanel::describeSelection() {
    clearLayout(m_facts);
    const auto node = std::ranges::find(m_content->operators, m_graph->selectedNode(), &Operator::id);
    m_side->setVisible(node != m_content->operators.end());
    if (node == m_content->operators.end())
        return;
    auto* heading = makeRow();
    heading->addWidget(
        new ElidedLabel(std::ranges::find(m_content->graph, node->id, &GraphNode::key)->title, TextStyle::Strong), 1);
    heading->addWidget(
        makeIconButton("close", tr("Close the operator"), [this] { m_graph->selectNode(std::nullopt); }));
    m_facts->addLayout(heading);
    addFindings(*node);
    addFigures(*node);
    addLinks(*node);
    addTexts(*node);
    for (const SqlMetric& metric : node->spark.metrics)
        addFigure(toQString(metric.name), metric.value, metric.unit);
    m_facts->addStretch();
}

void PlanPanel::addFindings(const Operator& node) {
    const Wording& wording = m_content->wording;
    for (const Verdict& finding : m_content->findings) {
        const CheckInfo* check = findCheck(finding.check);
        if (finding.evidence.operatorId != node.id || !check)
            continue;
        m_facts->addWidget(makeBadge(wording(check->title), toneOf(finding.result), toQString(nameOf(finding.result))),
                           0, Qt::AlignLeft);
        m_facts->addWidget(makeParagraph(wording(finding.message)));
        m_facts->addWidget(makeParagraph(wording(finding.advice), Tone::Muted));
        if (m_content->profile && !finding.evidence.counter.empty())
            m_facts->addWidget(makeLink(tr("Show %1").arg(toQString(finding.evidence.counter)),
                                        [this, evidence = finding.evidence] { emit countersRequested(evidence); }),
                               0, Qt::AlignLeft);
    }
}

void PlanPanel::addFigure(const QString& name, std::optional<double> value, Unit unit) {
    if (!value)
        return;
    auto* row = makeRow();
    row->addWidget(makeParagraph(name, Tone::Muted), 1);
    row->addWidget(makeLabel(m_content->wording.number(*value, unit)), 0, Qt::AlignTop);
    m_facts->addLayout(row);
}

void PlanPanel::addFigures(const Operator& node) {
    const QString time = node.spark.timeIsEstimated ? tr("Task time, estimated")
                         : node.stages.empty()      ? tr("Time")
                                                    : tr("Task time");
    addFigure(time, node.timeMs, Unit::Millis);
    addFigure(tr("Rows"), node.outputRows(), Unit::Count);
    addFigure(tr("Estimated rows"), node.estimatedRows, Unit::Count);
    addFigure(tr("Peak memory"), node.peakMemoryBytes, Unit::Bytes);
}

void PlanPanel::addTexts(const Operator& node) {
    const auto add = [this](const QString& pattern, NameKind kind, std::string_view text) {
        if (!text.empty())
            m_facts->addWidget(makeParagraph(pattern.arg(m_content->wording.name(kind, text)), Tone::Muted));
    };
    add(tr("Location: %1"), NameKind::Path, node.location);
    add(tr("Partitioned by: %1"), NameKind::Sql, joined(node.scan.partitionColumns, ", "));
    // The detail of a Spark scan is mostly its columns, and is cut short before its filters.
    if (node.kind == OperatorKind::Scan && !node.location.empty()) {
        add(tr("Partition filters: %1"), NameKind::Sql, node.scan.partitionFilters);
        add(tr("Filters: %1"), NameKind::Sql, node.scan.filters);
        add(tr("Pushed to the files: %1"), NameKind::Sql, node.scan.pushedFilters);
    } else {
        add("%1", NameKind::Sql, trimmed(node.detail));
    }
    if (const Figure frame = node.spark.codegenStage)
        add(tr("Part of WholeStageCodegen (%1)"), NameKind::Public, std::to_string(*frame));
}

void PlanPanel::addLinks(const Operator& node) {
    constexpr std::size_t mostStages = 20;
    auto* links = new QWidget;
    QLayout* flow = makeFlow(links);
    const Evidence place{.operatorId = node.id};
    if (m_content->profile && node.rows)
        flow->addWidget(makeLink(tr("All counters"), [this, place] { emit countersRequested(place); }));
    if (const Figure original = node.spark.reused)
        flow->addWidget(makeLink(tr("Show the original"), [this, original] { showOperator(*original); }));
    if (m_content->hostRowsByOperator.contains(node.id))
        flow->addWidget(makeLink(tr("By host"), [this, place] { emit hostsRequested(place); }));
    for (std::size_t i = 0; m_content->job && i < std::min(node.stages.size(), mostStages); ++i)
        flow->addWidget(makeLink(tr("Stage %1").arg(toQString(node.stages[i])),
                                 [this, stage = node.stages[i]] { emit stageRequested(stage); }));
    m_facts->addWidget(links);
}

} // namespace plumbline::ui
