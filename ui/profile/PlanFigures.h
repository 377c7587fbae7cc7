#pragma once

#include "ui/models/CellModel.h"
#include "ui/profile/PlanSheet.h"

namespace plumbline::ui {

/// What a plan can be coloured by. `Data` is the bytes that an operator read, sent or wrote, and `Misestimate` the
/// factor between its rows and their estimate.
enum class PlanFigure : std::uint8_t { Time, Rows, Data, PeakMemory, Spill, Misestimate, EstimatedRows };
constexpr auto namesOf(PlanFigure) {
    return enumNames("time", "rows", "data", "peak-memory", "spill", "misestimate", "estimated-rows");
}

QString titleOf(PlanFigure figure);
Unit unitOf(PlanFigure figure);
Amount amountOf(const Operator& node, PlanFigure figure);
/// Of an operator in a comparison. A side that lacks the operator has no value.
Difference differenceOf(const PlanEntry& entry, PlanFigure figure);
/// Its figure, or in a comparison the growth of it, for which a side that lacks the operator counts as 0.
Amount costOf(const PlanSheet& sheet, const PlanEntry& entry, PlanFigure figure);
/// Those that some operator has, in order.
std::vector<PlanFigure> figuresOf(const PlanSheet& sheet);

/// "New", "Removed" or "Was SortMergeJoin". It has no title if the operator was kept.
GraphNote noteOfChange(const PlanEntry& entry);

/// The table of operators. A row's key is its operator's id.
std::vector<Column> planColumns(bool compared);
std::vector<Row> planRows(const PlanSheet& sheet, const QString& search);
/// The column that the table is first sorted by.
inline constexpr int planTimeColumn = 2;

bool matchesSearch(const PlanEntry& entry, const QString& search);

} // namespace plumbline::ui
