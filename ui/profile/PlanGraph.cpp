#include "ui/profile/PlanGraph.h"

#include "core/report/ComparisonReport.h"
#include "ui/models/Terms.h"
#include "ui/profile/OperatorWords.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <map>

namespace plumbline::ui {
namespace {

struct PlanWords {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::PlanWords)
};

bool isEstimateFarOff(const Operator& node) {
    constexpr double factor = 10;
    constexpr double fewRows = 100'000;
    return amountOf(node, PlanFigure::Misestimate) >= factor && std::max(node.rows, node.estimatedRows) >= fewRows;
}

QString briefAmount(const Wording& wording, Amount amount, PlanFigure figure) {
    const Unit unit = unitOf(figure);
    if (!amount)
        return wording.figure(std::nullopt, unit);
    if (unit == Unit::Millis && *amount < 1)
        return '<' + wording.number(1, unit);
    if (unit == Unit::Factor && *amount >= 1000)
        return briefCount(wording, *amount) + u'×';
    return unit == Unit::Count ? briefCount(wording, *amount) : wording.number(*amount, unit);
}

void addFiguresToNode(GraphNode& drawn, const Operator& node, PlanFigure figure, const Wording& wording) {
    // Rows are on every card, so their place at the right stays the time's.
    const PlanFigure atRight = unitOf(figure) == Unit::Count ? PlanFigure::Time : figure;
    if (const Amount amount = amountOf(node, atRight)) {
        const bool estimated = atRight == PlanFigure::Time && node.spark.timeIsEstimated && *amount >= 1;
        drawn.costText = (estimated ? "~" : "") + briefAmount(wording, amount, atRight);
    }
    if (const Amount rows = node.outputRows())
        drawn.figures = *rows == 1 ? PlanWords::tr("1 row") : PlanWords::tr("%1 rows").arg(briefCount(wording, *rows));
    if (node.estimatedRows) {
        // Every host receives a broadcast, and the estimate is for one.
        const bool copied = node.distribution == Distribution::Broadcast && node.rows;
        drawn.remark = (copied ? PlanWords::tr("est. %1 each") : PlanWords::tr("est. %1"))
                           .arg(briefCount(wording, *node.estimatedRows));
        drawn.doubtful = isEstimateFarOff(node);
    }
    // One estimate that is off by a million would leave all the others blank.
    if (figure == PlanFigure::Misestimate && drawn.cost)
        drawn.cost = std::log10(*drawn.cost);
}

void addDifferenceToNode(GraphNode& drawn, const PlanEntry& entry, PlanFigure figure, const Wording& wording) {
    const Difference sides = differenceOf(entry, figure);
    const QString before = briefAmount(wording, sides.before, figure);
    const QString after = briefAmount(wording, sides.after, figure);
    if (sides.before && sides.after && before != after)
        drawn.figures = before + QStringLiteral(" → ") + after;
    else if (sides.before && sides.after)
        drawn.figures = after;
    if (drawn.cost && std::abs(*drawn.cost) >= 1)
        drawn.costText = (*drawn.cost > 0 ? u'+' : u'−') + briefAmount(wording, std::abs(*drawn.cost), figure);
    const bool estimated = entry.node.spark.timeIsEstimated || (entry.before && entry.before->spark.timeIsEstimated);
    if (figure == PlanFigure::Time && estimated && !drawn.figures.isEmpty() && !drawn.figures.startsWith(u'<'))
        drawn.figures.prepend(u'~');
    drawn.note = noteOfChange(entry);
    drawn.compared = true;
    drawn.gone = entry.change == PlanChange::Removed;
}

GraphNode graphNodeOf(const PlanSheet& sheet, const PlanEntry& entry, const PlanLook& look) {
    const Wording& wording = sheet.wording;
    GraphNode drawn{.key = entry.node.id,
                    .title = entry.title,
                    .subtitle = entry.subtitle,
                    .cost = costOf(sheet, entry, look.figure),
                    .volume = entry.node.outputRows(),
                    .frame = entry.frame,
                    .faded = !matchesSearch(entry, look.search)};
    if (sheet.compared)
        addDifferenceToNode(drawn, entry, look.figure, wording);
    else
        addFiguresToNode(drawn, entry.node, look.figure, wording);
    QStringList tip{drawn.title, drawn.subtitle, drawn.note.title,
                    QStringList{drawn.figures, drawn.remark, drawn.costText}.join(u' ').simplified()};
    if (const Verdict* finding = sheet.findingOf(entry.node.id)) {
        drawn.badge = finding->result;
        drawn.note = {toneOf(finding->result), toQString(nameOf(finding->result)),
                      titleOfCheck(wording, finding->check),
                      wording(finding->fix.empty() ? finding->advice : finding->fix)};
        tip << wording(finding->message) << drawn.note.text;
    }
    tip.removeAll(QString());
    drawn.tip = tip.join(u'\n');
    return drawn;
}

} // namespace

Graph graphOfPlan(const PlanSheet& sheet, const PlanLook& look) {
    const bool searching = !look.search.trimmed().isEmpty();
    std::map<std::int64_t, std::int64_t> foldedInputs;
    for (const PlanEntry& entry : sheet.entries)
        if (entry.plumbing && !look.showsPlumbing && !look.unfolded.contains(entry.node.id) &&
            !(searching && matchesSearch(entry, look.search)))
            foldedInputs.emplace(entry.node.id, entry.node.inputs.front());
    Graph graph;
    for (const PlanEntry& entry : sheet.entries) {
        if (foldedInputs.contains(entry.node.id))
            continue;
        GraphNode& drawn = graph.emplace_back(graphNodeOf(sheet, entry, look));
        drawn.inputs = entry.node.inputs;
        for (std::int64_t& input : drawn.inputs)
            for (std::size_t step = 0; step < foldedInputs.size() && foldedInputs.contains(input); ++step)
                input = foldedInputs.at(input);
    }
    return graph;
}

} // namespace plumbline::ui
