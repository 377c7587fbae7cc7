#pragma once

#include "core/model/Job.h"
#include "core/model/Task.h"

namespace plumbline::spark {

inline constexpr Totals noAttempts{
    .taskAttempts = 0, .succeededAttempts = 0, .failedAttempts = 0, .killedAttempts = 0, .tasks = 0};

/// Joins the attempts that a stage has in several batches. It empties `runs` as it goes.
StageTasks unpackTasks(std::vector<std::string>& runs);
/// Makes every negative metric absent, and returns how many attempts had one.
std::int64_t dropNegativeMetrics(std::vector<Task>& tasks);
/// Sorts the attempts by task, works out how long each waited, and sums them.
Totals settleTasks(std::vector<Task>& tasks, Figure submittedMs);
void addAttempt(Totals& totals, const Task& task);

} // namespace plumbline::spark
