#include "core/store/columns/QueryBlock.h"

#include "core/base/Strings.h"
#include "core/store/Packing.h"
#include "core/store/Pending.h"

#include <protozero/exception.hpp>

#include <unordered_map>

namespace plumbline {
namespace {

constexpr std::array<std::string_view, QueryBlock::fields> queryFieldSql{
    "id",
    "start_ms",
    "duration_ms",
    "queued_ms",
    "bytes_read",
    "rows_produced",
    "peak_memory_bytes",
    "series_id",
    "checked",
    "fail_mask",
    "warn_mask",
    "issue_mask",
    "status",
    "statement_type",
    "engine",
    "user",
    "pool",
    "database",
    "fingerprint",
    "query_id",
    "(SELECT lower(substr(coalesce(sql, label), 1, 64)) FROM query_details WHERE id = queries.id)",
};

constexpr bool holdsTexts(std::size_t field) {
    return field >= static_cast<std::size_t>(QueryField::Status);
}

/// Keeps each distinct text of a column once.
class TextPlaces {
public:
    std::int64_t placeOf(std::string_view text, StoredColumn& column) {
        if (!column.values.empty() && column.text(column.values.size() - 1) == text)
            return column.values.back();
        const auto [known, isNew] = m_byHash.try_emplace(hashOf(text));
        if (isNew || column.textAt(known->second) != text)
            known->second = column.addText(text);
        return known->second;
    }

private:
    std::unordered_map<std::uint64_t, std::int64_t> m_byHash;
};

std::vector<StoredColumn> scanQueryBlock(Database& database, std::int64_t block, std::size_t first, std::size_t count) {
    std::string select;
    for (const std::string_view sql : std::span(queryFieldSql).subspan(first, count))
        select.append(select.empty() ? "SELECT " : ", ").append(sql);
    std::vector<StoredColumn> columns(count);
    std::vector<TextPlaces> places(count);
    Rows rows = database.select(select + " FROM queries WHERE id >= ? AND id < ? ORDER BY id", block * idsInQueryBlock,
                                (block + 1) * idsInQueryBlock);
    while (rows.next())
        for (int i = 0; StoredColumn & column : columns) {
            column.values.push_back(holdsTexts(first + i) ? places[i].placeOf(rows.get<std::string_view>(i), column)
                                                          : rows.get<Figure>(i).value_or(StoredColumn::absent));
            ++i;
        }
    return columns;
}

StoredColumn loadQueryColumn(Database& database, std::int64_t block, std::size_t field) {
    Rows rows = database.select("SELECT data FROM query_columns WHERE block = ? AND field = ?", block, field);
    StoredColumn column = decodeColumn(rows.next() ? unpack(rows.get<Blob>(0).bytes) : std::string());
    if (holdsTexts(field) != (column.textCount() > 0))
        throw protozero::invalid_length_exception();
    return column;
}

} // namespace

const StoredColumn& QueryBlock::operator[](QueryField field) {
    const auto wanted = static_cast<std::size_t>(field);
    std::optional<StoredColumn>& column = m_columns.at(wanted);
    if (column)
        return *column;
    const bool stale = m_stale == Stale::All || (m_stale == Stale::Issues && field == QueryField::IssueMask);
    column = stale ? std::move(scanQueryBlock(m_database, m_number, wanted, 1).front())
                   : loadQueryColumn(m_database, m_number, wanted);
    if (m_rows.value_or(column->values.size()) != column->values.size())
        throw protozero::invalid_length_exception();
    m_rows = column->values.size();
    return *column;
}

std::map<std::int64_t, Stale> listQueryBlocks(Database& database) {
    std::map<std::int64_t, Stale> blocks;
    for (const std::int64_t block : database.column<std::int64_t>("SELECT block FROM query_columns WHERE field = 0"))
        blocks[block] = Stale::None;
    for (const std::int64_t block : peekPending(database, Work::BlockIssues, -1, INT64_MAX))
        blocks[block] = Stale::Issues;
    for (const std::int64_t block : peekPending(database, Work::QueryBlock, -1, INT64_MAX))
        blocks[block] = Stale::All;
    return blocks;
}

void markQueryBlockStale(Database& database, EntityId query) {
    markPending(database, Work::QueryBlock, blockOf(query));
}

void renewQueryBlock(Database& database, std::int64_t block, Stale stale) {
    const bool all = stale == Stale::All;
    dropPending(database, Work::BlockIssues, std::array{block});
    if (all) {
        dropPending(database, Work::QueryBlock, std::array{block});
        database.execute("DELETE FROM query_columns WHERE block = ?", block);
    }
    auto field = static_cast<std::size_t>(all ? QueryField::Id : QueryField::IssueMask);
    for (const StoredColumn& column : scanQueryBlock(database, block, field, all ? QueryBlock::fields : 1))
        if (!column.values.empty())
            database.execute("INSERT OR REPLACE INTO query_columns VALUES (?, ?, ?)", block, field++,
                             Blob{pack(encodeColumn(column))});
}

} // namespace plumbline
