#pragma once

#include "ui/charts/Timeline.h"
#include "ui/pages/jobs/ShownJob.h"
#include "ui/profile/Graph.h"

namespace plumbline::ui {

// In both, a stage's key is its position.

TimelinePlot stageTimelineOf(const std::shared_ptr<const ShownJob>& shown, const Wording& wording);
/// The last attempt of each stage. Empty if no stage feeds another, or if there are too many to read.
Graph stageGraphOf(const ShownJob& shown, const Wording& wording);

} // namespace plumbline::ui
