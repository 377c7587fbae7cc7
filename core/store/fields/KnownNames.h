#pragma once

#include "core/store/analysis/SeriesRuns.h"
#include "core/store/columns/RunColumns.h"

#include <string>
#include <string_view>
#include <vector>

// The names in a case that the search box offers. Each function looks for `typed` anywhere in a name, in either case.

namespace plumbline {

struct KnownName {
    std::string name;
    std::int64_t jobs = 0;
    std::int64_t queries = 0;
};

/// The names that jobs and queries have in a column of texts. Those that a term would match come first, then those
/// that start as typed. Of each kind the commonest comes first.
std::vector<KnownName> findNames(Database& database, ColumnId column, std::string_view typed, std::size_t most);
/// The same for tables, with those that no run uses.
std::vector<KnownName> findTableNames(Database& database, std::string_view typed, std::size_t most);
/// Series of jobs come first.
std::vector<SeriesInfo> findSeries(Database& database, std::string_view typed, std::size_t most);

} // namespace plumbline
