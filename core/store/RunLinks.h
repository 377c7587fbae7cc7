#pragma once

#include "core/model/Job.h"
#include "core/model/Query.h"
#include "core/store/Filter.h"

// Ids repeat, across clusters and attempts. Of several runs with one id, a link goes to the one that ran at that time.

namespace plumbline {

/// In order of start, then of the engine's id.
std::vector<EntityId> queriesByStart(Database& database, std::span<const EntityId> ids);

/// The jobs that ran a query: those that it names, and those that name it.
std::vector<EntityId> jobsOfQuery(Database& database, const Query& query);

/// The application whose log a Spark query was found in.
std::optional<EntityId> sparkJobOf(Database& database, EntityId query);

/// The queries that a job ran, or ran for.
std::vector<EntityId> queriesOfJob(Database& database, const Job& job, std::span<const Stage> stages);

} // namespace plumbline
