#pragma once

#include "core/report/Wording.h"
#include "ui/charts/Timeline.h"

namespace plumbline {
class CounterTree;
}

namespace plumbline::ui {

/// A band for each host, and in it a lane for each instance of a fragment, whose node in the profile is its spans' key.
/// It has no spans if the profile does not list its instances.
TimelinePlot fragmentPlotOf(const CounterTree& profile, const Wording& wording);

/// The top operator of the instance at that node.
Figure topOperatorOf(const CounterTree& profile, std::size_t instance);

} // namespace plumbline::ui
