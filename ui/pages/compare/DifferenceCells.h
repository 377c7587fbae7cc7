#pragma once

#include "core/analysis/compare/RunComparison.h"
#include "ui/models/CellModel.h"

namespace plumbline::ui {

/// A signed figure. If `matters`, it is coloured: more is worse.
Cell deltaCell(const Wording& wording, std::optional<double> delta, Unit unit, bool matters);
/// "1.2 GB → 3.4 GB", or one figure if both read the same. It sorts by the difference.
Cell fromToCell(const Wording& wording, const Difference& difference);
/// From the name of a job's or a query's status.
Cell runStatusCell(std::string_view status);

} // namespace plumbline::ui
