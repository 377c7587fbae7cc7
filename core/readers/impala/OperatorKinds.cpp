#include "core/readers/impala/OperatorKinds.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace plumbline::impala {
namespace {

/// A part of an operator's name in the plan, and of its node's name in the profile.
struct NamedKind {
    std::string_view inPlan;
    std::string_view asNode;
    OperatorKind kind;
    Storage storage = Storage::Other;
    JoinAlgorithm algorithm = JoinAlgorithm::None;
};

constexpr auto namedKinds = [] {
    using enum OperatorKind;
    return std::to_array<NamedKind>({
        {"SCAN HDFS", "HDFS_SCAN", Scan, Storage::Files},
        {"SCAN S3", "HDFS_SCAN", Scan, Storage::Files},
        {"SCAN KUDU", "KUDU_SCAN", Scan, Storage::Kudu},
        {"SCAN ", "SCAN", Scan},
        {"AGGREGATE", "AGGREGATION", Aggregation},
        {"SORT", "SORT", Sort},
        {"TOP-N", "TOPN", Sort},
        {"HASH JOIN", "HASH_JOIN", Join, Storage::Other, JoinAlgorithm::Hash},
        {"NESTED LOOP JOIN", "NESTED_LOOP_JOIN", Join, Storage::Other, JoinAlgorithm::NestedLoop},
        {"CROSS JOIN", "CROSS_JOIN", Join, Storage::Other, JoinAlgorithm::NestedLoop},
        {"EXCHANGE", "EXCHANGE", Exchange},
        {"ANALYTIC", "ANALYTIC", Window},
        {"UNION", "UNION", Union},
        {"SELECT", "SELECT", Filter},
        {"UNNEST", "UNNEST", Expand},
        {"SUBPLAN", "SUBPLAN", Subquery},
    });
}();

constexpr auto joinTypes = std::to_array<std::pair<std::string_view, JoinType>>({
    {"INNER", JoinType::Inner},
    {"CROSS", JoinType::Cross},
    {"LEFT OUTER", JoinType::LeftOuter},
    {"RIGHT OUTER", JoinType::RightOuter},
    {"FULL OUTER", JoinType::FullOuter},
    {"LEFT SEMI", JoinType::LeftSemi},
    {"RIGHT SEMI", JoinType::RightSemi},
    {"LEFT ANTI", JoinType::LeftAnti},
    {"RIGHT ANTI", JoinType::RightAnti},
});

constexpr std::size_t longestLine = 400;

std::string detailOf(const PlannedOperator& planned) {
    static constexpr auto telling = enumNames("predicates:", "group by:", "order by:", "partition by:",
                                              "runtime filters:", "limit:", "partitions=", "having:");
    std::string detail(shortened(planned.detail, longestLine));
    for (const std::string_view line : planned.lines) {
        const std::string_view label = line.substr(0, line.find_first_of(":=") + 1);
        if (!label.contains("parquet") && std::ranges::any_of(telling, [&](auto end) { return label.ends_with(end); }))
            detail.append("\n").append(shortened(line, longestLine));
    }
    return detail;
}

std::string propertyOf(const PlannedOperator& planned, std::string_view label) {
    return std::string(shortened(planned.property(label).value_or(""), longestLine));
}

Distribution distributionOf(std::string_view detail) {
    if (detail.contains("BROADCAST"))
        return Distribution::Broadcast;
    if (detail.contains("UNPARTITIONED"))
        return Distribution::Single;
    if (detail.starts_with("HASH") || detail.contains("PARTITIONED"))
        return Distribution::Hash;
    return detail.starts_with("RANDOM") ? Distribution::RoundRobin : Distribution::Unknown;
}

/// "a.id = b.id, concat(a.x, a.y) IS NOT DISTINCT FROM b.z". It gives no keys if one pair cannot be told apart.
void addJoinKeys(std::string_view predicates, JoinFacts& join) {
    std::vector<std::string> left;
    std::vector<std::string> right;
    std::size_t start = 0;
    int depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i <= predicates.size(); ++i) {
        const char c = i < predicates.size() ? predicates[i] : ',';
        quoted = quoted != (c == '\'');
        depth += quoted ? 0 : (c == '(' ? 1 : 0) - (c == ')' ? 1 : 0);
        if (quoted || depth != 0)
            continue;
        if (c == ',' && left.size() == right.size())
            return;
        if (c == ',') {
            right.emplace_back(trimmed(predicates.substr(start, i - start)));
            start = i + 1;
        }
        for (const std::string_view equals : {" = ", " IS NOT DISTINCT FROM "}) {
            if (left.size() == right.size() && i >= start && predicates.substr(i).starts_with(equals)) {
                left.emplace_back(trimmed(predicates.substr(start, i - start)));
                start = i + equals.size();
            }
        }
    }
    if (left.size() != right.size())
        return;
    join.leftKeys = std::move(left);
    join.rightKeys = std::move(right);
}

void describeJoin(const PlannedOperator& planned, JoinFacts& join) {
    const auto type =
        std::ranges::find_if(joinTypes, [&](const auto& named) { return planned.detail.contains(named.first); });
    join.type = type != joinTypes.end() ? type->second : JoinType::Unknown;
    join.nullAware = planned.detail.contains("NULL AWARE");
    join.distribution = distributionOf(planned.detail);
    if (join.distribution != Distribution::Unknown)
        join.strategy = join.distribution == Distribution::Broadcast ? "BROADCAST" : "PARTITIONED";
    for (const std::string_view label : {"join predicates:", "other join predicates:", "predicates:"})
        if (join.condition.empty())
            join.condition = propertyOf(planned, label);
    addJoinKeys(propertyOf(planned, "hash predicates:"), join);
    join.conditionHasOr = join.condition.contains(" OR ");
    join.conditionHasRange = join.condition.find_first_of("<>") != std::string::npos;
}

} // namespace

Operator describeOperator(const PlannedOperator& planned, std::string_view nodeKind) {
    Operator node{.title = std::string(planned.name), .detail = detailOf(planned)};
    if (node.title.empty()) {
        node.title = nodeKind;
        std::ranges::replace(node.title, '_', ' ');
    }
    const auto named = std::ranges::find_if(namedKinds, [&](const NamedKind& row) {
        return nodeKind.empty() ? planned.name.contains(row.inPlan) : nodeKind.contains(row.asNode);
    });
    if (named == namedKinds.end())
        return node;
    node.kind = named->kind;
    node.scan.storage = named->storage;
    node.join.algorithm = named->algorithm;
    if (node.kind == OperatorKind::Join) {
        describeJoin(planned, node.join);
    } else if (node.kind == OperatorKind::Exchange) {
        node.distribution = distributionOf(planned.detail);
    } else if (node.kind == OperatorKind::Scan) {
        node.scan.partitionFilters = propertyOf(planned, "partition predicates:");
        node.scan.pushedFilters = propertyOf(planned, "kudu predicates:");
        node.scan.filters = propertyOf(planned, "predicates:");
        if (planned.property("Iceberg snapshot id"))
            node.scan.layout = FileLayout::Iceberg;
    }
    return node;
}

} // namespace plumbline::impala
