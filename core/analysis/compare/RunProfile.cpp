#include "core/analysis/compare/RunProfile.h"

#include "core/analysis/time/TimeBreakdown.h"
#include "core/base/Strings.h"
#include "core/model/Plan.h"
#include "core/store/Jobs.h"
#include "core/store/Queries.h"
#include "core/store/analysis/RunScans.h"

#include "core/analysis/time/StageLabel.h"
#include "core/store/RunLinks.h"
#include "core/store/Verdicts.h"
#include <algorithm>
#include <unordered_map>

namespace plumbline {
namespace {

void addFigure(RunProfile::Figures& figures, Measure measure, Figure value) {
    if (value)
        figures[measure] += static_cast<double>(*value);
}

void addTotals(RunProfile::Figures& figures, const Totals& totals) {
    addFigure(figures, Measure::TaskTime, totals.taskMs);
    addFigure(figures, Measure::GcTime, totals.gcMs);
    addFigure(figures, Measure::Input, totals.inputBytes);
    addFigure(figures, Measure::Output, totals.outputBytes);
    addFigure(figures, Measure::Shuffle, totals.shuffleReadBytes);
    addFigure(figures, Measure::Spill, totals.spilledBytes);
    addFigure(figures, Measure::RowsRead, totals.inputRows);
    addFigure(figures, Measure::Tasks, totals.taskAttempts);
    addFigure(figures, Measure::FailedAttempts, totals.failedAttempts);
}

/// Counts one more stage or operator into its part. Returns whether it is the longest so far.
bool countInto(RunProfile::Part& part, std::optional<double> durationMs) {
    ++part.count;
    if (durationMs)
        part.figures[Measure::Duration] += *durationMs;
    if (durationMs.value_or(0) <= part.longestMs)
        return false;
    part.longestMs = durationMs.value_or(0);
    return true;
}

std::uint64_t combinedHash(std::uint64_t own, std::uint64_t inputs) {
    return own * 0x9E3779B97F4A7C15 + inputs;
}

/// `time` says which stages the run waited for.
void addStages(RunProfile& profile, const Job& job, const std::vector<Stage>& stages,
               const std::optional<TimeBreakdown>& time) {
    std::vector<std::int64_t> criticalMs(stages.size());
    if (time)
        for (const PathStage& stage : time->criticalPath)
            criticalMs[stage.position] += stage.runningMs;
    const auto likenessOf = [](const Stage& stage) {
        return hashOf(!stage.signature.empty() ? stage.signature : !stage.name.empty() ? stage.name : stage.id);
    };
    std::unordered_map<std::string_view, std::uint64_t> likenessById;
    for (const Stage& stage : stages)
        likenessById.emplace(stage.id, likenessOf(stage));
    for (const Stage& stage : stages) {
        std::uint64_t inputs = 0;
        for (const std::string& parent : stage.parents)
            if (const auto found = likenessById.find(parent); found != likenessById.end())
                inputs += found->second;
        const std::uint64_t likeness = likenessOf(stage);
        RunProfile::Part& part = profile.parts[combinedHash(likeness, inputs)];
        if (!job.detail.lacksTaskEvents)
            addTotals(part.figures, stage.totals);
        if (time)
            addFigure(part.figures, Measure::CriticalPath, criticalMs[&stage - stages.data()]);
        if (!countInto(part, stage.durationMs()))
            continue;
        part.likeness = likeness;
        part.isStage = true;
        part.id = stage.id;
        const Message label = stageLabelOf(stage);
        part.name = label.empty() ? Message::verbatim("%1").text(stage.id) : label;
    }
}

/// An operator, told from others of its kind by the tables below it.
struct OperatorShape {
    std::string kind;
    std::uint64_t tablesHash = 0;    ///< of all of them, in any order
    std::vector<std::string> tables; ///< its own, or the first below each input

    [[nodiscard]] Message name() const {
        return tables.empty() ? Message::verbatim("%1").text(kind)
                              : Message::verbatim("%1 (%2)").text(kind).names(NameKind::Table, tables);
    }
};

std::vector<OperatorShape> shapesOf(const std::vector<Operator>& operators) {
    std::vector<OperatorShape> shapes(operators.size());
    std::unordered_map<std::int64_t, const OperatorShape*> below;
    for (std::size_t i = operators.size(); i-- > 0;) {
        const Operator& node = operators[i];
        OperatorShape& shape = shapes[i];
        shape.kind = node.titleWithStrategy();
        if (!node.table.empty()) {
            shape.tablesHash = hashOf(node.table);
            shape.tables = {node.table};
        }
        for (const std::int64_t input : node.inputs) {
            const auto found = below.find(input);
            if (found == below.end() || found->second->tables.empty())
                continue;
            shape.tablesHash += found->second->tablesHash;
            if (node.table.empty() && shape.tables.size() < 3)
                shape.tables.push_back(found->second->tables.front());
        }
        below[node.id] = &shape;
    }
    return shapes;
}

void addPlan(RunProfile& profile, const std::vector<Operator>& operators, const std::vector<OperatorShape>& shapes) {
    for (std::size_t i = 0; i < operators.size(); ++i) {
        // Which table comes first below it matters for a join. For the rest it would only echo a join's change.
        OperatorShape shape = shapes[i];
        if (operators[i].table.empty() && operators[i].inputs.size() < 2)
            shape.tables.clear();
        RunProfile::PlanStep& step = profile.plan[combinedHash(hashOf(shape.kind), hashOf(joined(shape.tables, "\n")))];
        if (step.count++ == 0)
            step.name = shape.name();
    }
}

/// The files and partitions that an operator read or wrote.
void addFileCounts(RunProfile::Figures& figures, const Operator& node) {
    if (node.kind == OperatorKind::Scan) {
        addFigure(figures, Measure::FilesRead, figureOf(node.metrics.sum(OperatorMetric::FilesRead)));
        addFigure(figures, Measure::PartitionsRead, figureOf(node.metrics.sum(OperatorMetric::PartitionsRead)));
    }
    addFigure(figures, Measure::FilesWritten, figureOf(node.metrics.sum(OperatorMetric::FilesWritten)));
}

void addOperators(RunProfile& profile, const std::vector<Operator>& operators) {
    const std::vector<OperatorShape> shapes = shapesOf(operators);
    addPlan(profile, operators, shapes);
    for (std::size_t i = 0; i < operators.size(); ++i) {
        const Operator& node = operators[i];
        RunProfile::Part& part = profile.parts[combinedHash(hashOf(shapes[i].kind), shapes[i].tablesHash)];
        addFigure(part.figures, Measure::Rows, figureOf(node.rows));
        addFigure(part.figures, Measure::PeakMemory, figureOf(node.peakMemoryBytes));
        addFileCounts(part.figures, node);
        addFileCounts(profile.totals, node);
        // A scan that applies filters itself returns fewer rows than it reads.
        if (const Amount read = node.metrics.sum(OperatorMetric::RowsRead); node.kind == OperatorKind::Scan)
            addFigure(profile.totals, Measure::RowsRead, figureOf(read ? read : node.rows));
        if (!countInto(part, node.timeMs))
            continue;
        // A join is still the same join when it is done another way.
        part.likeness =
            node.inputs.size() > 1 ? shapes[i].tablesHash : combinedHash(hashOf(shapes[i].kind), hashOf(node.table));
        part.id = std::to_string(node.id);
        part.name = shapes[i].name();
    }
}

void addSqlPlans(Database& database, RunProfile& profile, const Job& job, const std::vector<Stage>& stages) {
    constexpr std::size_t mostQueries = 500;
    const std::vector<EntityId> queries = queriesOfJob(database, job, stages);
    if (job.engine != Engine::Spark || queries.size() > mostQueries)
        return;
    for (const EntityId query : queries) {
        const std::vector<Operator> operators = loadPlan(database, query).operators;
        addPlan(profile, operators, shapesOf(operators));
        for (const Operator& node : operators)
            addFileCounts(profile.totals, node);
    }
}

/// The most executors, and the most cores, held at one time.
void addCapacity(RunProfile& profile, const std::vector<Executor>& executors) {
    std::vector<std::tuple<std::int64_t, double, double>> events;
    for (const Executor& executor : executors) {
        if (!executor.addedMs)
            continue;
        const auto cores = static_cast<double>(executor.cores.value_or(0));
        events.emplace_back(*executor.addedMs, 1, cores);
        events.emplace_back(executor.removedMs.value_or(INT64_MAX), -1, -cores);
    }
    std::ranges::sort(events);
    double held = 0;
    double heldCores = 0;
    for (const auto& [timeMs, count, cores] : events) {
        held += count;
        heldCores += cores;
        profile.totals[Measure::Executors] = std::max(profile.totals[Measure::Executors], held);
        if (heldCores > 0)
            profile.totals[Measure::Cores] = std::max(profile.totals[Measure::Cores], heldCores);
    }
}

/// Ids, ports, times and the run's own name and text differ between any two runs, and tune nothing.
bool identifiesRun(std::string_view setting) {
    constexpr std::array endings{"id", "port", "starttime", "submittime", "host", "hostname", "name", "string"};
    const std::string name = lowered(setting);
    return name.starts_with("mapreduce.workflow.") || std::ranges::any_of(endings, [&](std::string_view ending) {
               if (!name.ends_with(ending) || name.size() == ending.size())
                   return false;
               const std::size_t start = name.size() - ending.size();
               return !isLetter(name[start - 1]) ||
                      (setting[start] != name[start] && setting[start - 1] == name[start - 1]);
           });
}

void addSettings(RunProfile& profile, const std::vector<Setting>& settings) {
    profile.settings.emplace();
    for (const Setting& setting : settings)
        if (!identifiesRun(setting.name))
            profile.settings->insert_or_assign(setting.name, setting.value);
}

void addTablesRead(RunProfile& profile, const std::vector<TableAccess>& tables) {
    std::ranges::copy_if(tables, std::back_inserter(profile.tablesRead),
                         [](const TableAccess& table) { return !table.written || table.scans > 0; });
}

RunProfile profileOfJob(Database& database, EntityId id, const Job& job) {
    RunProfile profile{.subject = Subject::Job,
                       .side = {.runs = {id},
                                .id = job.id,
                                .name = Message::verbatim("%1").name(NameKind::Job, job.title()),
                                .status = std::string(nameOf(job.status)),
                                .startMs = job.startMs,
                                .engineVersion = job.detail.engineVersion},
                       .lastStartMs = job.startMs};
    const std::vector<Stage> stages = loadStages(database, id);
    addFigure(profile.totals, Measure::Duration, job.durationMs());
    // Sums over a log that lost task events would show differences that are not there.
    if (!job.detail.lacksTaskEvents)
        addTotals(profile.totals, job.totals);
    const auto time = breakDownTime(job, stages, [&](std::size_t position) {
        return loadTasks(database, id, static_cast<std::int64_t>(position));
    });
    if (time) {
        addFigure(profile.totals, Measure::Waiting, time->waitingMs);
        addFigure(profile.totals, Measure::DriverOnly, time->driverOnlyMs);
    }
    addCapacity(profile, job.detail.executors);
    addStages(profile, job, stages, time);
    addSqlPlans(database, profile, job, stages);
    if (!job.detail.settings.empty())
        addSettings(profile, job.detail.settings);
    addTablesRead(profile, job.detail.tables);
    for (const EntityId query : job.queryId.empty() ? std::vector<EntityId>() : findQueries(database, job.queryId))
        for (std::string& table : tablesReadBy(database, query))
            profile.tablesRead.push_back({.table = std::move(table)});
    return profile;
}

RunProfile profileOfQuery(Database& database, EntityId id, const Query& query) {
    constexpr std::size_t mostSqlBytes = 300;
    RunProfile profile{.subject = Subject::Query,
                       .side = {.runs = {id},
                                .id = query.id,
                                .name = query.sql.empty() ? Message::verbatim("%1").name(NameKind::Job, query.label)
                                                          : Message::verbatim("%1").name(
                                                                NameKind::Sql, shortened(query.sql, mostSqlBytes)),
                                .status = std::string(query.status ? nameOf(*query.status) : ""),
                                .startMs = query.startMs,
                                .engineVersion = query.engineVersion},
                       .lastStartMs = query.startMs};
    addFigure(profile.totals, Measure::Duration, query.durationMs);
    addFigure(profile.totals, Measure::Waiting, query.queuedMs);
    addFigure(profile.totals, Measure::Planning, query.planningMs);
    addFigure(profile.totals, Measure::Input, query.bytesRead);
    addFigure(profile.totals, Measure::Rows, query.rowsProduced);
    addFigure(profile.totals, Measure::PeakMemory, query.peakMemoryBytes);
    // Hive's plan has no measurements, so its queries are compared by their stages.
    const std::vector<Operator> operators =
        query.engine == Engine::Hive ? std::vector<Operator>() : loadPlan(database, id).operators;
    addOperators(profile, operators);
    if (query.engine == Engine::Hive)
        for (const std::string& jobId : query.jobIds)
            for (const EntityId job : findJobs(database, jobId))
                if (const std::optional<Job> loaded = loadJob(database, job))
                    addStages(profile, *loaded, loadStages(database, job), std::nullopt);
    if (!query.settings.empty() || !operators.empty())
        addSettings(profile, query.settings);
    addTablesRead(profile, query.tables);
    for (std::string& table : tablesReadBy(database, id))
        profile.tablesRead.push_back({.table = std::move(table)});
    return profile;
}

} // namespace

std::optional<RunProfile> loadRunProfile(Database& database, EntityId run) {
    std::optional<RunProfile> profile;
    if (const std::optional<Job> job = loadJob(database, run))
        profile = profileOfJob(database, run, *job);
    else if (const std::optional<Query> query = loadQuery(database, run))
        profile = profileOfQuery(database, run, *query);
    else
        return std::nullopt;
    for (const Flag& flag : loadFlags(database, run))
        if (flag.result == Result::Fail && !flag.check.starts_with("baseline-"))
            profile->failedChecks[flag.check] = flag.tables;
    return profile;
}

} // namespace plumbline
