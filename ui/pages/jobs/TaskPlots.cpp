#include "ui/pages/jobs/TaskPlots.h"

#include "ui/models/Terms.h"

#include <queue>

namespace plumbline::ui {
namespace {

Figure speedOf(const Task& task) {
    Figure bytes = task.inputBytes;
    accumulate(bytes, task.shuffleReadBytes);
    if (!(bytes > 0) || !(task.durationMs() > 0))
        return std::nullopt;
    return qRound64(std::min(static_cast<double>(*bytes) * secondMs / static_cast<double>(*task.durationMs()), 1e18));
}

} // namespace

std::vector<TaskMeasure> TaskPlots::measures() {
    using enum EvidenceView;
    return {{tr("Duration"), Unit::Millis, TaskDuration, [](const Task& task) { return task.durationMs(); }},
            {tr("Input"), Unit::Bytes, TaskInput, [](const Task& task) { return task.inputBytes; }},
            {tr("Output"), Unit::Bytes, TaskOutput, [](const Task& task) { return task.outputBytes; }},
            {tr("Shuffle write"), Unit::Bytes, TaskOutput, [](const Task& task) { return task.shuffleWriteBytes; }},
            {tr("Shuffle read"), Unit::Bytes, TaskShuffleRead, [](const Task& task) { return task.shuffleReadBytes; }},
            {tr("Speed"), Unit::BytesPerSecond, TaskSpeed, speedOf},
            {tr("GC time"), Unit::Millis, TaskGarbageCollection, [](const Task& task) { return task.gcMs; }},
            {tr("Wait"), Unit::Millis, TaskWait, [](const Task& task) { return task.waitMs; }},
            {tr("Spilled"), Unit::Bytes, TaskSpill, [](const Task& task) { return task.spilledBytes; }},
            {tr("Spilled records"), Unit::Count, TaskSpill, [](const Task& task) { return task.spilledRecords; }},
            {tr("CPU time"), Unit::Millis, std::nullopt, [](const Task& task) { return task.cpuMs; }},
            {tr("Fetch wait"), Unit::Millis, std::nullopt, [](const Task& task) { return task.fetchWaitMs; }},
            {tr("Peak memory"), Unit::Bytes, std::nullopt, [](const Task& task) { return task.peakMemoryBytes; }},
            {tr("Result size"), Unit::Bytes, std::nullopt, [](const Task& task) { return task.resultBytes; }}};
}

std::vector<Column> TaskPlots::columns() {
    std::vector<Column> all{{.title = tr("Task"), .unit = Unit::Plain, .width = 3.5},
                            {.title = tr("Outcome"), .width = 7, .stretch = true},
                            {.title = tr("Host"), .width = 9, .stretch = true}};
    for (const TaskMeasure& measure : measures())
        all.push_back({.title = measure.title,
                       .unit = measure.unit,
                       .bar = true,
                       .width = measure.unit == Unit::BytesPerSecond ? 5.4 : 0,
                       .optional = true});
    return all;
}

TaskPlots::TaskPlots(const std::shared_ptr<const StageTasks>& stage, const TaskMeasure& measure, Figure blamed,
                     const Wording& wording) {
    rank(*stage, measure, blamed, wording);
    placeInLanes(*stage, blamed, wording);
    timeline.describe = [stage, wording](std::int64_t index) {
        const Task& task = stage->tasks.at(index);
        QStringList lines{tr("Task %1").arg(task.id), outcomeOf(*stage, task, wording).text,
                          wording.name(NameKind::Host, stage->labels.at(task.host))};
        for (const TaskMeasure& shown : measures())
            if (shown.of(task) > 0)
                lines += QString("%1: %2").arg(shown.title, wording.figure(shown.of(task), shown.unit));
        return lines.join(u'\n');
    };
}

Cell TaskPlots::outcomeOf(const StageTasks& stage, const Task& task, const Wording& wording) {
    constexpr std::array statuses{JobStatus::Succeeded, JobStatus::Failed, JobStatus::Killed, JobStatus::Incomplete};
    Cell cell = cellOf(statuses.at(static_cast<std::size_t>(task.outcome)));
    if (task.cause != 0)
        cell.text += ": " + wording.name(NameKind::Error, stage.labels.at(task.cause));
    return cell;
}

void TaskPlots::rank(const StageTasks& stage, const TaskMeasure& measure, Figure blamed, const Wording& wording) {
    constexpr std::size_t mostBars = 50;
    constexpr std::size_t mostRows = 200;
    // For speed the least is the worst.
    const bool lowIsBad = measure.unit == Unit::BytesPerSecond;
    using Ranked = std::pair<Figure, const Task*>;
    std::vector<Ranked> ranked;
    ranked.reserve(stage.tasks.size());
    for (const Task& task : stage.tasks)
        ranked.emplace_back(measure.of(task), &task);
    std::ranges::sort(ranked, [lowIsBad](const Ranked& a, const Ranked& b) {
        return lowIsBad && a.first && b.first ? b < a : a < b;
    });
    const std::vector<TaskMeasure> all = measures();
    for (auto worst = ranked.rbegin(); worst != ranked.rend() && extremes.size() < mostRows; ++worst) {
        const Task& task = *worst->second;
        Row& row = extremes.emplace_back(std::ssize(extremes));
        row.cells = {{.text = QString::number(task.id), .number = static_cast<double>(task.id)},
                     outcomeOf(stage, task, wording),
                     nameCell(wording, NameKind::Host, stage.labels.at(task.host))};
        for (const TaskMeasure& column : all)
            row.cells.push_back(figureCell(wording, column.of(task), column.unit));
    }

    std::erase_if(ranked,
                  [](const Ranked& one) { return !one.first || one.second->outcome != TaskOutcome::Succeeded; });
    distribution = {.title = tr("%1 by task").arg(measure.title),
                    .unit = measure.unit,
                    .series = {{tr("Tasks"), {}, Tone::Accent}},
                    .emptyText = tr("No successful task has this figure.")};
    if (blamed)
        distribution.series.push_back({tr("Task %1").arg(*blamed), {}, Tone::Fail});
    const std::size_t bars = std::min(ranked.size(), mostBars);
    for (std::size_t bar = 0; bar < bars; ++bar) {
        const std::size_t first = bar * ranked.size() / bars;
        const auto slice = std::span(ranked).subspan(first, (bar + 1) * ranked.size() / bars - first);
        const auto marked =
            std::ranges::find_if(slice, [blamed](const Ranked& one) { return one.second->id == blamed; });
        std::vector<double>& values = distribution.series[marked != slice.end() ? 1 : 0].values;
        values.resize(bar + 1);
        values.back() = static_cast<double>(*(marked != slice.end() ? *marked : slice.back()).first);
        distribution.labels += ranked.size() <= mostBars ? QString("#%1").arg(slice.back().second->id)
                                                         : QString("p%1").arg((bar + 1) * 100 / bars);
    }
    if (ranked.empty())
        return;
    const auto [least, most] = std::minmax(ranked.front().first, ranked.back().first);
    const QString tasks =
        ranked.size() == 1 ? tr("1 task") : tr("%1 tasks").arg(wording.figure(std::ssize(ranked), Unit::Count));
    spread = tr("%1 · least %2 · median %3 · most %4")
                 .arg(tasks, wording.figure(least, measure.unit),
                      wording.figure(ranked[(ranked.size() - 1) / 2].first, measure.unit),
                      wording.figure(most, measure.unit));
}

void TaskPlots::placeInLanes(const StageTasks& stage, Figure blamed, const Wording& wording) {
    enum Kind : std::uint8_t { Succeeded, Other, Failed, Blamed };
    timeline.title = tr("Attempts by host");
    timeline.kinds = {{tr("Succeeded"), Tone::Accent},
                      {tr("Stopped"), Tone::Muted},
                      {tr("Failed"), Tone::Warn},
                      {tr("Task %1").arg(blamed.value_or(0)), Tone::Fail}};
    std::map<std::string_view, std::vector<const Task*>> byHost;
    std::int64_t lastMs = 0;
    for (const Task& task : stage.tasks) {
        if (task.startMs)
            byHost[stage.labels.at(task.host)].push_back(&task);
        lastMs = std::max({lastMs, task.startMs.value_or(0), task.endMs.value_or(0)});
    }
    for (auto& [host, tasks] : byHost) {
        timeline.bands.push_back({wording.name(NameKind::Host, host), timeline.lanes});
        std::ranges::stable_sort(tasks, {}, &Task::startMs);
        using Lane = std::pair<std::int64_t, int>; // when it is free, and its number
        std::priority_queue<Lane, std::vector<Lane>, std::greater<>> lanes;
        for (const Task* task : tasks) {
            // Engines log the next task's start a moment before the last one's end.
            constexpr std::int64_t overlapMs = 20;
            const bool reused = !lanes.empty() && lanes.top().first - overlapMs <= *task->startMs;
            const int lane = reused ? lanes.top().second : timeline.lanes++;
            if (reused)
                lanes.pop();
            const std::int64_t endMs = std::max<std::int64_t>(task->endMs.value_or(lastMs), 0);
            lanes.emplace(endMs, lane);
            const Kind kind = task->outcome == TaskOutcome::Failed      ? Failed
                              : task->outcome != TaskOutcome::Succeeded ? Other
                              : task->id == blamed                      ? Blamed
                                                                        : Succeeded;
            timeline.spans.push_back({*task->startMs, endMs, task - stage.tasks.data(), lane, kind});
        }
    }
    std::ranges::stable_sort(timeline.spans, {}, &TimelinePlot::Span::kind);
}

} // namespace plumbline::ui
