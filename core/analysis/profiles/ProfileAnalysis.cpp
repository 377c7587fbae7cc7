#include "core/analysis/profiles/ProfileAnalysis.h"

#include "core/checks/query/QueryChecks.h"
#include "core/model/QueryRecord.h"
#include "core/store/Pending.h"
#include "core/store/Queries.h"
#include "core/store/Verdicts.h"

namespace plumbline {

void analyseProfiles(AnalysisContext& context) {
    constexpr std::int64_t batchSize = 256;
    while (true) {
        const std::vector<std::int64_t> ids = takePending(context.database, Work::QueryChecks, batchSize);
        if (ids.empty())
            return;
        std::vector<QueryRecord> records;
        records.reserve(ids.size());
        for (const std::int64_t id : ids) {
            records.push_back(loadQueryRecord(context.database, EntityId{id}));
            records.back().counters = {};
        }
        std::vector<std::vector<Verdict>> verdicts(ids.size());
        context.workers.forEach(ids.size(), [&](std::size_t i) {
            if (records[i].plan)
                verdicts[i] = checkQuery(records[i].query, *records[i].plan, context.thresholds);
        });
        for (std::size_t i = 0; i < ids.size(); ++i)
            if (!verdicts[i].empty())
                saveVerdicts(context.database, EntityId{ids[i]}, VerdictSet::QueryChecks, verdicts[i]);
        context.endBatch();
    }
}

} // namespace plumbline
