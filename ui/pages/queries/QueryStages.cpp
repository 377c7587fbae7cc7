#include "ui/pages/queries/QueryStages.h"

#include "core/base/Strings.h"

#include <map>
#include <string_view>

namespace plumbline::ui {

QueryStages::QueryStages(const Plan& plan, const Wording& wording) {
    if (!plan.spark)
        return;
    std::map<std::string_view, QStringList> operatorsByStage;
    for (const Operator& node : plan.operators)
        if (node.kind != OperatorKind::Other && node.kind != OperatorKind::Project &&
            node.kind != OperatorKind::Exchange && node.kind != OperatorKind::ShuffleRead)
            for (const std::string& stage : node.stages)
                operatorsByStage[stage].prepend(
                    QString("%1 %2").arg(toQString(node.title), wording.name(NameKind::Table, node.table)).trimmed());
    for (const PlanStage& stage : plan.spark->stages) {
        Cell title{.text = tr("Stage %1").arg(toQString(stage.id)),
                   .number = static_cast<double>(parseFigure(stage.id).value_or(0))};
        if (stage.failed) {
            title.tone = Tone::Fail;
            title.icon = "fail";
        }
        rows.push_back({std::ssize(ids),
                        {title,
                         {.text = operatorsByStage[stage.id].join(" → ")},
                         numberCell(wording, stage.wallMs, Unit::Millis),
                         numberCell(wording, stage.taskMs, Unit::Millis),
                         figureCell(wording, stage.tasks, Unit::Count)}});
        ids.push_back(stage.id);
    }
}

std::vector<Column> QueryStages::columns() {
    return {{.title = tr("Stage"), .width = 6},
            {.title = tr("Operators"), .width = 18, .stretch = true},
            {.title = tr("Wall time"), .unit = Unit::Millis, .bar = true},
            {.title = tr("Task time"), .unit = Unit::Millis, .bar = true},
            {.title = tr("Tasks"), .unit = Unit::Count}};
}

} // namespace plumbline::ui
