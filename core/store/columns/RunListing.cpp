#include "core/store/columns/RunListing.h"

#include "core/base/RadixSort.h"
#include "core/base/Strings.h"
#include "core/store/columns/ComputedColumns.h"
#include "core/store/columns/RunScan.h"

#include <algorithm>
#include <utility>

namespace plumbline {
namespace {

/// Any failed check outweighs any number of warnings.
std::int64_t healthSortKey(std::string_view health) {
    if (health.empty())
        return StoredColumn::absent;
    const FlaggedChecks checks = flaggedChecksOf(health);
    return static_cast<std::int64_t>((checks.fails.size() << 16U) + checks.warns.size());
}

std::int64_t issuesSortKey(std::string_view issues) {
    return static_cast<std::int64_t>(CheckSet(issues).size());
}

void addTextKeys(StoredColumn& keys, const StoredColumn& column, const BlockRows& rows) {
    std::vector<std::int64_t> places(column.textCount(), -1);
    for (const std::uint32_t row : rows) {
        std::int64_t& place = places[column.values[row]];
        place = place < 0 ? keys.addText(column.text(row)) : place;
        keys.values.push_back(place);
    }
}

void addSortKeys(StoredColumn& keys, const StoredColumn& column, const BlockRows& rows, ColumnType type) {
    if (type == ColumnType::Number) {
        for (const std::uint32_t row : rows)
            keys.values.push_back(column.values[row]);
    } else if (type == ColumnType::Health || type == ColumnType::Issues) {
        const auto byPlace = column.byText(type == ColumnType::Health ? healthSortKey : issuesSortKey);
        for (const std::uint32_t row : rows)
            keys.values.push_back(byPlace[column.values[row]]);
    } else {
        addTextKeys(keys, column, rows);
    }
}

/// A sort key, and the place of its run in the unsorted list.
using KeyedPlace = std::pair<std::int64_t, std::size_t>;

/// Runs are mostly imported in order of start, and sorting them that way then costs one pass.
void sortLatestFirst(std::vector<KeyedPlace>& runs) {
    const auto undated =
        std::ranges::stable_partition(runs, [](const KeyedPlace& run) { return run.first != StoredColumn::absent; });
    const std::span dated(runs.begin(), undated.begin());
    radixSort(dated, &KeyedPlace::first);
    std::ranges::reverse(dated);
}

/// Stable. `runs` get their keys from `keys`.
std::vector<EntityId> sortByKeys(std::vector<KeyedPlace>& runs, std::span<const EntityId> ids,
                                 std::span<const std::int64_t> keys, bool descending) {
    std::vector<EntityId> absent;
    std::size_t present = 0;
    for (const KeyedPlace& run : runs) {
        const std::size_t place = run.second;
        if (keys[place] == StoredColumn::absent)
            absent.push_back(ids[place]);
        else
            runs[present++] = {descending ? ~keys[place] : keys[place], place};
    }
    runs.resize(present);
    radixSort(std::span(runs), &KeyedPlace::first);
    std::vector<EntityId> sorted(ids.size());
    const auto idOf = [ids](const KeyedPlace& run) { return ids[run.second]; };
    std::ranges::copy(absent, std::ranges::transform(runs, sorted.begin(), idOf).out);
    return sorted;
}

void raiseLargest(RunListing& listing, RunBlock& block, const BlockRows& rows) {
    for (const ColumnId column : columnsOf(block.subject())) {
        if (!column->bar)
            continue;
        const std::span values(block[column].values);
        std::int64_t largest = listing.largest[column];
        for (const std::uint32_t row : rows)
            largest = std::max(largest, values[row]);
        listing.largest[column] = largest;
    }
}

void rankWithoutCase(StoredColumn& keys) {
    std::ranges::transform(keys.textBytes, keys.textBytes.begin(), [](char c) { return lowered(c); });
    rankTexts(keys);
}

} // namespace

TitleRanks::TitleRanks(Database& database, Subject subject) {
    std::vector<std::int64_t> ids;
    StoredColumn keys;
    scanRuns(database, subject, {.showsCommands = true}, [&](RunBlock& block, const BlockRows& rows) {
        const std::vector<std::int64_t>& entities = block["entity"].values;
        ids.insert(ids.end(), entities.begin(), entities.end());
        addTextKeys(keys, block["title"], rows);
    });
    if (ids.empty())
        return;
    rankWithoutCase(keys);
    m_byId.resize(static_cast<std::size_t>(std::ranges::max(ids)) + 1, StoredColumn::absent);
    for (std::size_t i = 0; i < ids.size(); ++i)
        m_byId.at(ids[i]) = keys.values[i];
}

std::int64_t TitleRanks::of(EntityId run) const {
    const auto place = static_cast<std::size_t>(run);
    return place < m_byId.size() ? m_byId[place] : StoredColumn::absent;
}

RunListing listRuns(Database& database, Subject subject, const Filter& filter, RunOrder order,
                    const TitleRanks* titles) {
    const bool ranked = titles && order.column == ColumnId("title");
    RunListing listing;
    std::vector<EntityId> ids;
    std::vector<KeyedPlace> runs;
    StoredColumn keys;
    scanRuns(database, subject, filter, [&](RunBlock& block, const BlockRows& rows) {
        const std::span entities(block["entity"].values);
        const std::span starts(block["start"].values);
        for (const std::uint32_t row : rows) {
            runs.emplace_back(starts[row], ids.size());
            ids.push_back(EntityId{entities[row]});
        }
        raiseLargest(listing, block, rows);
        if (!ranked)
            addSortKeys(keys, block[order.column], rows, order.column->type);
    });
    if (ranked) {
        keys.values.resize(ids.size());
        std::ranges::transform(ids, keys.values.begin(), [titles](EntityId run) { return titles->of(run); });
    } else if (keys.textCount() > 0) {
        rankWithoutCase(keys);
    }
    if (order.column != ColumnId("start") || order.descending)
        sortLatestFirst(runs);
    listing.ids = sortByKeys(runs, ids, keys.values, order.descending);
    return listing;
}

RunRow::RunRow(const Rows& row, const std::vector<ColumnId>& columns, const Prices& prices) {
    for (int place = 0; const ColumnId column : columns) {
        if (column->type == ColumnType::Number)
            m_numbers.at(column.index()) = row.get<Figure>(place);
        else
            m_texts.at(column.index()) = row.get<std::string>(place);
        ++place;
    }
    m_numbers.at(ColumnId("cost").index()) =
        costInParts(prices.in(text("environment")), number("cores-held"), number("memory-held"));
}

std::vector<RunRow> loadRunRows(Database& database, Subject subject, std::span<const EntityId> ids) {
    std::vector<ColumnId> columns = columnsOf(subject);
    std::erase_if(columns, [](ColumnId column) {
        return column == ColumnId("table") || column == ColumnId("host") || column == ColumnId("host-work");
    });
    const Prices prices = loadPrices(database);
    const std::string select = selectColumns(subject, columns) + " WHERE id = ?";
    std::vector<RunRow> found;
    for (const EntityId id : ids)
        if (Rows row = database.select(select, id); row.next())
            found.emplace_back(row, columns, prices);
    return found;
}

} // namespace plumbline
