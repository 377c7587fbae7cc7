#include "core/store/hosts/RunHosts.h"

#include "core/base/Strings.h"
#include "core/store/columns/RunScan.h"

#include <algorithm>
#include <charconv>

namespace plumbline {
namespace {

/// Reads a row of the view `run_host_lines`.
std::optional<NamedHostEffort> parseHostLine(std::string_view line) {
    HostEffort effort;
    std::int64_t taskMs = 0;
    const char* at = line.data();
    const char* end = at + line.size();
    for (std::int64_t* figure : {&effort.attempts, &effort.failedAttempts, &effort.ownFailures, &taskMs,
                                 &effort.compared, &effort.slow, &effort.executors, &effort.lostExecutors}) {
        const auto [after, error] = std::from_chars(at, end, *figure);
        if (error != std::errc() || after == end)
            return std::nullopt;
        at = after + 1;
    }
    effort.taskMs = taskMs < 0 ? Figure() : taskMs;
    return NamedHostEffort{{at, end}, effort};
}

} // namespace

HostEffort& HostEffort::operator+=(const HostEffort& other) {
    attempts += other.attempts;
    failedAttempts += other.failedAttempts;
    ownFailures += other.ownFailures;
    accumulate(taskMs, other.taskMs);
    compared += other.compared;
    slow += other.slow;
    executors += other.executors;
    lostExecutors += other.lostExecutors;
    return *this;
}

void addRunHosts(Database& database, EntityId run, const HostEfforts& hosts) {
    for (const auto& [host, effort] : hosts)
        if (!host.empty() && !host.contains('\n'))
            database.execute("INSERT INTO run_hosts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", run, host, effort.attempts,
                             effort.failedAttempts, effort.ownFailures, effort.taskMs, effort.compared, effort.slow,
                             effort.executors, effort.lostExecutors);
}

void removeRunHosts(Database& database, EntityId run) {
    database.execute("DELETE FROM run_hosts WHERE run = ?", run);
}

void scanRunHosts(Database& database, Subject subject, const Filter& filter,
                  const std::function<void(EntityId, std::span<const NamedHostEffort>)>& visit) {
    std::vector<NamedHostEffort> hosts;
    scanRuns(database, subject, filter, [&](RunBlock& block, const BlockRows& rows) {
        const StoredColumn& work = block["host-work"];
        if (work.textBytes.empty())
            return;
        const StoredColumn& ids = block["entity"];
        for (const std::uint32_t row : rows) {
            hosts.clear();
            for (const std::string_view line : split(work.text(row), '\n'))
                if (const std::optional<NamedHostEffort> host = parseHostLine(line))
                    hosts.push_back(*host);
            if (!hosts.empty())
                visit(EntityId{ids.values[row]}, hosts);
        }
    });
}

} // namespace plumbline
