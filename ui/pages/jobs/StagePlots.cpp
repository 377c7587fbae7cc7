#include "ui/pages/jobs/StagePlots.h"

#include "core/analysis/time/StageLabel.h"
#include "ui/models/Terms.h"
#include "ui/pages/jobs/JobDetailPanel.h"

namespace plumbline::ui {
namespace {

GraphNode stageNodeOf(const ShownJob& shown, std::size_t position, const Wording& wording) {
    const Stage& stage = shown.stages[position];
    Figure bytesRead = stage.totals.inputBytes;
    accumulate(bytesRead, stage.totals.shuffleReadBytes);
    GraphNode node{
        .key = static_cast<std::int64_t>(position),
        .title = shown.stageTitle(position, wording),
        .subtitle = wording(stageLabelOf(stage)).simplified(),
        .figures = JobDetailPanel::tr("Read %1").arg(wording.figure(bytesRead, Unit::Bytes)),
        .cost = stage.durationMs(),
        .costText = wording.figure(stage.durationMs(), Unit::Millis),
        .volume = stage.totals.shuffleWriteBytes,
        .badge = stage.status == JobStatus::Failed ? Result::Fail : Result::Pass,
        .tip =
            JobDetailPanel::tr("%1\nDouble-click to see its tasks.").arg(shown.stageTitleAndName(position, wording))};
    const Verdict* worst = nullptr;
    for (const Verdict& verdict : shown.verdicts)
        if (isFlagged(verdict.result) && verdict.evidence.stage == stage.id &&
            (!worst || std::pair(verdict.result, verdict.impactMs) > std::pair(worst->result, worst->impactMs)))
            worst = &verdict;
    if (worst) {
        node.badge = std::max(node.badge, worst->result);
        node.note = {toneOf(worst->result), toQString(nameOf(worst->result)), titleOfCheck(wording, worst->check), {}};
    }
    return node;
}

} // namespace

TimelinePlot stageTimelineOf(const std::shared_ptr<const ShownJob>& shown, const Wording& wording) {
    enum Kind : std::uint8_t { Plain, Critical, Waiting, Failed };
    TimelinePlot plot{.title = JobDetailPanel::tr("Stages over time"),
                      .kinds = {{JobDetailPanel::tr("Other stage"), Tone::Muted},
                                {JobDetailPanel::tr("Critical path"), Tone::Accent},
                                {JobDetailPanel::tr("Waiting"), Tone::Warn},
                                {JobDetailPanel::tr("Failed"), Tone::Fail}},
                      .originMs = shown->job.startMs,
                      .endMs = shown->job.endMs,
                      .roomy = true};
    std::vector<int> laneOf(shown->stages.size(), -1);
    for (std::size_t position = 0; position < shown->stages.size(); ++position) {
        const Stage& stage = shown->stages[position];
        if (!stage.startMs)
            continue;
        const std::int64_t lastKnownMs =
            shown->time && !shown->time->slices.empty() ? shown->time->slices.back().endMs : *stage.startMs;
        laneOf[position] = plot.lanes;
        plot.bands.push_back({shown->stageTitleAndName(position, wording), plot.lanes});
        plot.spans.push_back({*stage.startMs, stage.endMs.value_or(lastKnownMs), static_cast<std::int64_t>(position),
                              plot.lanes++, stage.status == JobStatus::Failed ? Failed : Plain});
    }
    for (const TimeSlice& slice : shown->time ? std::span(shown->time->slices) : std::span<const TimeSlice>())
        if (slice.stage && laneOf.at(*slice.stage) >= 0 && shown->stages[*slice.stage].status != JobStatus::Failed)
            plot.spans.push_back({slice.beginMs, slice.endMs, static_cast<std::int64_t>(*slice.stage),
                                  laneOf[*slice.stage], slice.kind == TimeSlice::Kind::Waiting ? Waiting : Critical});
    plot.describe = [shown, wording](std::int64_t position) {
        const Stage& stage = shown->stages.at(position);
        return JobDetailPanel::tr("%1\nDuration: %2, attempts: %3\nClick to see its tasks.")
            .arg(shown->stageTitleAndName(position, wording), wording.figure(stage.durationMs(), Unit::Millis),
                 wording.figure(stage.totals.taskAttempts, Unit::Count));
    };
    return plot;
}

Graph stageGraphOf(const ShownJob& shown, const Wording& wording) {
    constexpr std::size_t mostStages = 500;
    std::map<std::string_view, std::size_t> lastAttempts;
    for (std::size_t position = 0; position < shown.stages.size(); ++position)
        lastAttempts[shown.stages[position].id] = position;
    Graph graph;
    bool connected = false;
    for (std::size_t position = 0; position < shown.stages.size() && lastAttempts.size() <= mostStages; ++position) {
        if (lastAttempts[shown.stages[position].id] != position)
            continue;
        GraphNode& node = graph.emplace_back(stageNodeOf(shown, position, wording));
        for (const std::string& parent : shown.stages[position].parents)
            if (const auto found = lastAttempts.find(parent); found != lastAttempts.end())
                node.inputs.push_back(static_cast<std::int64_t>(found->second));
        connected = connected || !node.inputs.empty();
    }
    return connected ? graph : Graph();
}

} // namespace plumbline::ui
