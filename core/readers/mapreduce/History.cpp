#include "core/readers/mapreduce/History.h"

#include "core/readers/hadoop/Counters.h"
#include "core/readers/hadoop/KeptText.h"

#include <algorithm>
#include <unordered_map>

namespace plumbline::mapreduce {
namespace {

using hadoop::AttemptRecord;
using hadoop::IdParts;

std::string jobIdIn(std::string_view id) {
    IdParts parts(id);
    parts.word();
    const std::string_view numbers = parts.numbers(2);
    return numbers.empty() ? std::string() : "job_" + std::string(numbers);
}

/// For a task's id the attempt is 0.
std::optional<hadoop::AttemptKey> attemptKeyOf(std::string_view id) {
    IdParts parts(id);
    const bool isAttempt = parts.word() == "attempt";
    parts.word();
    parts.word();
    const std::string_view phase = parts.word();
    const Figure task = parts.number();
    const Figure attempt = isAttempt ? parts.number() : 0;
    if ((phase != "m" && phase != "r") || !task || !attempt)
        return std::nullopt;
    return hadoop::AttemptKey{phase == "m" ? mapPhase : reducePhase, *task, *attempt};
}

void startMaster(History& history, const Event& event) {
    IdParts parts(event.text(Field::ApplicationAttemptId));
    parts.word();
    parts.numbers(2);
    history.run.masterAttempt = std::max(history.run.masterAttempt, parts.number());
}

void changeQueue(History& history, const Event& event) {
    if (!event.text(Field::QueueName).empty())
        history.run.queue = hadoop::keptWord(event.text(Field::QueueName));
}

void submitJob(History& history, const Event& event) {
    constexpr std::string_view hivePrefix = "hive_";
    hadoop::RunRecord& run = history.run;
    history.submittedId = hadoop::keptWord(event.text(Field::JobId));
    run.name = hadoop::keptLine(event.text(Field::JobName));
    run.user = hadoop::keptWord(event.text(Field::UserName));
    run.submitMs = event.time(Field::SubmitTime);
    changeQueue(history, event);
    run.isHive = event.text(Field::WorkflowId).starts_with(hivePrefix);
    if (!run.isHive)
        return;
    run.queryId = hadoop::keptWord(event.text(Field::WorkflowId).substr(hivePrefix.size()));
    run.sql = hadoop::keptSql(event.text(Field::WorkflowName));
    run.queryPart = hadoop::keptWord(event.text(Field::WorkflowNodeName));
}

void launchJob(History& history, const Event& event) {
    history.run.launchMs = event.time(Field::LaunchTime);
}

template <JobStatus status> void endJob(History& history, const Event& event) {
    hadoop::RunRecord& run = history.run;
    run.status = status;
    run.endMs = event.time(Field::FinishTime);
    run.error = hadoop::keptDiagnostics(event.text(Field::Diagnostics));
    run.counters.clear();
    run.stages.clear();
    hadoop::Measures measures;
    for (const auto& [field, group, name, value] : event.counts) {
        if (field == Field::TotalCounters) {
            hadoop::measure(measures, group, name, value);
            hadoop::listCounter(run.counters, group, name, value);
        } else {
            hadoop::listCounter(run.stages[field == Field::MapCounters ? mapPhase : reducePhase].counters, group, name,
                                value);
        }
    }
    run.measures = measures;
}

void startTask(History& history, const Event& event) {
    if (const auto key = attemptKeyOf(event.text(Field::TaskId)))
        history.run.scheduledMs[{key->stage, key->task}] = event.time(Field::StartTime);
}

AttemptRecord* attemptOf(History& history, const Event& event) {
    const auto key = attemptKeyOf(event.text(Field::AttemptId));
    return key ? &history.run.attempts[*key] : nullptr;
}

void startAttempt(History& history, const Event& event) {
    if (AttemptRecord* attempt = attemptOf(history, event)) {
        attempt->startMs = event.time(Field::StartTime);
        attempt->host = hadoop::keptHost(event.text(Field::TrackerName));
        attempt->speculative = event.text(Field::Avataar) == "SPECULATIVE";
    }
}

// A finished map can fail later, when its output is lost. Its last end counts.
template <TaskOutcome outcome> void endAttempt(History& history, const Event& event) {
    AttemptRecord* attempt = attemptOf(history, event);
    if (!attempt)
        return;
    hadoop::setOutcome(*attempt, outcome, event.text(Field::Error));
    if (const Figure endMs = event.time(Field::FinishTime))
        attempt->endMs = endMs;
    attempt->shuffleEndMs = event.time(Field::ShuffleFinishTime);
    if (std::string host = hadoop::keptHost(event.text(Field::Hostname)); !host.empty())
        attempt->host = std::move(host);
    if (!event.counts.empty())
        attempt->measures = hadoop::Measures{};
    for (const Event::Count& count : event.counts)
        hadoop::measure(*attempt->measures, count.group, count.name, count.value);
}

using EventHandler = void (*)(History&, const Event&);

EventHandler handlerOf(std::string_view type) {
    static const std::unordered_map<std::string_view, EventHandler> handlers{
        {"AM_STARTED", startMaster},
        {"JOB_SUBMITTED", submitJob},
        {"JOB_QUEUE_CHANGED", changeQueue},
        {"JOB_INITED", launchJob},
        {"JOB_INFO_CHANGED", launchJob},
        {"JOB_FINISHED", endJob<JobStatus::Succeeded>},
        {"JOB_FAILED", endJob<JobStatus::Failed>},
        {"JOB_ERROR", endJob<JobStatus::Failed>},
        {"JOB_KILLED", endJob<JobStatus::Killed>},
        {"TASK_STARTED", startTask},
        {"MAP_ATTEMPT_STARTED", startAttempt},
        {"REDUCE_ATTEMPT_STARTED", startAttempt},
        {"MAP_ATTEMPT_FINISHED", endAttempt<TaskOutcome::Succeeded>},
        {"REDUCE_ATTEMPT_FINISHED", endAttempt<TaskOutcome::Succeeded>},
        {"MAP_ATTEMPT_FAILED", endAttempt<TaskOutcome::Failed>},
        {"REDUCE_ATTEMPT_FAILED", endAttempt<TaskOutcome::Failed>},
        {"MAP_ATTEMPT_KILLED", endAttempt<TaskOutcome::Killed>},
        {"REDUCE_ATTEMPT_KILLED", endAttempt<TaskOutcome::Killed>},
    };
    const auto handler = handlers.find(type);
    return handler == handlers.end() ? nullptr : handler->second;
}

} // namespace

Field fieldNamed(std::string_view name) {
    static constexpr auto names = enumNames(
        "type", "jobid", "jobName", "userName", "jobQueueName", "workflowId", "workflowName", "workflowNodeName",
        "applicationAttemptId", "taskid", "attemptId", "trackerName", "hostname", "avataar", "error", "diagnostics",
        "submitTime", "launchTime", "startTime", "finishTime", "shuffleFinishTime", "counters", "totalCounters",
        "mapCounters", "reduceCounters", "name", "counts", "value");
    static_assert(names.size() == std::to_underlying(Field::Unused));
    return static_cast<Field>(std::ranges::find(names, name) - names.begin());
}

void Event::clear() {
    texts = {};
    numbers = {};
    counts.clear();
}

bool isWantedEvent(std::string_view type) {
    return handlerOf(type) != nullptr;
}

void History::apply(const Event& event) {
    const EventHandler handler = handlerOf(event.text(Field::Type));
    if (!handler)
        return;
    handler(*this, event);
    for (const Field id : {Field::JobId, Field::TaskId, Field::ApplicationAttemptId})
        if (impliedId.empty())
            impliedId = jobIdIn(event.text(id));
}

void History::append(History later) {
    if (!later.submittedId.empty())
        submittedId = std::move(later.submittedId);
    if (impliedId.empty())
        impliedId = std::move(later.impliedId);
    hadoop::overlay(run, std::move(later.run));
}

} // namespace plumbline::mapreduce
