#include "tests/support/MadePool.h"

#include "core/base/Statistics.h"
#include "core/store/Verdicts.h"

#include <algorithm>

namespace plumbline::test {

Query& MadePool::submit(std::int64_t arrivalSeconds, std::int64_t heldSeconds) {
    m_freeMs.resize(running);
    const std::int64_t startMs = dayMs + arrivalSeconds * secondMs;
    std::int64_t& freeMs = *std::ranges::min_element(m_freeMs);
    const std::int64_t waitMs = std::clamp<std::int64_t>(freeMs - startMs, 0, timeoutMs);
    const std::string number = std::to_string(records.size());
    Query query = madeQuery('q' + number, "SELECT c" + number + " FROM db.t WHERE a = b", startMs, waitMs);
    query.user = "bi";
    query.pool = "root.bi";
    query.queuedMs = waitMs;
    query.admission.reason = waitMs > 0 ? reason : "";
    if (waitMs == timeoutMs) {
        query.status = QueryStatus::RejectedFromPool;
        query.error = "Admission for query exceeded timeout 60000ms in pool root.bi. Queued reason: " + reason;
    } else {
        freeMs = startMs + waitMs + heldSeconds * secondMs;
        query.durationMs = freeMs - startMs;
        query.peakMemoryBytes = peakBytes;
        query.admission.hosts = 4;
        query.admission.memoryBytes = 4 * hostBytes;
    }
    return records.emplace_back(QueryRecord{.query = std::move(query)}).query;
}

std::vector<EntityId> MadePool::addTo(TestCase& testCase, const std::vector<std::size_t>& slow, double share) const {
    std::vector<EntityId> ids = addQueries(testCase, records);
    changeCase(testCase, [&](Database& database) {
        for (std::size_t i = 0; i < ids.size(); ++i) {
            const Query& query = records[i].query;
            const auto heldMs = static_cast<double>(query.durationMs.value_or(0) - query.queuedMs.value_or(0));
            std::vector<Verdict> verdicts;
            if (query.queuedMs > 0)
                verdicts.push_back({.check = "admission-wait", .result = Result::Fail, .impactMs = query.queuedMs});
            if (std::ranges::find(slow, i) != slow.end())
                verdicts.push_back({.check = "missing-table-statistics",
                                    .result = Result::Fail,
                                    .impactMs = wholeOf(share * heldMs),
                                    .evidence = {.tables = {"db.orders"}}});
            saveVerdicts(database, ids[i], VerdictSet::QueryChecks, verdicts);
        }
    });
    return ids;
}

} // namespace plumbline::test
