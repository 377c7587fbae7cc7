#include "core/readers/spark/TableTally.h"

#include "core/base/Strings.h"

namespace plumbline::spark {

void nameNestedTargets(MeasuredPlan& plan) {
    std::string target;
    for (Operator& node : plan.operators) {
        std::optional<TableAccess>& access = plan.timers[node.id].access;
        if (!access || !access->written)
            continue;
        if (access->location.empty())
            target = access->table;
        else if (access->table.empty())
            node.table = access->table = target;
    }
}

void TableTally::add(const MeasuredPlan& plan, const std::optional<std::string>& diskCache) {
    for (const Operator& node : plan.operators) {
        const OperatorTimers& timers = plan.timers[node.id];
        if (!timers.access)
            continue;
        TableAccess access = *timers.access;
        // The plan of a cached DataFrame is repeated under each of its readers, where it does not run.
        if (access.written || (timers.behindCache && timers.reportedBy.empty())) {
            access.bytesRead.reset();
            add(access);
            continue;
        }
        access.scans = 1;
        if (diskCache && lowered(node.title).contains("parquet")) {
            const bool off = diskCache->empty() ? !timers.usedDiskCache && !timers.reportedBy.empty()
                                                : equalsIgnoringCase(*diskCache, "false");
            access.scansWithoutDiskCache = off ? 1 : 0;
        }
        add(access);
    }
}

void TableTally::add(const TableAccess& access) {
    const auto [place, isNew] =
        m_accesses.try_emplace({access.table.empty() ? access.location : access.table, access.written}, access);
    if (isNew)
        return;
    TableAccess& sum = place->second;
    if (sum.location.empty())
        sum.location = access.location;
    sum.scans += access.scans;
    accumulate(sum.bytesRead, access.bytesRead);
    accumulate(sum.scansWithoutDiskCache, access.scansWithoutDiskCache);
}

std::vector<TableAccess> TableTally::accesses() const {
    std::vector<TableAccess> all;
    all.reserve(m_accesses.size());
    for (const auto& [key, access] : m_accesses)
        all.push_back(access);
    return all;
}

} // namespace plumbline::spark
