#include "core/analysis/profiles/ProfileAnalysis.h"

#include "core/checks/query/QueryChecks.h"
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
        std::vector<std::string> facts;
        facts.reserve(ids.size());
        for (const std::int64_t id : ids)
            facts.push_back(loadQueryRecord(context.database, EntityId{id}).checkFacts);
        std::vector<std::vector<Verdict>> verdicts(ids.size());
        context.workers.forEach(ids.size(), [&](std::size_t i) {
            if (!facts[i].empty())
                verdicts[i] = checkQuery(impala::decodeFacts(facts[i]), context.thresholds);
        });
        for (std::size_t i = 0; i < ids.size(); ++i)
            if (!facts[i].empty())
                saveVerdicts(context.database, EntityId{ids[i]}, VerdictSet::QueryChecks, verdicts[i]);
        context.checkpoint();
    }
}

} // namespace plumbline
