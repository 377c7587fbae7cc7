#pragma once

#include "core/model/QueryRecord.h"
#include "core/readers/spark/Digest.h"

namespace plumbline::spark {

struct MetricTotal {
    std::int64_t value = 0;
    std::vector<std::int64_t> stages;
};

/// By accumulator id.
using MetricTotals = std::map<std::int64_t, MetricTotal>;

/// Joins a plan with its metrics' values, and appends its operators and tables. Those of a nested execution become
/// an input of the first operator. `diskCache` is absent where there is no such cache, and empty if it is not set.
void appendPlan(QueryRecord& record, std::vector<PlanNode> plan, const MetricTotals& totals,
                const std::optional<std::string>& diskCache);

/// The rows that leave the first operator, where the plan counts them.
Figure rowsProducedBy(const std::vector<Operator>& operators);

/// Sums the accesses that are alike.
class TableTally {
public:
    void add(const TableAccess& access);
    [[nodiscard]] std::vector<TableAccess> accesses() const;

private:
    std::map<std::pair<std::string, bool>, TableAccess> m_accesses;
};

} // namespace plumbline::spark
