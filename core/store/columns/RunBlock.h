#pragma once

#include "core/store/Database.h"
#include "core/store/columns/Column.h"
#include "core/store/columns/RunColumns.h"

#include <array>
#include <map>
#include <optional>
#include <utility>

// SQLite takes a second to scan a million rows, which is too slow for a click. So the case holds a compressed copy of
// the lists' columns, for blocks of neighbouring ids. Whatever writes to `jobs` or `queries` marks the block as stale.
// A stale block is read from the table until the analysis stores it again.

namespace plumbline {

constexpr std::int64_t idsInBlock = 4096;

constexpr std::int64_t blockOf(EntityId run) {
    return std::to_underlying(run) / idsInBlock;
}

constexpr std::size_t placeInBlock(EntityId run) {
    return static_cast<std::size_t>(run) % idsInBlock;
}

/// Which stored columns of a block are out of date.
enum class Stale : std::uint8_t { None, Issues, All };

/// The jobs, or the queries, of one block, in order of id. Each column is read when it is first asked for.
class RunBlock {
public:
    RunBlock(Database& database, Subject subject, std::int64_t number, Stale stale)
        : m_database(database), m_subject(subject), m_number(number), m_stale(stale) {}

    [[nodiscard]] Subject subject() const { return m_subject; }
    [[nodiscard]] bool has(ColumnId column) const { return column->existsIn(m_subject); }
    /// The subject must have the column.
    const StoredColumn& operator[](ColumnId column);

private:
    Database& m_database;
    Subject m_subject;
    std::int64_t m_number;
    Stale m_stale;
    std::optional<std::size_t> m_rows;
    std::array<std::optional<StoredColumn>, runColumns.size()> m_columns;
};

/// The numbers of the blocks that may hold jobs, or queries.
std::map<std::int64_t, Stale> listBlocks(Database& database, Subject subject);
void markBlockStale(Database& database, Subject subject, EntityId run);
/// Stores a block again, so that it is no longer stale.
void renewBlock(Database& database, Subject subject, std::int64_t block, Stale stale);

} // namespace plumbline
