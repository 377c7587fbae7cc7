#pragma once

#include "core/analysis/groups/Groups.h"
#include "ui/models/CellModel.h"

#include <vector>

// The columns of held, used and wasted capacity in a table of groups.

namespace plumbline::ui {

std::vector<Column> withCapacityColumns(std::vector<Column> columns, Subject subject, const Wording& wording);
void addCapacityCells(Row& row, const RunGroup& group, Subject subject, const Wording& wording);

} // namespace plumbline::ui
