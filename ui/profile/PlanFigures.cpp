#include "ui/profile/PlanFigures.h"

#include "core/report/ComparisonReport.h"
#include "ui/models/Terms.h"

#include <QCoreApplication>

#include <algorithm>

namespace plumbline::ui {
namespace {

struct FigureWords {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::FigureWords)
};

constexpr std::array listedFigures{PlanFigure::Data, PlanFigure::PeakMemory, PlanFigure::Spill,
                                   PlanFigure::EstimatedRows};

Amount dataOf(const Operator& node) {
    using enum OperatorMetric;
    for (const OperatorMetric metric : {BytesRead, FileBytes, BytesSent, BytesWritten, DataSize})
        if (const Amount bytes = node.metrics.sum(metric))
            return bytes;
    return std::nullopt;
}

/// An exchange's estimate is for one receiver, a subplan's for one run of it, and a LIMIT ends the rows early.
Amount misestimateOf(const Operator& node) {
    if (!node.rows || !node.estimatedRows || node.kind == OperatorKind::Exchange || node.impala.repeated ||
        node.stoppedEarly)
        return std::nullopt;
    const double rows = std::max(*node.rows, 1.0);
    const double estimate = std::max(*node.estimatedRows, 1.0);
    return std::max(rows / estimate, estimate / rows);
}

Cell titleCellOf(const PlanSheet& sheet, const PlanEntry& entry) {
    Cell cell{.text = entry.title};
    if (const Verdict* finding = sheet.findingOf(entry.node.id)) {
        cell.icon = toQString(nameOf(finding->result));
        cell.tone = toneOf(finding->result);
        cell.tip = titleOfCheck(sheet.wording, finding->check);
    }
    return cell;
}

void addComparedCells(Row& row, const PlanSheet& sheet, const PlanEntry& entry) {
    const Wording& wording = sheet.wording;
    const auto growthCell = [&](PlanFigure figure) {
        const Amount growth = costOf(sheet, entry, figure);
        return Cell{.text = signedNumber(wording, growth, unitOf(figure)),
                    .number = growth,
                    .tone = growth.value_or(0) == 0 ? Tone::Muted : Tone::Text};
    };
    const Difference time = differenceOf(entry, PlanFigure::Time);
    const GraphNote change = noteOfChange(entry);
    row.cells.insert(row.cells.end(), {growthCell(PlanFigure::Time),
                                       numberCell(wording, time.before, Unit::Millis),
                                       numberCell(wording, time.after, Unit::Millis),
                                       {.text = change.title, .tone = change.tone, .icon = change.icon},
                                       growthCell(PlanFigure::Rows),
                                       growthCell(PlanFigure::Data)});
}

} // namespace

QString titleOf(PlanFigure figure) {
    const std::array<QString, namesOf(PlanFigure{}).size()> titles{
        FigureWords::tr("Time"),          FigureWords::tr("Rows"),    FigureWords::tr("Data"),
        FigureWords::tr("Peak memory"),   FigureWords::tr("Spilled"), FigureWords::tr("Error of the estimate"),
        FigureWords::tr("Estimated rows")};
    return titles.at(std::to_underlying(figure));
}

Unit unitOf(PlanFigure figure) {
    using enum Unit;
    constexpr std::array units{Millis, Count, Bytes, Bytes, Bytes, Factor, Count};
    return units.at(std::to_underlying(figure));
}

Amount amountOf(const Operator& node, PlanFigure figure) {
    switch (figure) {
    case PlanFigure::Time: return node.timeMs;
    case PlanFigure::Rows: return node.outputRows();
    case PlanFigure::Data: return dataOf(node);
    case PlanFigure::PeakMemory: return node.peakMemoryBytes;
    case PlanFigure::Spill: return node.metrics.sum(OperatorMetric::SpilledBytes);
    case PlanFigure::Misestimate: return misestimateOf(node);
    case PlanFigure::EstimatedRows: return node.estimatedRows;
    }
    return std::nullopt;
}

Difference differenceOf(const PlanEntry& entry, PlanFigure figure) {
    return {.before = entry.before ? amountOf(*entry.before, figure) : std::nullopt,
            .after = entry.change != PlanChange::Removed ? amountOf(entry.node, figure) : std::nullopt};
}

Amount costOf(const PlanSheet& sheet, const PlanEntry& entry, PlanFigure figure) {
    if (!sheet.compared)
        return amountOf(entry.node, figure);
    Difference difference = differenceOf(entry, figure);
    if (entry.change == PlanChange::Added)
        difference.before = 0;
    if (entry.change == PlanChange::Removed)
        difference.after = 0;
    return difference.delta();
}

std::vector<PlanFigure> figuresOf(const PlanSheet& sheet) {
    std::vector<PlanFigure> figures;
    for (const PlanFigure figure : valuesOf<PlanFigure>()) {
        const auto hasIt = [figure](const PlanEntry& entry) {
            const Difference sides = differenceOf(entry, figure);
            return sides.before > 0 || sides.after > 0;
        };
        if (std::ranges::any_of(sheet.entries, hasIt) && !(sheet.compared && figure == PlanFigure::Misestimate))
            figures.push_back(figure);
    }
    return figures;
}

GraphNote noteOfChange(const PlanEntry& entry) {
    switch (entry.change) {
    case PlanChange::Added: return {Tone::Accent, "plus", FigureWords::tr("New"), {}};
    case PlanChange::Removed: return {Tone::Muted, "minus", FigureWords::tr("Removed"), {}};
    case PlanChange::Replaced:
        return {
            Tone::Accent, "compare", FigureWords::tr("Was %1").arg(toQString(entry.before->titleWithStrategy())), {}};
    case PlanChange::Kept: break;
    }
    return {};
}

std::vector<Column> planColumns(bool compared) {
    std::vector<Column> columns{{.title = FigureWords::tr("Operator"), .width = 11, .stretch = true},
                                {.title = FigureWords::tr("Table, keys or condition"), .width = 13, .stretch = true}};
    if (compared) {
        columns.insert(columns.end(),
                       {{.title = FigureWords::tr("Difference"), .unit = Unit::Millis, .bar = true},
                        {.title = FigureWords::tr("Before"), .unit = Unit::Millis},
                        {.title = FigureWords::tr("After"), .unit = Unit::Millis},
                        {.title = FigureWords::tr("Change"), .width = 11, .optional = true},
                        {.title = titleOf(PlanFigure::Rows), .unit = Unit::Count, .width = 7, .optional = true},
                        {.title = titleOf(PlanFigure::Data), .unit = Unit::Bytes, .optional = true}});
        return columns;
    }
    columns.insert(columns.end(), {{.title = titleOf(PlanFigure::Time), .unit = Unit::Millis, .bar = true},
                                   {.title = titleOf(PlanFigure::Rows), .unit = Unit::Count, .bar = true, .width = 7},
                                   {.title = FigureWords::tr("Stage"), .width = 7, .optional = true}});
    for (const PlanFigure figure : listedFigures)
        columns.push_back({.title = titleOf(figure), .unit = unitOf(figure), .bar = true, .optional = true});
    return columns;
}

std::vector<Row> planRows(const PlanSheet& sheet, const QString& search) {
    std::vector<Row> rows;
    for (const PlanEntry& entry : sheet.entries) {
        if (!matchesSearch(entry, search))
            continue;
        Row& row = rows.emplace_back(Row{entry.node.id, {titleCellOf(sheet, entry), {.text = entry.subtitle}}});
        if (sheet.compared) {
            addComparedCells(row, sheet, entry);
            continue;
        }
        const auto cell = [&](PlanFigure figure) {
            return numberCell(sheet.wording, amountOf(entry.node, figure), unitOf(figure));
        };
        row.cells.insert(row.cells.end(),
                         {cell(PlanFigure::Time), cell(PlanFigure::Rows), {.text = entry.stage, .tone = Tone::Muted}});
        if (entry.node.spark.timeIsEstimated && entry.node.timeMs >= 1)
            row.cells[planTimeColumn].text.prepend('~');
        for (const PlanFigure figure : listedFigures)
            row.cells.push_back(cell(figure));
    }
    return rows;
}

bool matchesSearch(const PlanEntry& entry, const QString& search) {
    return entry.searchText.contains(search.trimmed(), Qt::CaseInsensitive);
}

} // namespace plumbline::ui
