#include "core/checks/plan/PlanCheck.h"

#include <algorithm>

namespace plumbline::querychecks {

std::vector<Limit> limitsOfBothEngines(std::vector<Limit> own) {
    own.insert(own.end(), {failMs, failShare, cause::warnMs, cause::warnShare, sparkFailShare});
    return own;
}

Gain& Gain::ofOperator(const Operator& node, double share, Amount mostMs) {
    if (!node.timeMs)
        return *this;
    const double savedMs = std::min(*node.timeMs * std::clamp(share, 0.0, 1.0), mostMs.value_or(*node.timeMs));
    // Impala's time is already that of one of the instances that ran at once.
    if (!m_facts.plan.spark) {
        addTo(m_ms, savedMs);
        return *this;
    }
    double taskMs = 0;
    double wallMs = 0;
    for (const std::string& id : node.stages) {
        if (const PlanStage* stage = m_facts.stage(id)) {
            taskMs += stage->taskMs;
            wallMs += stage->wallMs;
        }
    }
    if (taskMs <= 0)
        return *this;
    // Where a stage mostly waited for executors, less work shortens it by no more than that work took.
    const double gainMs = std::min(savedMs, taskMs) * std::min(wallMs / taskMs, 1.0);
    addTo(m_ms, gainMs);
    for (const std::string& id : node.stages)
        m_msByStage[id] += gainMs / static_cast<double>(node.stages.size());
    return *this;
}

Gain& Gain::ofWallTime(Amount ms) {
    addTo(m_ms, ms);
    return *this;
}

void Gain::blameStages(Evidence& evidence) const {
    const auto most = std::ranges::max_element(m_msByStage, {}, [](const auto& entry) { return entry.second; });
    for (const auto& [stage, ms] : m_msByStage) {
        if (stage == most->first)
            evidence.stage = stage;
        else
            evidence.otherStages.emplace_back(stage);
    }
}

Verdict gradedCause(Verdict verdict, bool hasSign, const Gain& gain, const QueryFacts& facts, const Limits& limits) {
    verdict.result = Result::Pass;
    if (!hasSign)
        return verdict;
    if (!gain.ms() || !facts.timeMs) {
        verdict.result = Result::Unknown;
        addRemark(verdict, Message::tr("The source does not say how long that took."));
        return verdict;
    }
    const double faultMs = std::min(*gain.ms(), *facts.timeMs);
    verdict.result = cause::grade(faultMs, *facts.timeMs, limits);
    verdict.failsInStrictMode = verdict.result == Result::Fail;
    verdict.impactMs = wholeOf(faultMs);
    gain.blameStages(verdict.evidence);
    if (verdict.result == Result::Pass)
        addRemark(verdict, Message::tr("That cost too little time to matter."));
    return verdict;
}

Verdict gradedByEngine(Verdict verdict, bool hasSign, const Gain& gain, const QueryFacts& facts, const Limits& limits) {
    if (facts.plan.impala)
        return gradedAsDiagnosis(std::move(verdict), hasSign, gain.ms(), facts, limits);
    Limits forSpark = limits;
    forSpark.changed.insert_or_assign(std::string(cause::failShare.key), limits[sparkFailShare]);
    return gradedCause(std::move(verdict), hasSign, gain, facts, forSpark);
}

std::vector<std::string> sourcesOf(const Operator& node, const QueryFacts& facts) {
    // The search is cut short, as a chain of thousands of joins would otherwise be walked once for each.
    constexpr std::size_t mostSources = 3;
    constexpr std::size_t mostVisited = 200;
    std::vector<std::string> sources;
    for (const Operator* below : facts.index.subtree(node, mostVisited)) {
        std::string name = below->kind == OperatorKind::Scan ? below->shortName() : std::string();
        if (!name.empty() && sources.size() < mostSources && std::ranges::find(sources, name) == sources.end())
            sources.push_back(std::move(name));
    }
    return sources;
}

Message dataOf(const Operator& node, const QueryFacts& facts) {
    const std::vector<std::string> sources = sourcesOf(node, facts);
    if (!sources.empty())
        return Message::verbatim("%1").names(NameKind::Table, sources);
    constexpr std::size_t mostVisited = 200;
    return labelOf(*facts.index.subtree(node, mostVisited).back(), facts);
}

} // namespace plumbline::querychecks
