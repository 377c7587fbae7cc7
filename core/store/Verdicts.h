#pragma once

#include "core/checks/CheckSet.h"
#include "core/model/Verdict.h"
#include "core/store/Database.h"

namespace plumbline {

/// Verdicts that are worked out together and replace each other.
enum class VerdictSet : std::uint8_t { Baselines, JobChecks, QueryChecks, TableChecks };

/// Also keeps the `flags` table, and the lists of checks in `jobs` or `queries`, in step.
void saveVerdicts(Database& database, EntityId subject, VerdictSet set, const std::vector<Verdict>& verdicts);
void removeVerdicts(Database& database, EntityId subject);
FlaggedChecks loadFlaggedChecks(Database& database, EntityId subject);
/// Set by set, each in the order saved.
std::vector<Verdict> loadVerdicts(Database& database, EntityId subject);

/// The same as they are stored, for another thread to unpack.
struct PackedVerdicts {
    std::vector<std::string> sets;

    [[nodiscard]] std::vector<Verdict> unpacked() const;
    /// Quicker, where the words are not needed.
    [[nodiscard]] std::vector<Result> results() const;
};
PackedVerdicts loadPackedVerdicts(Database& database, EntityId subject);

/// A verdict that warns or fails, without its words.
struct Flag {
    std::string check;
    Result result = Result::Warn;
    Figure impactMs;
    Figure wasteCoreMs;
    Figure wasteMemoryMbMs;
    bool causedFailure = false;
    std::vector<std::string> stages; ///< all that it blames, in order of id
    Figure operatorId;
    std::string host;
    std::string tables; ///< separated by commas
};

std::vector<Flag> loadFlags(Database& database, EntityId subject);

} // namespace plumbline
