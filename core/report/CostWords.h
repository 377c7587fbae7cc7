#pragma once

#include "core/analysis/findings/Findings.h"
#include "core/model/Job.h"
#include "core/store/Database.h"

#include <span>
#include <vector>

// What cards say around a verdict, in the same words in the window and in reports. Each is empty if there is nothing
// to say.

namespace plumbline {

/// "61 core-hours" and "85 GB-minutes".
Message coreTimeInWords(std::int64_t coreMs);
Message memoryTimeInWords(std::int64_t mbMs);

/// One of the things that a stage's task time consists of.
struct TaskTimePart {
    Text title;   ///< "Garbage collection"
    Text inWords; ///< the same within a sentence
    std::int64_t ms = 0;
};

/// Always the same parts in the same order, some of them 0. None if the log does not split the time.
std::vector<TaskTimePart> partsOfTaskTime(const Stage& stage);
/// "Stage 2 took 11 h of task time: 58% CPU, 38% waiting for storage or other systems."
Message describeTaskTime(const Stage& stage);
/// "The job held 61 core-hours, and its tasks used 36% of that."
Message describeCapacity(const Resources& resources);

/// "about 3 h lost", and beside it "417 core-hours idle". The two are never added.
std::vector<Message> describeCosts(const Verdict& verdict);
/// "Stage 2 · Operator 5 · sales.orders · save at etl.py:12"
Message describePlace(const Evidence& evidence);
/// "1 job" or "12 queries".
Message describeItems(const Finding& finding);
Message describeSymptoms(const Finding& finding);
/// The finding's example, with the costs of all its items.
Verdict verdictOf(const Finding& finding);

/// What the job's capacity, or else the task time of the blamed stage, says of a verdict on the job or its queries.
Message describeContext(const Verdict& verdict, const Job& job, std::span<const Stage> stages);
/// The run that a finding's example is of, the place in it, and then the context.
std::vector<Message> describeExample(Database& database, const Finding& finding);

} // namespace plumbline
