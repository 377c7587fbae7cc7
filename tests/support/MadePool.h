#pragma once

#include "tests/support/MadeCase.h"

namespace plumbline::test {

/// Impala queries in the pool root.bi, admitted first come first served.
struct MadePool {
    std::size_t running = 2; ///< how many fit at once
    std::int64_t hostBytes = 8 * gigabyte;
    std::int64_t peakBytes = gigabyte;
    std::int64_t timeoutMs = hourMs;
    std::string reason;
    std::vector<QueryRecord> records;

    /// They come in order of arrival, and run on 4 hosts. The id is "q" and the query's position.
    Query& submit(std::int64_t arrivalSeconds, std::int64_t heldSeconds);
    /// Also flags each wait, and says that missing statistics of db.orders cost the `slow` ones that share of their
    /// run.
    std::vector<EntityId> addTo(TestCase& testCase, const std::vector<std::size_t>& slow = {},
                                double share = 0.9) const;

private:
    std::vector<std::int64_t> m_freeMs;
};

} // namespace plumbline::test
