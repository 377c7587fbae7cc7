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

} // namespace plumbline
