#pragma once

#include "ui/profile/PlanFigures.h"

#include <set>

namespace plumbline::ui {

/// What the user has chosen to see of a plan.
struct PlanLook {
    PlanFigure figure = PlanFigure::Time;
    bool showsPlumbing = false;
    std::set<std::int64_t> unfolded; ///< plumbing that was asked for by itself
    QString search;
};

/// Plumbing is left out, and its input takes its place.
Graph graphOfPlan(const PlanSheet& sheet, const PlanLook& look);

} // namespace plumbline::ui
