#include "core/checks/query/QueryCheck.h"

#include <algorithm>

// Missing statistics lead to a low estimate, that to a large right side of a join, and that to a late runtime filter.
// Findings fold these into the first, whose words must then tell the rest.

namespace plumbline::querychecks {
namespace {

bool isBelow(const Operator& node, const Operator* top, const QueryFacts& facts) {
    const Operator* above = &node;
    for (std::size_t step = 0; above && above != top && step < facts.plan.operators.size(); ++step)
        above = facts.index.reader(*above);
    return top && above == top;
}

struct ChainLink {
    Verdict* verdict = nullptr;
    const Operator* node = nullptr;
};

/// The costliest flagged verdict of these checks that blames an operator.
ChainLink flaggedLink(std::vector<Verdict>& verdicts, std::initializer_list<std::string_view> checks,
                      const QueryFacts& facts) {
    ChainLink link;
    for (Verdict& verdict : verdicts) {
        if (!isFlagged(verdict.result) || !verdict.evidence.operatorId ||
            std::ranges::count(checks, verdict.check) == 0)
            continue;
        if (!link.verdict || verdict.impactMs > link.verdict->impactMs)
            link = {&verdict, facts.index.find(*verdict.evidence.operatorId)};
    }
    return link.node ? link : ChainLink{};
}

/// Adds the wait to a verdict that blames the filter's join, or something on that join's right side.
void tellLateFilter(const ChainLink& cause, const ChainLink& wait, const QueryFacts& facts) {
    const std::optional<AwaitedFilter> filter = wait.node ? awaitedFilterOf(*wait.node, facts) : std::nullopt;
    if (!filter || (cause.node != filter->join && !isBelow(*cause.node, facts.index.input(*filter->join, 1), facts)))
        return;
    addRemark(*cause.verdict, Message::tr("Meanwhile %1 waited %2 for the runtime filter %3 of %4.")
                                  .message(labelOf(*wait.node, facts))
                                  .millis(wait.node->impala.longestFilterWaitMs.value_or(0))
                                  .text(filter->name)
                                  .message(labelOf(*filter->join, facts)));
    // The scan starts as soon as the join is built, so what shortens the build ends the wait too.
    if (cause.verdict->impactMs)
        cause.verdict->impactMs = std::max(cause.verdict->impactMs, wait.verdict->impactMs);
}

} // namespace

std::optional<AwaitedFilter> awaitedFilterOf(const Operator& scan, const QueryFacts& facts) {
    const std::vector<std::int64_t>& awaited =
        scan.impala.missedFilterIds.empty() ? scan.impala.filterIds : scan.impala.missedFilterIds;
    std::optional<AwaitedFilter> slowest;
    double slowestMs = -1;
    constexpr std::size_t mostVisited = 200;
    // A filter goes to the scans below the join that makes it.
    const Operator* join = facts.index.reader(scan);
    for (std::size_t step = 0; join && step < mostVisited; ++step, join = facts.index.reader(*join)) {
        const auto id = std::ranges::find_first_of(awaited, join->impala.filterIds);
        const Operator* right = facts.index.input(*join, 1);
        if (join->kind != OperatorKind::Join || id == awaited.end() || !right)
            continue;
        double ms = buildMsOf(*join).value_or(0);
        for (const Operator* below : facts.index.subtree(*right, mostVisited))
            ms += below->timeMs.value_or(0);
        if (ms <= slowestMs)
            continue;
        const std::string digits = std::to_string(*id);
        slowest = {join, "RF" + std::string(3 - std::min<std::size_t>(digits.size(), 3), '0') + digits};
        slowestMs = ms;
    }
    return slowest;
}

void linkChains(std::vector<Verdict>& verdicts, const QueryFacts& facts) {
    const ChainLink wait = flaggedLink(verdicts, {"runtime-filter-wait"}, facts);
    const ChainLink join = flaggedLink(verdicts, {"join-order", "large-broadcast"}, facts);
    for (const std::string_view check :
         {"missing-table-statistics", "corrupt-table-statistics", "cardinality-underestimate"}) {
        const ChainLink cause = flaggedLink(verdicts, {check}, facts);
        if (!cause.node)
            continue;
        if (join.node && isBelow(*cause.node, join.node, facts)) {
            addRemark(*cause.verdict, join.verdict->message);
            if (cause.verdict->impactMs)
                cause.verdict->impactMs = std::max(cause.verdict->impactMs, join.verdict->impactMs);
        }
        tellLateFilter(cause, wait, facts);
    }
    for (const std::string_view check : {"join-order", "large-broadcast"})
        if (const ChainLink cause = flaggedLink(verdicts, {check}, facts); cause.node)
            tellLateFilter(cause, wait, facts);
}

} // namespace plumbline::querychecks
