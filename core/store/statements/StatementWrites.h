#pragma once

#include "core/checks/sql/SqlChecks.h"
#include "core/sql/FactBook.h"
#include "core/store/Database.h"
#include <set>

// The tables that only the analysis of statements changes.

namespace plumbline {

/// A hash of a query's tables and filtered columns.
enum class Footprint : std::int64_t {};

/// What the last analysis of a query left. It outlives the query until the next one.
struct StoredStatement {
    Footprint footprint{};
    WorkloadShare share;
    std::optional<SeriesId> series;
};

/// Whether an earlier analysis left anything for an id from `first` to `last`.
bool anyAnalysedAmong(Database& database, EntityId first, EntityId last);
std::optional<StoredStatement> loadStatement(Database& database, EntityId id);
/// The id must be free.
void saveStatement(Database& database, EntityId id, Footprint footprint, const WorkloadShare& share);
void removeStatement(Database& database, EntityId id);

void addFootprint(Database& database, Footprint footprint, const std::vector<QueryTable>& tables);
void removeFootprintIfUnused(Database& database, Footprint footprint);

void addItemUse(Database& database, SharedKey item, EntityId query);
void removeItemUse(Database& database, SharedKey item, EntityId query);
std::int64_t loadWorkloadCount(Database& database, SharedKey key);
void saveWorkloadCount(Database& database, SharedKey key, std::int64_t count);
void raiseIssueOfItem(Database& database, SharedKey item);
void markQueriesWithItem(Database& database, SharedKey item);

/// Null removes them.
void saveTableFacts(Database& database, EntityId id, const sql::MergedFacts* merged);
std::optional<TableFacts> loadTableFacts(Database& database, EntityId id);
std::vector<TableFacts> loadTableFactsNamed(Database& database, std::string_view bareName);

/// The facts of one table that the queries were last analysed with.
struct AppliedFacts {
    std::string name;
    std::int64_t digest = 0;
    bool operator==(const AppliedFacts&) const = default;
};
/// Saves `now`, and gives what it replaces.
std::optional<AppliedFacts> exchangeAppliedFacts(Database& database, EntityId id,
                                                 const std::optional<AppliedFacts>& now);
/// Marks the queries that name one of the tables, with or without its database.
void markQueriesNaming(Database& database, const std::set<std::string>& tables);

} // namespace plumbline
