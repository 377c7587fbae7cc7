#pragma once

#include "core/store/Database.h"

namespace plumbline {

/// Selects the ids of the queries that match its one parameter, which `searchExpression` makes. Use it as
/// `id IN (…)`.
inline constexpr std::string_view matchingQueriesSql = "SELECT rowid FROM query_search WHERE query_search MATCH ?";

/// Any typed text as a search of SQL, id, user, label and error. Each of its words must start a word, or a part of
/// one between underscores, whatever the case. Absent if the text is blank; text with no word matches nothing.
std::optional<std::string> searchExpression(std::string_view typed);

/// The distinct words of a query's texts, as the index takes them.
std::string searchWords(std::initializer_list<std::string_view> texts);

/// Takes a query out of the index. It needs the stored texts, so call it before they change or go.
void unindexQuery(Database& database, EntityId id);

} // namespace plumbline
