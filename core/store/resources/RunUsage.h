#pragma once

#include "core/model/Query.h"
#include "core/model/Usage.h"
#include "core/store/Database.h"

#include <vector>

namespace plumbline {

/// The stages add up to the whole.
struct JobUsage {
    RunUsage whole;
    std::vector<StageUsage> stages;
};

/// Also fills in the job's columns in the lists.
void saveJobUsage(Database& database, EntityId job, const JobUsage& usage);
/// Until the job is analysed, all that it held is `Unknown`.
RunUsage loadJobUsage(Database& database, EntityId job);
std::vector<StageUsage> loadStageUsage(Database& database, EntityId job);

/// Does what `loadJobUsage` does for many jobs, in rising order of id, with less work for each.
class JobUsageReader {
public:
    JobUsageReader(Database& database, EntityId first);
    RunUsage usageOf(EntityId job);

private:
    Database& m_database;
    Rows m_rows;
    bool m_hasRow;
};

/// A query's usage, as its row holds it.
struct QueryUsageColumns {
    Figure cpuMs;
    Figure heldMbMs;
    Figure usedMbMs; ///< 0 only if the query failed
    Figure wastedMbMs;

    /// Only an Impala query holds anything itself. Others run inside jobs.
    static QueryUsageColumns of(const Query& query, Figure cpuMs);
    [[nodiscard]] RunUsage usage() const;
};

RunUsage loadQueryUsage(Database& database, EntityId query);

} // namespace plumbline
