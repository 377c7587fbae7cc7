#pragma once

#include "core/model/Job.h"
#include "core/model/Plan.h"
#include "core/model/Task.h"
#include "core/store/hosts/RunHosts.h"

#include <vector>

// What each host did for one run. Work is slow if it took at least twice as long as is usual for its stage or
// operator, allowing for the data that it read, and at least a second longer.

namespace plumbline {

/// Sums a job's attempts and executors by host.
class JobHostTally {
public:
    JobHostTally(const Job& job, std::size_t stages);

    /// Give it the attempts of every stage. A stage that comes again is ignored.
    void add(std::size_t position, const StageTasks& attempts);
    [[nodiscard]] const HostEfforts& hosts() const { return m_hosts; }

private:
    HostEfforts m_hosts;
    std::vector<bool> m_added;
};

/// The hosts that an Impala profile names. Empty for any other plan.
HostEfforts hostEffortsOf(const Plan& plan);

} // namespace plumbline
