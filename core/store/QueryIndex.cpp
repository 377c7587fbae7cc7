#include "core/store/QueryIndex.h"

#include "core/sql/StatementType.h"
#include "core/store/QueryColumns.h"
#include "core/store/QueryList.h"
#include "core/store/statements/QuerySearch.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace plumbline {
namespace {

using ColumnName = QueryColumns::Name;
/// Places in `QueryColumns::ids`, in rising order.
using RowPlaces = std::vector<std::uint32_t>;

/// The columns that the list of counts chooses by.
class Facets {
public:
    Facets(QueryColumns& columns, Database& database)
        : m_status(columns.column(database, ColumnName::Status)), m_type(columns.column(database, ColumnName::Type)),
          m_checked(columns.column(database, ColumnName::Checked).values),
          m_fails(columns.column(database, ColumnName::FailMask).values),
          m_warns(columns.column(database, ColumnName::WarnMask).values),
          m_issues(columns.column(database, ColumnName::IssueMask).values) {
        for (const std::string& text : m_status.texts)
            m_statuses.push_back(fromName<QueryStatus>(text));
    }

    [[nodiscard]] std::uint64_t fails(std::uint32_t row) const { return bits(m_fails[row]); }
    [[nodiscard]] std::uint64_t warns(std::uint32_t row) const { return bits(m_warns[row]); }
    [[nodiscard]] std::uint64_t issues(std::uint32_t row) const { return bits(m_issues[row]); }
    [[nodiscard]] bool checked(std::uint32_t row) const { return m_checked[row] > 0; }
    [[nodiscard]] const QueryColumns::Column& type() const { return m_type; }

    [[nodiscard]] std::optional<QueryStatus> status(std::uint32_t row) const {
        return m_status.values[row] < 0 ? std::nullopt : m_statuses[m_status.values[row]];
    }

    [[nodiscard]] bool is(std::uint32_t row, Health health) const {
        switch (health) {
        case Health::Any: return true;
        case Health::FailedChecks: return fails(row) != 0;
        case Health::Warnings: return warns(row) != 0;
        case Health::Passed: return checked(row) && fails(row) == 0 && status(row) == QueryStatus::Succeeded;
        case Health::Unsuccessful: break;
        }
        return isFailure(status(row).value_or(QueryStatus::Running));
    }

    /// Does to `rows` what `conditionsOf` would with the parts that `Filter::scope` leaves out.
    void narrow(RowPlaces& rows, const Filter& filter) const {
        const auto keep = [&rows](bool asked, auto passes) {
            if (asked)
                std::erase_if(rows, std::not_fn(passes));
        };
        keep(filter.health != Health::Any, [&](std::uint32_t row) { return is(row, filter.health); });
        keep(filter.queryStatus.has_value(), [&](std::uint32_t row) { return status(row) == filter.queryStatus; });
        keep(!filter.issue.empty(),
             [this, bit = bitIn(Subject::Sql, filter.issue)](std::uint32_t row) { return (issues(row) & bit) != 0; });
        keep(!filter.check.empty(), [&, bit = bitIn(Subject::Query, filter.check)](std::uint32_t row) {
            return (((filter.checkResult == Result::Warn ? 0 : fails(row)) |
                     (filter.checkResult == Result::Fail ? 0 : warns(row))) &
                    bit) != 0;
        });
        std::vector<bool> wantedTypes;
        for (const std::string& name : m_type.texts) {
            const auto kind = classOf(fromName<sql::StatementType>(name).value_or(sql::StatementType::Other));
            wantedTypes.push_back((filter.statementType.empty() || filter.statementType == name) &&
                                  (filter.statementClass.empty() || filter.statementClass == nameOf(kind)));
        }
        keep(!filter.statementType.empty() || !filter.statementClass.empty(),
             [&](std::uint32_t row) { return m_type.values[row] >= 0 && wantedTypes[m_type.values[row]]; });
    }

private:
    static std::uint64_t bits(std::int64_t mask) { return std::max<std::int64_t>(mask, 0); }
    static std::uint64_t bitIn(Subject subject, std::string_view id) {
        const std::span<const CheckInfo> checks = catalogue(subject);
        return std::ranges::find(checks, id, &CheckInfo::id) != checks.end() ? checkBit(id) : 0;
    }

    const QueryColumns::Column& m_status;
    const QueryColumns::Column& m_type;
    const std::vector<std::int64_t>& m_checked;
    const std::vector<std::int64_t>& m_fails;
    const std::vector<std::int64_t>& m_warns;
    const std::vector<std::int64_t>& m_issues;
    std::vector<std::optional<QueryStatus>> m_statuses;
};

void keepSelected(RowPlaces& rows, const std::vector<EntityId>& ids, Rows selected) {
    std::vector<EntityId> wanted;
    while (selected.next())
        wanted.push_back(selected.get<EntityId>(0));
    if (!std::ranges::is_sorted(wanted))
        std::ranges::sort(wanted);
    std::size_t kept = 0;
    for (auto next = wanted.begin(); const std::uint32_t row : rows) {
        next = std::find_if(next, wanted.end(), [&](EntityId id) { return id >= ids[row]; });
        if (next != wanted.end() && *next == ids[row])
            rows[kept++] = row;
    }
    rows.resize(kept);
}

RowPlaces rowsPassing(QueryColumns& columns, Database& database, const Filter& filter) {
    const std::vector<EntityId>& ids = columns.ids(database);
    RowPlaces rows(ids.size());
    std::iota(rows.begin(), rows.end(), 0);
    if (const std::optional<std::string> search = searchExpression(filter.search))
        keepSelected(rows, ids, database.select(matchingQueriesSql, *search));
    if (filter.time != TimeRange{}) {
        const std::vector<std::int64_t>& starts = columns.column(database, ColumnName::Start).values;
        const std::int64_t since = filter.time.sinceMs.value_or(QueryColumns::absent + 1);
        const std::int64_t until = filter.time.untilMs.value_or(INT64_MAX);
        std::erase_if(rows, [&](std::uint32_t row) { return starts[row] < since || starts[row] >= until; });
    }
    Filter rest = filter.scope();
    if (rest != filter)
        Facets(columns, database).narrow(rows, filter);
    rest.search.clear();
    rest.time = {};
    if (rest != Filter{})
        keepSelected(rows, ids, queryConditions(rest).select(database, "SELECT id FROM queries"));
    return rows;
}

/// One for each of `rows`.
std::vector<std::int64_t> sortKeys(QueryColumns& columns, Database& database, const RowPlaces& rows,
                                   QueryColumn order) {
    std::vector<std::int64_t> keys(rows.size());
    if (order == QueryColumn::Health || order == QueryColumn::Issues) {
        const Facets facets(columns, database);
        std::ranges::transform(rows, keys.begin(), [&](std::uint32_t row) -> std::int64_t {
            if (order == QueryColumn::Issues)
                return std::popcount(facets.issues(row));
            return facets.checked(row) ? 64 * std::popcount(facets.fails(row)) + std::popcount(facets.warns(row))
                                       : QueryColumns::absent;
        });
        return keys;
    }
    using enum ColumnName;
    constexpr std::array names{Statement,  Status,    FailMask,
                               IssueMask,  Start,     Duration,
                               User,       Pool,      Type,
                               Engine,     BytesRead, ColumnName::Rows,
                               PeakMemory, Queued,    ColumnName::Database,
                               Id};
    const std::vector<std::int64_t>& values =
        columns.column(database, names.at(static_cast<std::size_t>(order))).values;
    std::ranges::transform(rows, keys.begin(), [&values](std::uint32_t row) { return values[row]; });
    return keys;
}

using KeyedId = std::pair<std::uint64_t, EntityId>;

/// Stable. On a million rows std::sort alone would take all the time that a click may.
void radixSort(std::vector<KeyedId>& items) {
    constexpr int digitBits = 11;
    constexpr std::uint64_t digitMask = (1U << digitBits) - 1;
    std::uint64_t differing = 0;
    for (const KeyedId& item : items)
        differing |= item.first ^ items.front().first;
    std::vector<KeyedId> spare(items.size());
    for (int shift = 0; shift < 64 && (differing >> shift) != 0; shift += digitBits) {
        std::vector<std::size_t> starts(digitMask + 1);
        for (const KeyedId& item : items)
            ++starts[(item.first >> shift) & digitMask];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), std::size_t{0});
        for (const KeyedId& item : items)
            spare[starts[(item.first >> shift) & digitMask]++] = item;
        items.swap(spare);
    }
}

void countBits(QueryCounts::ByBit& counts, std::uint64_t mask) {
    for (; mask != 0; mask &= mask - 1)
        ++counts.at(std::countr_zero(mask));
}

} // namespace

QueryIndex::QueryIndex() : m_columns(std::make_unique<QueryColumns>()) {}

QueryIndex::~QueryIndex() = default;

QueryListing QueryIndex::list(Database& database, const Filter& filter, QueryColumn order, bool descending) {
    const RowPlaces rows = rowsPassing(*m_columns, database, filter);
    const std::vector<std::int64_t> keys = sortKeys(*m_columns, database, rows, order);
    const std::vector<EntityId>& ids = m_columns->ids(database);
    const std::vector<std::int64_t>& durations = m_columns->column(database, ColumnName::Duration).values;
    const std::vector<std::int64_t>& bytes = m_columns->column(database, ColumnName::BytesRead).values;
    QueryListing listing;
    std::vector<KeyedId> present;
    present.reserve(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        listing.longestMs = std::max(listing.longestMs, durations[rows[i]]);
        listing.mostBytesRead = std::max(listing.mostBytesRead, bytes[rows[i]]);
        const std::uint64_t key = static_cast<std::uint64_t>(keys[i]) ^ (std::uint64_t{1} << 63U);
        if (keys[i] == QueryColumns::absent)
            listing.ids.push_back(ids[rows[i]]);
        else
            present.emplace_back(descending ? ~key : key, ids[rows[i]]);
    }
    radixSort(present);
    listing.ids.insert(listing.ids.begin(), present.size(), EntityId{});
    std::ranges::transform(present, listing.ids.begin(), &KeyedId::second);
    return listing;
}

QueryCounts QueryIndex::count(Database& database, const Filter& filter) {
    const Facets facets(*m_columns, database);
    QueryCounts counts;
    std::vector<std::int64_t> byType(facets.type().texts.size());
    for (const std::uint32_t row : rowsPassing(*m_columns, database, filter)) {
        for (const Health health :
             {Health::Any, Health::FailedChecks, Health::Warnings, Health::Passed, Health::Unsuccessful})
            counts.byHealth.at(static_cast<std::size_t>(health)) += facets.is(row, health) ? 1 : 0;
        if (const std::optional<QueryStatus> status = facets.status(row))
            ++counts.byStatus.at(static_cast<std::size_t>(*status));
        if (const std::int64_t type = facets.type().values[row]; type >= 0)
            ++byType[type];
        countBits(counts.fails, facets.fails(row));
        countBits(counts.warns, facets.warns(row));
        countBits(counts.issues, facets.issues(row));
    }
    for (std::size_t type = 0; type < byType.size(); ++type)
        if (byType[type] > 0)
            counts.byType[facets.type().texts[type]] = byType[type];
    return counts;
}

} // namespace plumbline
