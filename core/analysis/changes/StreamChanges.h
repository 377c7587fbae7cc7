#pragma once

#include "core/model/Job.h"
#include "core/store/analysis/SeriesRuns.h"

#include <vector>

namespace plumbline {

/// What a stream is followed by, from batch to batch.
enum class BatchMetric : std::uint8_t { Duration, InputRows, StateRows };
constexpr auto namesOf(BatchMetric) {
    return enumNames("batch-duration", "batch-input", "batch-state");
}
Text titleOf(BatchMetric metric);
Unit unitOf(BatchMetric metric);
Figure valueOf(const StreamBatch& batch, BatchMetric metric);

/// A step that lasts, or a steady drift, in the batches of a stream.
struct StreamChange {
    Change::Kind kind = Change::Kind::Step;
    BatchMetric metric = BatchMetric::Duration;
    std::int64_t firstBatch = 0; ///< the id of the first batch that shows it
    std::int64_t startMs = 0;
    double before = 0;
    double after = 0;
    Message words; ///< for a duration, with the phase that moved most
};

/// Found as in a series of runs. In order of time.
std::vector<StreamChange> detectStreamChanges(const Stream& stream);

} // namespace plumbline
