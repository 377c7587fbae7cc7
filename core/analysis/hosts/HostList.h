#pragma once

#include "core/store/hosts/RunHosts.h"

#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

// Hosts across all runs. A host's peers are the other hosts of the same runs, so a host that ran only the hard jobs
// is not blamed for them.

namespace plumbline {

enum class HostTrouble : std::uint8_t { Failures, SlowWork, LostExecutors };
inline constexpr std::array hostTroubles{HostTrouble::Failures, HostTrouble::SlowWork, HostTrouble::LostExecutors};

/// How often one kind of trouble met a host.
struct HostRate {
    std::int64_t count = 0;
    std::int64_t of = 0;        ///< attempts, compared work or executors
    std::vector<EntityId> jobs; ///< those that add to `count`, like `queries`
    std::vector<EntityId> queries;

    // The rest covers only the runs in which the host had peers.
    std::int64_t sharedCount = 0;
    std::int64_t blamed = 0; ///< for failures, only its own: see HostEffort
    std::int64_t sharedOf = 0;
    std::int64_t peersOf = 0;
    double expected = 0; ///< what `sharedCount` would be at its peers' rate in each of those runs

    /// Over the runs in which it had peers, so that it compares with theirs. Over all runs if there are none such.
    [[nodiscard]] std::optional<double> share() const;
    [[nodiscard]] std::optional<double> peersShare() const;
};

struct ListedHost {
    std::string name;
    std::int64_t jobs = 0;
    std::int64_t queries = 0;
    Figure taskMs;
    std::array<HostRate, hostTroubles.size()> rates;

    [[nodiscard]] const HostRate& operator[](HostTrouble trouble) const {
        return rates.at(std::to_underlying(trouble));
    }
    /// Whether it has clearly more of that trouble than its peers.
    [[nodiscard]] bool standsOut(HostTrouble trouble) const;
    [[nodiscard]] bool hasPeers() const;
};

/// The hosts of the runs that pass the filter. Its search and its terms on `host` choose among the hosts instead.
/// Those that stand out come first, then those with the most failed attempts, lost executors and slow work.
std::vector<ListedHost> listHosts(Database& database, const Filter& filter);

} // namespace plumbline
