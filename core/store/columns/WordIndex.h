#pragma once

#include "core/sql/KeyMap.h"
#include "core/store/columns/RunBlock.h"
#include "core/store/statements/SearchWords.h"

#include <bitset>

// Which queries of a block have which words. Each batch of new queries adds a segment: its words in order, cut into
// pages. SQLite's FTS5 would take a quarter of the writer's time, and 0.3 s to find a common word in a million queries.

namespace plumbline {

/// A bit for each id of a block.
using BlockIds = std::bitset<idsInBlock>;

/// A word, and the places in their block of the queries that have it.
struct WordUses {
    std::string word;
    std::string steps;         ///< varints: each place less the one before
    std::size_t lastPlace = 0; ///< while it is written
    PLUMBLINE_FIELDS(word, steps)
};

class WordIndexWriter {
public:
    explicit WordIndexWriter(Database& database) : m_database(database) {}

    /// `words` comes from `searchWords`. The index must not have the query.
    void add(EntityId query, std::string_view words);
    /// Call before a commit.
    void flush();

private:
    Database& m_database;
    EntityId m_lastQuery{};
    std::vector<WordUses> m_words;
    sql::KeyMap m_byHash;
    std::size_t m_bytes = 0;
};

void removeWords(Database& database, std::span<const std::int64_t> queries);

/// The queries of the block that have every term.
BlockIds findWords(Database& database, std::int64_t block, std::span<const SearchTerm> terms);

} // namespace plumbline
