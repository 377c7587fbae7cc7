#include "core/store/columns/QueryListing.h"

#include "core/base/RadixSort.h"
#include "core/store/columns/QueryScan.h"

#include <bit>

namespace plumbline {
namespace {

QueryField fieldOf(QueryColumn column) {
    using enum QueryField;
    constexpr std::array fields{Statement,  Status,    FailMask,
                                IssueMask,  Start,     Duration,
                                User,       Pool,      Type,
                                Engine,     BytesRead, QueryField::Rows,
                                PeakMemory, Queued,    QueryField::Database,
                                QueryId};
    return fields.at(static_cast<std::size_t>(column));
}

void addHealthKeys(StoredColumn& keys, QueryBlock& block, const BlockRows& rows) {
    const QueryOutcomes outcomes(block);
    for (const std::uint32_t row : rows)
        keys.values.push_back(outcomes.checked(row)
                                  ? 64 * std::popcount(outcomes.fails(row)) + std::popcount(outcomes.warns(row))
                                  : StoredColumn::absent);
}

void addTextKeys(StoredColumn& keys, const StoredColumn& column, const BlockRows& rows) {
    std::vector<std::int64_t> places(column.textCount(), -1);
    for (const std::uint32_t row : rows) {
        std::int64_t& place = places[column.values[row]];
        place = place < 0 ? keys.addText(column.text(row)) : place;
        keys.values.push_back(place);
    }
}

void addSortKeys(StoredColumn& keys, QueryBlock& block, const BlockRows& rows, QueryColumn order) {
    if (order == QueryColumn::Health)
        return addHealthKeys(keys, block, rows);
    const StoredColumn& column = block[fieldOf(order)];
    if (column.textCount() > 0)
        return addTextKeys(keys, column, rows);
    for (const std::uint32_t row : rows)
        keys.values.push_back(order == QueryColumn::Issues
                                  ? std::popcount(static_cast<std::uint64_t>(column.values[row]))
                                  : column.values[row]);
}

void sortByKeys(std::vector<EntityId>& ids, std::span<const std::int64_t> keys, bool descending) {
    using KeyedId = std::pair<std::int64_t, EntityId>;
    std::vector<KeyedId> present;
    present.reserve(ids.size());
    std::vector<EntityId> absent;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (keys[i] == StoredColumn::absent)
            absent.push_back(ids[i]);
        else
            present.emplace_back(descending ? ~keys[i] : keys[i], ids[i]);
    }
    radixSort(std::span(present), &KeyedId::first);
    std::ranges::copy(absent, std::ranges::transform(present, ids.begin(), &KeyedId::second).out);
}

void countBits(QueryCounts::ByBit& counts, std::uint64_t mask) {
    for (; mask != 0; mask &= mask - 1)
        ++counts.at(std::countr_zero(mask));
}

} // namespace

QueryListing listQueries(Database& database, const Filter& filter, QueryColumn order, bool descending) {
    QueryListing listing;
    StoredColumn keys;
    scanQueries(database, filter, [&](QueryBlock& block, const BlockRows& rows) {
        const std::span ids(block[QueryField::Id].values);
        const std::span durations(block[QueryField::Duration].values);
        const std::span bytes(block[QueryField::BytesRead].values);
        for (const std::uint32_t row : rows) {
            listing.ids.push_back(EntityId{ids[row]});
            listing.longestMs = std::max(listing.longestMs, durations[row]);
            listing.mostBytesRead = std::max(listing.mostBytesRead, bytes[row]);
        }
        addSortKeys(keys, block, rows, order);
    });
    if (keys.textCount() > 0)
        rankTexts(keys);
    sortByKeys(listing.ids, keys.values, descending);
    return listing;
}

QueryCounts countQueries(Database& database, const Filter& filter) {
    QueryCounts counts;
    scanQueries(database, filter, [&counts](QueryBlock& block, const BlockRows& rows) {
        const QueryOutcomes outcomes(block);
        const StoredColumn& types = block[QueryField::Type];
        const std::span issues(block[QueryField::IssueMask].values);
        std::vector<std::int64_t> byType(types.textCount());
        for (const std::uint32_t row : rows) {
            for (const Health health : {Health::FailedChecks, Health::Warnings, Health::Passed, Health::Unsuccessful})
                counts.byHealth.at(static_cast<std::size_t>(health)) += outcomes.is(row, health) ? 1 : 0;
            if (const std::optional<QueryStatus> status = outcomes.status(row))
                ++counts.byStatus.at(static_cast<std::size_t>(*status));
            ++byType[types.values[row]];
            countBits(counts.fails, outcomes.fails(row));
            countBits(counts.warns, outcomes.warns(row));
            countBits(counts.issues, issues[row]);
        }
        counts.byHealth.at(static_cast<std::size_t>(Health::Any)) += std::ssize(rows);
        for (std::size_t type = 0; type < byType.size(); ++type)
            if (byType[type] > 0 && !types.textAt(type).empty())
                counts.byType[std::string(types.textAt(type))] += byType[type];
    });
    return counts;
}

} // namespace plumbline
