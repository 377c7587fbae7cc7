#include "core/analysis/changes/StreamChanges.h"

#include "core/analysis/changes/Detection.h"
#include "core/base/Statistics.h"

#include <algorithm>
#include <array>
#include <utility>

namespace plumbline {
namespace {

struct BatchFigure {
    Text title;
    Figure StreamBatch::* value = nullptr;
};

constexpr std::array batchMetrics{BatchFigure{Text::tr("Batch duration"), &StreamBatch::durationMs},
                                  BatchFigure{Text::tr("Input rows"), &StreamBatch::inputRows},
                                  BatchFigure{Text::tr("Rows of state"), &StreamBatch::stateRows}};

constexpr std::array batchPhases{BatchFigure{Text::tr("finding new input"), &StreamBatch::sourceMs},
                                 BatchFigure{Text::tr("planning"), &StreamBatch::planningMs},
                                 BatchFigure{Text::tr("processing"), &StreamBatch::processingMs},
                                 BatchFigure{Text::tr("committing offsets"), &StreamBatch::commitMs}};

/// Each batch stands for a run of a query, whose id is its place in the stream and whose output is counted in rows.
std::vector<SeriesRun> batchesAsRuns(const Stream& stream, BatchMetric metric) {
    std::vector<SeriesRun> runs(stream.batches.size());
    for (std::size_t place = 0; place < runs.size(); ++place) {
        const StreamBatch& batch = stream.batches[place];
        runs[place] = {
            .id = static_cast<EntityId>(place), .startMs = batch.startMs, .outcome = Outcome::Succeeded, .ended = true};
        runs[place].values[metric == BatchMetric::Duration ? Metric::Duration : Metric::Output] =
            valueOf(batch, metric);
    }
    return runs;
}

const StreamBatch& batchAt(const Stream& stream, EntityId place) {
    return stream.batches.at(static_cast<std::size_t>(place));
}

double medianPhaseMs(const Stream& stream, const std::vector<EntityId>& places, const BatchFigure& phase) {
    std::vector<double> values;
    values.reserve(places.size());
    for (const EntityId place : places)
        values.push_back(static_cast<double>((batchAt(stream, place).*phase.value).value_or(0)));
    return medianOf(std::move(values));
}

/// Empty unless one phase accounts for half of the change.
Message describeMovedPhase(const Stream& stream, const Change& change) {
    for (const BatchFigure& phase : batchPhases) {
        const double movedMs =
            medianPhaseMs(stream, change.runsAfter, phase) - medianPhaseMs(stream, change.runsBefore, phase);
        if (movedMs / (change.after - change.before) >= 0.5)
            return Message::tr("Most of the difference is in %1.").message({.pattern = phase.title});
    }
    return {};
}

Message describeBatchChange(const Change& change, BatchMetric metric, std::int64_t firstBatch) {
    Message words = change.kind == Change::Kind::Drift
                        ? Message::tr("%1 drifted from %2 to %3, starting with batch %4.")
                    : change.after > change.before ? Message::tr("%1 rose from %2 to %3 with batch %4.")
                                                   : Message::tr("%1 fell from %2 to %3 with batch %4.");
    return std::move(words)
        .message({.pattern = titleOf(metric)})
        .number(change.before, unitOf(metric))
        .number(change.after, unitOf(metric))
        .plain(firstBatch);
}

} // namespace

Text titleOf(BatchMetric metric) {
    return batchMetrics.at(std::to_underlying(metric)).title;
}

Unit unitOf(BatchMetric metric) {
    return metric == BatchMetric::Duration ? Unit::Millis : Unit::Count;
}

Figure valueOf(const StreamBatch& batch, BatchMetric metric) {
    return batch.*batchMetrics.at(std::to_underlying(metric)).value;
}

std::vector<StreamChange> detectStreamChanges(const Stream& stream) {
    std::vector<StreamChange> changes;
    for (const BatchMetric metric : valuesOf<BatchMetric>()) {
        for (const Change& change : detectChanges(batchesAsRuns(stream, metric), Subject::Query)) {
            const std::int64_t firstBatch = batchAt(stream, change.first).id;
            changes.push_back({change.kind, metric, firstBatch, change.startMs, change.before, change.after,
                               Message::sentences({describeBatchChange(change, metric, firstBatch),
                                                   metric == BatchMetric::Duration ? describeMovedPhase(stream, change)
                                                                                   : Message()})});
        }
    }
    std::ranges::stable_sort(changes, {}, &StreamChange::startMs);
    return changes;
}

} // namespace plumbline
