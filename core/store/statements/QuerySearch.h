#pragma once

#include "core/store/Database.h"

namespace plumbline {

struct Query;

/// Selects the ids of the queries that match its one parameter, which `searchExpression` makes. Use it as
/// `id IN (…)`.
inline constexpr std::string_view matchingQueriesSql = "SELECT rowid FROM query_search WHERE query_search MATCH ?";

/// Any typed text as a search of SQL, id, user, label and error. Each of its words must start a word there, or follow
/// an underscore in one, whatever the case; one of under three bytes must be whole. Absent if the text is blank.
std::optional<std::string> searchExpression(std::string_view typed);

/// The distinct words of a query's texts. The index keeps no text, and can forget a query only when given the same
/// words again, so a change here needs a migration that empties it.
std::string searchWords(const Query& query);

void indexQuery(Database& database, EntityId id, std::string_view words);

/// Takes a query out of the index. It needs the stored texts, so call it before they change or go.
void unindexQuery(Database& database, EntityId id);

} // namespace plumbline
