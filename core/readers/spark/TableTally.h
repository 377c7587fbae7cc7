#pragma once

#include "core/readers/spark/Operators.h"

namespace plumbline::spark {

/// CREATE TABLE AS SELECT names its table, and the insert nested in it gives only the folder. This names that too.
void nameNestedTargets(MeasuredPlan& plan);

/// Sums the accesses that are alike.
class TableTally {
public:
    void add(const TableAccess& access);
    /// Adds a plan's scans and writes. `diskCache` is absent where there is no such cache, and empty if it is not set.
    void add(const MeasuredPlan& plan, const std::optional<std::string>& diskCache);
    [[nodiscard]] std::vector<TableAccess> accesses() const;

private:
    std::map<std::pair<std::string, bool>, TableAccess> m_accesses;
};

} // namespace plumbline::spark
