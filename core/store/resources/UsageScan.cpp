#include "core/store/resources/UsageScan.h"

#include "core/store/columns/RunScan.h"
#include "core/store/resources/RunUsage.h"

#include <algorithm>
#include <set>

namespace plumbline {
namespace {

/// The columns of a block that a UsageRow is made from.
class UsageBlock {
public:
    UsageBlock(RunBlock& block, bool withTitles)
        : m_subject(block.subject()), m_ids(block["entity"]), m_starts(block["start"]), m_series(block["series"]),
          m_users(block["user"]), m_pools(block["pool"]), m_environments(block["environment"]),
          m_titles(withTitles ? &block["title"] : nullptr) {}

    [[nodiscard]] UsageRow rowAt(std::uint32_t row) const {
        return {.id = EntityId{m_ids.values[row]},
                .subject = m_subject,
                .startMs = m_starts.figure(row),
                .series = m_series.figure(row).transform([](std::int64_t id) { return SeriesId{id}; }),
                .user = m_users.text(row),
                .pool = m_pools.text(row),
                .environment = m_environments.text(row),
                .title = m_titles ? m_titles->text(row) : std::string_view()};
    }

private:
    Subject m_subject;
    const StoredColumn& m_ids;
    const StoredColumn& m_starts;
    const StoredColumn& m_series;
    const StoredColumn& m_users;
    const StoredColumn& m_pools;
    const StoredColumn& m_environments;
    const StoredColumn* m_titles;
};

} // namespace

void scanUsage(Database& database, const Filter& filter, bool withTitles,
               const std::function<void(const UsageRow&)>& visit) {
    scanRuns(database, Subject::Job, filter, [&](RunBlock& block, const BlockRows& rows) {
        const UsageBlock jobs(block, withTitles);
        for (const std::uint32_t row : rows) {
            UsageRow job = jobs.rowAt(row);
            job.usage = loadJobUsage(database, job.id);
            visit(job);
        }
    });
    const std::vector<std::string> withJobs = database.column<std::string>("SELECT DISTINCT engine FROM jobs");
    scanRuns(database, Subject::Query, filter, [&](RunBlock& block, const BlockRows& rows) {
        const UsageBlock queries(block, withTitles);
        const StoredColumn& engines = block["engine"];
        const StoredColumn& durations = block["duration"];
        const StoredColumn& cpu = block["cores-used"];
        const StoredColumn& held = block["memory-held"];
        const StoredColumn& used = block["memory-used"];
        const StoredColumn& wasted = block["memory-wasted"];
        for (const std::uint32_t row : rows) {
            UsageRow query = queries.rowAt(row);
            if ((!query.startMs && !durations.figure(row)) || std::ranges::count(withJobs, engines.text(row)) > 0)
                continue;
            query.canHoldCores = engines.text(row) != nameOf(Engine::Impala);
            query.usage =
                QueryUsageColumns{cpu.figure(row), held.figure(row), used.figure(row), wasted.figure(row)}.usage();
            visit(query);
        }
    });
}

std::vector<std::string> loadEnvironments(Database& database) {
    std::set<std::string> names;
    for (const Subject subject : {Subject::Job, Subject::Query})
        scanRuns(database, subject, {}, [&names](RunBlock& block, const BlockRows&) {
            const StoredColumn& environments = block["environment"];
            for (std::size_t place = 0; place < environments.textCount(); ++place)
                names.emplace(environments.textAt(place));
        });
    names.erase("");
    return {names.begin(), names.end()};
}

} // namespace plumbline
