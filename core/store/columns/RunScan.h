#pragma once

#include "core/store/Filter.h"
#include "core/store/columns/RunBlock.h"

#include <functional>
#include <span>
#include <vector>

namespace plumbline {

/// Rows of a block, in rising order.
using BlockRows = std::vector<std::uint32_t>;

/// Visits the jobs, or the queries, that pass the filter, block by block, in order of id.
void scanRuns(Database& database, Subject subject, const Filter& filter,
              const std::function<void(RunBlock&, const BlockRows&)>& visit);

/// The outcome of each run of a block.
class BlockOutcomes {
public:
    explicit BlockOutcomes(RunBlock& block);
    Outcome operator[](std::uint32_t row) const { return m_byPlace[m_places[row]]; }

private:
    std::vector<Outcome> m_byPlace;
    std::span<const std::int64_t> m_places;
};

/// Which of the filters on health each run of a block passes.
class BlockHealth {
public:
    explicit BlockHealth(RunBlock& block);

    [[nodiscard]] bool is(std::uint32_t row, Health health) const {
        const Verdicts& verdicts = m_byPlace[m_places[row]];
        switch (health) {
        case Health::Any: return true;
        case Health::FailedChecks: return verdicts.fails;
        case Health::Warnings: return verdicts.warns;
        case Health::Passed:
        case Health::PassedWithWarnings:
            return verdicts.judged && !verdicts.fails && (verdicts.warns || health == Health::Passed) &&
                   m_outcomes[row] == Outcome::Succeeded;
        case Health::Unsuccessful: break;
        }
        return m_outcomes[row] == Outcome::Failed || (m_jobs && m_outcomes[row] == Outcome::Unknown);
    }

private:
    struct Verdicts {
        bool judged = false;
        bool fails = false;
        bool warns = false;
    };

    BlockOutcomes m_outcomes;
    std::vector<Verdicts> m_byPlace;
    std::span<const std::int64_t> m_places;
    bool m_jobs;
};

} // namespace plumbline
