#include "core/store/columns/RunBlock.h"

#include "core/base/Strings.h"
#include "core/store/Packing.h"
#include "core/store/Pending.h"
#include "core/store/columns/ComputedColumns.h"

#include <protozero/exception.hpp>

#include <unordered_map>

namespace plumbline {
namespace {

Work blockWorkOf(Subject subject) {
    return subject == Subject::Job ? Work::JobBlock : Work::QueryBlock;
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

std::vector<StoredColumn> readBlockFromTable(Database& database, Subject subject, std::int64_t block,
                                             const std::vector<ColumnId>& wanted) {
    std::vector<StoredColumn> columns(wanted.size());
    std::vector<TextPlaces> places(wanted.size());
    Rows rows = database.select(selectColumns(subject, wanted) + " WHERE id >= ? AND id < ? ORDER BY id",
                                block * idsInBlock, (block + 1) * idsInBlock);
    while (rows.next())
        for (int i = 0; StoredColumn & column : columns) {
            column.values.push_back(wanted[i]->type == ColumnType::Number
                                        ? rows.get<Figure>(i).value_or(StoredColumn::absent)
                                        : places[i].placeOf(rows.get<std::string_view>(i), column));
            ++i;
        }
    return columns;
}

/// Absent if the block was stored before the column was added.
std::optional<StoredColumn> loadStoredColumn(Database& database, Subject subject, std::int64_t block, ColumnId id) {
    Rows rows = database.select("SELECT data FROM run_columns WHERE subject = ? AND block = ? AND name = ?", subject,
                                block, id->id);
    if (!rows.next())
        return std::nullopt;
    StoredColumn column = decodeColumn(unpack(rows.get<Blob>(0).bytes));
    if ((id->type == ColumnType::Number) != (column.textCount() == 0))
        throw protozero::invalid_length_exception();
    return column;
}

} // namespace

const StoredColumn& RunBlock::operator[](ColumnId column) {
    std::optional<StoredColumn>& values = m_columns.at(column.index());
    if (values)
        return *values;
    if (column->computed != Computed::No)
        values = computeColumn(m_database, *this, column->computed);
    else if (m_stale == Stale::None || (m_stale == Stale::Issues && column->type != ColumnType::Issues))
        values = loadStoredColumn(m_database, m_subject, m_number, column);
    if (!values)
        values = std::move(readBlockFromTable(m_database, m_subject, m_number, {column}).front());
    if (m_rows.value_or(values->values.size()) != values->values.size())
        throw protozero::invalid_length_exception();
    m_rows = values->values.size();
    return *values;
}

std::map<std::int64_t, Stale> listBlocks(Database& database, Subject subject) {
    std::map<std::int64_t, Stale> blocks;
    for (const std::int64_t block :
         database.column<std::int64_t>("SELECT DISTINCT block FROM run_columns WHERE subject = ?", subject))
        blocks[block] = Stale::None;
    if (subject == Subject::Query)
        for (const std::int64_t block : peekPending(database, Work::BlockIssues, -1, INT64_MAX))
            blocks[block] = Stale::Issues;
    for (const std::int64_t block : peekPending(database, blockWorkOf(subject), -1, INT64_MAX))
        blocks[block] = Stale::All;
    return blocks;
}

void markBlockStale(Database& database, Subject subject, EntityId run) {
    markPending(database, blockWorkOf(subject), blockOf(run));
}

void renewBlock(Database& database, Subject subject, std::int64_t block, Stale stale) {
    if (subject == Subject::Query)
        dropPending(database, Work::BlockIssues, std::array{block});
    if (stale == Stale::All) {
        dropPending(database, blockWorkOf(subject), std::array{block});
        database.execute("DELETE FROM run_columns WHERE subject = ? AND block = ?", subject, block);
    }
    std::vector<ColumnId> wanted = columnsOf(subject);
    std::erase_if(wanted, [stale](ColumnId column) {
        return stale == Stale::All ? column->shown == Shown::InCell || column->computed != Computed::No
                                   : column->type != ColumnType::Issues;
    });
    const std::vector<StoredColumn> columns = readBlockFromTable(database, subject, block, wanted);
    for (std::size_t i = 0; i < columns.size() && !columns[i].values.empty(); ++i)
        database.execute("INSERT OR REPLACE INTO run_columns VALUES (?, ?, ?, ?)", subject, block, wanted[i]->id,
                         Blob{pack(encodeColumn(columns[i]))});
}

} // namespace plumbline
