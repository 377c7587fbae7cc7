#pragma once

#include "core/store/Filter.h"

namespace plumbline {

/// In order of start, then of the engine's id.
std::vector<EntityId> queriesByStart(Database& database, std::span<const EntityId> ids);

/// The jobs that ran a query: those that it names, and those that name it.
std::vector<EntityId> jobsOfQuery(Database& database, const Query& query);

/// The queries that a job ran, or ran for.
std::vector<EntityId> queriesOfJob(Database& database, const Job& job, std::span<const Stage> stages);

} // namespace plumbline
