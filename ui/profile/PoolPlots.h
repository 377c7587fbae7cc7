#pragma once

#include "core/analysis/pools/HeldPool.h"
#include "ui/charts/StackChart.h"
#include "ui/models/CellModel.h"

// What the pool's tab draws. Spans and rows have a neighbour's position as their key.

namespace plumbline::ui {

TimelinePlot poolLanesOf(const HeldPool& held, const Wording& wording);
StackPlot poolStackOf(const HeldPool& held);
std::vector<Column> poolHolderColumns();
std::vector<Row> poolHolderRows(const HeldPool& held, const Wording& wording);

} // namespace plumbline::ui
