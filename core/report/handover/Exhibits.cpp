#include "core/report/handover/Exhibits.h"

#include "core/advice/sizing/WhatIf.h"
#include "core/analysis/time/StageLabel.h"
#include "core/analysis/time/TimeBreakdown.h"
#include "core/model/Plan.h"
#include "core/report/TerminalText.h"
#include "core/store/Jobs.h"
#include "core/store/Queries.h"
#include "core/store/tables/Tables.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <set>
#include <utility>

namespace plumbline {
namespace {

/// A label, a figure and a bar in each row.
class BarTable {
public:
    BarTable(const Wording& wording, const Message& caption, Text what, Text figure, Unit unit)
        : m_wording(wording), m_unit(unit), m_table{.rows = {{wording(what), wording(figure)}},
                                                    .figureColumns = {1},
                                                    .caption = wording(caption),
                                                    .isExhibit = true} {}

    void add(const Message& label, double amount, bool marked = false) {
        constexpr qsizetype labelCharacters = 110;
        if (amount <= 0)
            return;
        if (marked)
            m_table.markedRow = static_cast<int>(m_table.rows.size());
        m_table.rows += QStringList{inertLine(m_wording(label), labelCharacters), m_wording.number(amount, m_unit)};
        m_table.bars += amount;
    }

    [[nodiscard]] const DocumentTable& table() const { return m_table; }
    /// One bar alone compares nothing.
    [[nodiscard]] DocumentTable comparison() const { return m_table.bars.size() > 1 ? m_table : DocumentTable(); }

private:
    const Wording& m_wording;
    Unit m_unit;
    DocumentTable m_table;
};

/// The blamed operator, with those that it feeds up to a join, and the nearest of their inputs.
class PlanExcerpt {
public:
    PlanExcerpt(const Plan& plan, const Wording& wording) : m_index(plan.operators), m_wording(wording) {}

    DocumentTable around(std::int64_t id) {
        constexpr std::size_t mostAbove = 3;
        constexpr std::size_t mostOperators = 8;
        const Operator* top = m_blamed = m_index.find(id);
        if (!top)
            return {};
        m_shown = {top};
        while (top->kind != OperatorKind::Join && m_shown.size() <= mostAbove && m_index.reader(*top) &&
               m_shown.insert(m_index.reader(*top)).second)
            top = m_index.reader(*top);
        for (const Operator* node : m_index.subtree(*top, 2 * mostOperators))
            if (m_shown.size() < mostOperators)
                m_shown.insert(node);
        const Text time =
            std::ranges::any_of(m_shown, &Operator::hasTaskTime) ? Text::tr("Task time") : Text::tr("Time");
        m_table = {.rows = {{m_wording(Text::tr("Operator")), m_wording(Text::tr("Rows")),
                             m_wording(Text::tr("Estimated rows")), m_wording(time)}},
                   .figureColumns = {1, 2, 3},
                   .caption = m_wording(Text::tr("This part of the plan, with each operator above its inputs")),
                   .isExhibit = true};
        addRows(*top, 0);
        for (qsizetype column = 3; column > 0; --column)
            dropIfEmpty(column);
        return m_table;
    }

private:
    void addRows(const Operator& node, int depth) {
        if (m_shown.erase(&node) == 0)
            return;
        // A projection says nothing of where the time or the rows went.
        const bool listed = &node == m_blamed || node.kind != OperatorKind::Project;
        if (listed)
            addRow(node, depth);
        for (std::size_t place = 0; place < node.inputs.size(); ++place)
            if (const Operator* input = m_index.input(node, place))
                addRows(*input, depth + (listed ? 1 : 0));
    }

    void addRow(const Operator& node, int depth) {
        QString label = toQString(node.titleWithStrategy());
        if (const std::string table = node.shortName(); !table.empty())
            label += u' ' + m_wording.name(NameKind::Table, table);
        const QString branch = depth == 0 ? QString() : QStringLiteral("· ").repeated(depth);
        if (&node == m_blamed)
            m_table.markedRow = static_cast<int>(m_table.rows.size());
        // Every host receives a broadcast, and the estimate is for one.
        const bool copied = node.distribution == Distribution::Broadcast && node.rows && node.estimatedRows;
        m_table.rows +=
            QStringList{branch + inertLine(label), m_wording.number(node.outputRows().value_or(NAN), Unit::Count),
                        copied ? m_wording(Message::tr("%1 a host").count(*node.estimatedRows))
                               : m_wording.number(node.estimatedRows.value_or(NAN), Unit::Count),
                        m_wording.number(node.timeMs.value_or(NAN), Unit::Millis)};
        m_table.bars += node.timeMs.value_or(0);
    }

    void dropIfEmpty(qsizetype column) {
        const QString absent = m_wording.figure({}, Unit::Count);
        if (std::all_of(m_table.rows.begin() + 1, m_table.rows.end(),
                        [&](const QStringList& row) { return row[column] == absent; }))
            for (QStringList& row : m_table.rows)
                row.removeAt(column);
    }

    PlanIndex m_index;
    const Wording& m_wording;
    const Operator* m_blamed = nullptr;
    std::set<const Operator*> m_shown;
    DocumentTable m_table;
};

DocumentTable queryExhibit(Database& database, const Finding& finding, const Wording& wording) {
    const Plan plan = loadPlan(database, finding.worst);
    if (const Figure id = finding.example.evidence.operatorId)
        return PlanExcerpt(plan, wording).around(*id);
    constexpr std::array<Text, queryPhaseCount> phases{Text::tr("Planning"), Text::tr("Waiting for admission"),
                                                       Text::tr("Starting up"), Text::tr("Running"),
                                                       Text::tr("Fetching rows")};
    BarTable bars(wording, Message::tr("Where the time went"), Text::tr("Phase"), Text::tr("Duration"), Unit::Millis);
    for (std::size_t i = 0; plan.impala && i < std::min(phases.size(), plan.impala->phasesMs.size()); ++i)
        bars.add({.pattern = phases.at(i)}, plan.impala->phasesMs[i]);
    return bars.comparison();
}

DocumentTable taskExhibit(Database& database, EntityId job, std::span<const Stage> stages, const Evidence& evidence,
                          const Wording& wording) {
    constexpr std::size_t mostTasks = 4;
    const auto stage = std::ranges::find_if(stages, [&evidence](const Stage& each) {
        return each.id == evidence.stage && evidence.stageAttempt.value_or(each.attempt) == each.attempt;
    });
    if (stage == stages.end())
        return {};
    std::vector<Task> tasks = loadTasks(database, job, stage - stages.begin()).tasks;
    std::erase_if(tasks, [](const Task& task) { return task.outcome != TaskOutcome::Succeeded || !task.durationMs(); });
    std::ranges::stable_sort(tasks, std::greater(), &Task::durationMs);
    BarTable bars(wording, Message::tr("The longest tasks of stage %1").name(NameKind::Job, stage->id),
                  Text::tr("Task"), Text::tr("Duration"), Unit::Millis);
    for (const Task& task : std::span(tasks).first(std::min(tasks.size(), mostTasks)))
        bars.add(Message::tr("Task %1").plain(task.id), static_cast<double>(*task.durationMs()),
                 task.id == evidence.task);
    if (tasks.size() > mostTasks)
        bars.add(Message::tr("The median of all %1").count(tasks.size()),
                 static_cast<double>(*tasks[tasks.size() / 2].durationMs()));
    return bars.comparison();
}

DocumentTable memoryExhibit(const Job& job, const Wording& wording) {
    Figure heapBytes;
    for (const Executor& executor : job.detail.executors)
        heapBytes = std::max(heapBytes, executor.heapBytes);
    BarTable bars(wording, Message::tr("The heap of an executor"), Text::tr("Heap"), Text::tr("Size"), Unit::Bytes);
    bars.add(Message::tr("Given"), static_cast<double>(heapBytes.value_or(0)), true);
    bars.add(Message::tr("The most that was used"),
             static_cast<double>(job.detail.resources.peakHeapBytes.value_or(0)));
    return bars.comparison();
}

/// Some batches, evenly spread, of the stream whose last batch took longest.
DocumentTable streamExhibit(const Job& job, const Wording& wording) {
    constexpr std::size_t shownBatches = 6;
    const auto stream = std::ranges::max_element(job.detail.streams, {}, [](const Stream& each) {
        return each.batches.empty() ? Figure() : each.batches.back().durationMs;
    });
    if (stream == job.detail.streams.end() || stream->batches.size() < shownBatches)
        return {};
    BarTable bars(wording, Message::tr("Its batches, from the first to the last"), Text::tr("Batch"),
                  Text::tr("Duration"), Unit::Millis);
    for (std::size_t i = 0; i < shownBatches; ++i) {
        const StreamBatch& batch = stream->batches[i * (stream->batches.size() - 1) / (shownBatches - 1)];
        bars.add(Message::tr("Batch %1").plain(batch.id), static_cast<double>(batch.durationMs.value_or(0)),
                 i + 1 == shownBatches);
    }
    return bars.comparison();
}

DocumentTable jobExhibit(Database& database, const Finding& finding, const Wording& wording) {
    const std::optional<Job> job = loadJob(database, finding.worst);
    if (!job)
        return {};
    const std::vector<Stage> stages = loadStages(database, finding.worst);
    const Verdict& example = finding.example;
    const Symptom shown = roleOf(example.check).shows;
    DocumentTable exhibit;
    if (example.evidence.task && shown != Symptom::TaskWait)
        exhibit = taskExhibit(database, finding.worst, stages, example.evidence, wording);
    else if (shown == Symptom::StreamBehind)
        exhibit = streamExhibit(*job, wording);
    else if (shown == Symptom::IdleCores)
        exhibit = whatIfExhibit(database, finding.worst, *job, stages, wording);
    else if (finding.wasteMemoryMbMs > 0 && !(finding.impactMs > 0))
        return memoryExhibit(*job, wording);
    if (exhibit.rows.isEmpty())
        exhibit = timeExhibit(database, finding.worst, wording, example);
    return exhibit.bars.size() > 1 ? exhibit : DocumentTable();
}

DocumentTable fileSizeExhibit(Database& database, EntityId id, const Wording& wording) {
    constexpr std::int64_t mebibyte = std::int64_t{1024} * 1024;
    constexpr std::array limits{mebibyte, 8 * mebibyte, 32 * mebibyte, 128 * mebibyte};
    const std::optional<Table> table = loadTable(database, id);
    if (!table || !table->layout)
        return {};
    std::array<double, limits.size() + 1> files{};
    for (const Partition& partition : table->layout->partitions)
        for (const std::int64_t bytes : partition.fileBytes)
            ++files.at(static_cast<std::size_t>(std::ranges::upper_bound(limits, bytes) - limits.begin()));
    BarTable bars(wording, Message::tr("The table's files by size"), Text::tr("Size"), Text::tr("Files"), Unit::Count);
    bars.add(Message::tr("Under %1").bytes(limits.front()), files.front());
    for (std::size_t i = 1; i < limits.size(); ++i)
        bars.add(Message::tr("%1 to %2").bytes(limits.at(i - 1)).bytes(limits.at(i)), files.at(i));
    bars.add(Message::tr("%1 or more").bytes(limits.back()), files.back());
    return bars.comparison();
}

} // namespace

DocumentTable exhibitOf(Database& database, const Finding& finding, const Wording& wording) {
    if (finding.subject == Subject::Job)
        return jobExhibit(database, finding, wording);
    if (finding.subject == Subject::Query)
        return queryExhibit(database, finding, wording);
    return finding.example.check.ends_with("small-files") ? fileSizeExhibit(database, finding.worst, wording)
                                                          : DocumentTable();
}

DocumentTable timeExhibit(Database& database, EntityId job, const Wording& wording, const Verdict& blaming) {
    const std::size_t shownStages = blaming.message.empty() ? 8 : 3;
    std::optional<TimeBreakdown> time = loadTimeBreakdown(database, job);
    if (!time)
        return {};
    const std::vector<Stage> stages = loadStages(database, job);
    const Symptom shown = roleOf(blaming.check).shows;
    const auto isBlamed = [&](const PathStage& stage) {
        return stage.id == blaming.evidence.stage && shown != Symptom::TaskWait;
    };
    BarTable bars(wording, Message::tr("Where the time went, in a run of %1").millis(time->wallMs),
                  Text::tr("Part of the run"), Text::tr("Duration"), Unit::Millis);
    std::ranges::stable_sort(time->criticalPath, std::greater(), &PathStage::runningMs);
    std::int64_t otherMs = time->stagesMs;
    if (const std::vector<std::string>& alike = blaming.evidence.otherStages; alike.size() >= shownStages) {
        const auto blamed = std::ranges::stable_partition(time->criticalPath, [&](const PathStage& stage) {
            return !isBlamed(stage) && std::ranges::find(alike, stage.id) == alike.end();
        });
        for (const PathStage& stage : blamed)
            otherMs -= stage.runningMs;
        time->criticalPath.erase(blamed.begin(), blamed.end());
        bars.add(
            Message::tr("Stage %1 and %2 more like it").name(NameKind::Job, blaming.evidence.stage).count(alike.size()),
            static_cast<double>(time->stagesMs - otherMs), true);
    }
    std::size_t listed = 0;
    for (const PathStage& stage : time->criticalPath) {
        if (++listed > shownStages && !isBlamed(stage))
            continue;
        const Message label = stageLabelOf(stages[stage.position]);
        bars.add((label.empty() ? Message::tr("Stage %1") : Message::tr("Stage %1: %2"))
                     .name(NameKind::Job, stage.id)
                     .message(label),
                 static_cast<double>(stage.runningMs), isBlamed(stage));
        otherMs -= stage.runningMs;
    }
    bars.add(Message::tr("Other stages"), static_cast<double>(otherMs));
    bars.add(Message::tr("Waiting"), static_cast<double>(time->waitingMs),
             shown == Symptom::TaskWait && time->waitingMs >= time->driverOnlyMs);
    const bool hasDriver = loadJob(database, job).value_or(Job{}).runtime == Engine::Spark;
    bars.add(hasDriver        ? Message::tr("Driver only")
             : stages.empty() ? Message::tr("Not in the log")
                              : Message::tr("No stage running"),
             static_cast<double>(time->driverOnlyMs),
             shown == Symptom::IdleDriver || (shown == Symptom::TaskWait && time->waitingMs < time->driverOnlyMs));
    return bars.table();
}

DocumentTable whatIfExhibit(Database& database, EntityId id, const Job& job, std::span<const Stage> stages,
                            const Wording& wording) {
    if (job.runtime != Engine::Spark)
        return {};
    const advice::WhatIf whatIf(job, stages, [&](std::size_t position) {
        return loadTasks(database, id, static_cast<std::int64_t>(position));
    });
    if (!whatIf.hasEstimates())
        return {};
    std::vector<advice::SizeEstimate> sizes = whatIf.standardSizes();
    std::erase_if(sizes, [&whatIf](const advice::SizeEstimate& size) { return size.cores == whatIf.actual().cores; });
    sizes.push_back(whatIf.actual());
    std::ranges::sort(sizes, {}, &advice::SizeEstimate::cores);
    DocumentTable table{
        .rows = {{wording(Text::tr("Cores")), wording(Text::tr("Duration")), wording(Text::tr("Cores held"))}},
        .figureColumns = {1, 2},
        .caption = wording(Text::tr("What if it had other cores? Estimates from a replay of its tasks")),
        .isExhibit = true};
    for (const advice::SizeEstimate& size : sizes) {
        const bool asRun = size.cores == whatIf.actual().cores;
        table.rows += QStringList{
            wording((asRun ? Message::tr("%1, as it ran") : Message::verbatim("%1")).count(size.cores)),
            wording.number(size.durationMs, Unit::Millis), wording.number(size.coreMsHeld, Unit::CoreMillis)};
        table.bars += size.coreMsHeld;
    }
    return table;
}

} // namespace plumbline
