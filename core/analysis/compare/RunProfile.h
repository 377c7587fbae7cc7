#pragma once

#include "core/analysis/compare/RunComparison.h"
#include "core/model/Job.h"

#include <set>

namespace plumbline {

/// A run, or the medians of several, reduced to what can be compared with another: nothing in it is keyed by an id.
struct RunProfile {
    using Figures = std::map<Measure, double>;

    /// The stages or operators that do the same thing, fed by the same things.
    struct Part {
        std::uint64_t likeness = 0; ///< equal for parts that do the same thing, whatever feeds them
        bool isStage = false;
        Message name;
        std::string id; ///< of the longest
        double longestMs = -1;
        std::int64_t count = 0;
        Figures figures;
    };

    struct PlanStep {
        Message name;
        std::int64_t count = 0;
    };

    Subject subject = Subject::Job;
    ComparedSide side;
    Figure lastStartMs;
    Figures totals;
    std::map<std::uint64_t, Part> parts;
    std::map<std::uint64_t, PlanStep> plan;
    std::optional<std::map<std::string, std::string>> settings; ///< absent if the source does not record them
    std::set<std::string> unsettled;                            ///< settings that differ from run to run
    std::vector<TableAccess> tablesRead;
    std::map<std::string, std::string> failedChecks; ///< by id, with the tables that each blames; no baselines
};

/// Absent if the id is neither a job's nor a query's.
std::optional<RunProfile> loadRunProfile(Database& database, EntityId run);
/// Medians of figures, and the parts and settings that most of the runs have. Absent if none of them exists.
std::optional<RunProfile> loadTypicalProfile(Database& database, std::span<const EntityId> runs);

/// Everything but the causes.
RunComparison compareProfiles(const RunProfile& before, const RunProfile& after);

} // namespace plumbline
