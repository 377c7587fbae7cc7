#pragma once

#include "core/model/QueryRecord.h"
#include "tests/support/MadeJob.h"
#include "tests/support/TestCase.h"

namespace plumbline::test {

/// The run of a series `name` on a day, which takes `durationMs` in one stage "load". Its id is "<name>-<day>".
MadeJob madeRun(const std::string& name, int day, std::int64_t durationMs);
/// A successful Impala query.
Query madeQuery(const std::string& id, const std::string& sql, std::int64_t startMs, std::int64_t durationMs);

/// These store facts as an assembler would, and have the case analysed.
std::vector<EntityId> addJobs(TestCase& testCase, const std::vector<MadeJob>& jobs);
std::vector<EntityId> addQueries(TestCase& testCase, const std::vector<QueryRecord>& records);
void changeCase(TestCase& testCase, const std::function<void(Database&)>& edit);

} // namespace plumbline::test
