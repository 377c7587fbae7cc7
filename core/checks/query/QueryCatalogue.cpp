#include "core/checks/query/QueryCatalogue.h"

#include "core/advice/DatabricksAdvice.h"
#include "core/checks/query/QueryCheck.h"

#include <algorithm>

namespace plumbline {

const std::vector<querychecks::QueryCheck>& querychecks::allQueryChecks() {
    static const auto checks = [] {
        std::vector<QueryCheck> all;
        for (const auto& some : {memoryChecks(), operatorChecks(), estimateChecks(), scanChecks(), timeChecks()})
            all.insert(all.end(), some.begin(), some.end());
        for (QueryCheck& check : all)
            check.onlyImpala = true;
        for (const auto& some : {fileChecks(), broadcastChecks(), rowChecks()})
            all.insert(all.end(), some.begin(), some.end());
        std::ranges::sort(all, {}, [](const QueryCheck& check) { return std::pair(check.isDiagnosis, check.info.id); });
        return all;
    }();
    return checks;
}

std::span<const CheckInfo> queryCatalogue() {
    static const auto rows = [] {
        std::vector<CheckInfo> infos;
        infos.reserve(querychecks::allQueryChecks().size());
        for (const querychecks::QueryCheck& check : querychecks::allQueryChecks())
            infos.push_back(check.info);
        return infos;
    }();
    return rows;
}

std::vector<Verdict> checkQuery(const Query& query, const Plan& plan, const Thresholds& thresholds) {
    if (!plan.impala && !plan.spark)
        return {};
    const querychecks::QueryFacts facts(query, plan);
    const Figure longestMs =
        figureOf(std::max({facts.timeMs, facts.impala.times.durationMs, facts.impala.times.lastEventMs}));
    std::vector<Verdict> verdicts;
    for (const querychecks::QueryCheck& check : querychecks::allQueryChecks()) {
        if (check.onlyImpala && !plan.impala)
            continue;
        querychecks::Outcome verdict = check.evaluate(facts, thresholds.limitsOf(check.info.id));
        // Most checks need a profile. The query's note says so once, in place of a verdict from each.
        if (!verdict || (facts.lacksCounters() && verdict->result == Result::Unknown))
            continue;
        verdict->check = check.info.id;
        if (facts.isDatabricksRow())
            advice::adviseForDatabricks(*verdict);
        if (!isFlagged(verdict->result)) {
            verdict->advice = {};
            verdict->fix = {};
            verdict->settings.clear();
            verdict->impactMs.reset();
        } else {
            if (verdict->advice.empty())
                verdict->advice.pattern = check.info.advice;
            verdict->evidence.callSite = query.callSite;
            if (!query.callSite.empty())
                querychecks::addRemark(*verdict,
                                       Message::tr("The query was run by %1.").name(NameKind::Path, query.callSite));
        }
        if (longestMs && facts.impala.source != RunSource::Printout)
            verdict->impactMs = std::min(verdict->impactMs, longestMs);
        verdicts.push_back(std::move(*verdict));
    }
    if (plan.impala)
        querychecks::linkChains(verdicts, facts);
    return verdicts;
}

} // namespace plumbline
