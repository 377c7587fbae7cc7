#include "core/store/columns/QueryScan.h"

#include "core/base/RadixSort.h"
#include "core/sql/StatementType.h"
#include "core/store/columns/WordIndex.h"

namespace plumbline {
namespace {

/// The parts of a filter that give a list of ids, each in rising order.
std::vector<std::vector<EntityId>> idListsOf(Database& database, const Filter& filter) {
    std::vector<std::vector<EntityId>> lists;
    if (!filter.ids.empty())
        lists.push_back(filter.ids);
    if (!filter.table.empty())
        lists.push_back(database.column<EntityId>(
            "SELECT query FROM query_tables WHERE table_name = ?1 OR known_name = ?1", filter.table));
    for (std::vector<EntityId>& ids : lists)
        radixSort(std::span(ids));
    return lists;
}

/// Narrows the rows of one block. A column is read only if the filter asks for it and some row is left.
class BlockSieve {
public:
    explicit BlockSieve(QueryBlock& block) : m_block(block), m_rows(block[QueryField::Id].values.size()) {
        std::iota(m_rows.begin(), m_rows.end(), 0);
    }

    [[nodiscard]] const BlockRows& rows() const { return m_rows; }

    void keepListed(const std::vector<EntityId>& listed) {
        if (m_rows.empty())
            return;
        auto next = std::ranges::lower_bound(listed, EntityId{m_block[QueryField::Id].values.front()});
        keepNumbers(true, QueryField::Id, [&](std::int64_t id) {
            next = std::find_if(next, listed.end(), [id](EntityId each) { return each >= EntityId{id}; });
            return next != listed.end() && *next == EntityId{id};
        });
    }

    void keepFound(const BlockIds& found) {
        keepNumbers(true, QueryField::Id, [&found](std::int64_t id) { return found[placeInBlock(EntityId{id})]; });
    }

    void keepScope(const Filter& filter) {
        keepNumbers(filter.time != TimeRange{}, QueryField::Start,
                    [since = filter.time.sinceMs.value_or(StoredColumn::absent + 1),
                     until = filter.time.untilMs.value_or(INT64_MAX)](std::int64_t start) {
                        return start >= since && start < until;
                    });
        keepNumbers(filter.series.has_value(), QueryField::Series,
                    [&](std::int64_t series) { return SeriesId{series} == filter.series; });
        keepEqual(QueryField::Engine, filter.engine ? nameOf(*filter.engine) : "");
        keepEqual(QueryField::User, filter.user);
        keepEqual(QueryField::Pool, filter.pool);
        keepEqual(QueryField::Database, filter.database);
    }

    void keepChoice(const Filter& filter) {
        keepEqual(QueryField::Status, filter.queryStatus ? nameOf(*filter.queryStatus) : "");
        keepEqual(QueryField::Type, filter.statementType);
        keepTexts(!filter.statementClass.empty(), QueryField::Type, [&](std::string_view name) {
            const auto type = fromName<sql::StatementType>(name);
            return type && nameOf(classOf(*type)) == filter.statementClass;
        });
        keepNumbers(!filter.issue.empty(), QueryField::IssueMask,
                    [bit = checkBitIn(Subject::Sql, filter.issue)](std::int64_t mask) { return (mask & bit) != 0; });
        if (m_rows.empty() || (filter.health == Health::Any && filter.check.empty()))
            return;
        const QueryOutcomes outcomes(m_block);
        const std::uint64_t bit = checkBitIn(Subject::Query, filter.check);
        keep([&](std::uint32_t row) {
            const std::uint64_t flags = (filter.checkResult == Result::Warn ? 0 : outcomes.fails(row)) |
                                        (filter.checkResult == Result::Fail ? 0 : outcomes.warns(row));
            return outcomes.is(row, filter.health) && (filter.check.empty() || (flags & bit) != 0);
        });
    }

private:
    template <class Passes> void keep(Passes passes) {
        std::size_t kept = 0;
        for (const std::uint32_t row : m_rows) {
            m_rows[kept] = row;
            kept += passes(row) ? 1 : 0;
        }
        m_rows.resize(kept);
    }

    template <class Passes> void keepNumbers(bool asked, QueryField field, Passes passes) {
        if (asked && !m_rows.empty())
            keep([&, values = std::span(m_block[field].values)](std::uint32_t row) { return passes(values[row]); });
    }

    template <class Passes> void keepTexts(bool asked, QueryField field, Passes passes) {
        if (asked && !m_rows.empty())
            keepNumbers(true, field, [passing = m_block[field].byText(passes)](std::int64_t place) -> bool {
                return passing[place];
            });
    }

    void keepEqual(QueryField field, std::string_view wanted) {
        keepTexts(!wanted.empty(), field, [wanted](std::string_view text) { return text == wanted; });
    }

    QueryBlock& m_block;
    BlockRows m_rows;
};

} // namespace

void scanQueries(Database& database, const Filter& filter,
                 const std::function<void(QueryBlock&, const BlockRows&)>& visit) {
    const std::vector<std::vector<EntityId>> lists = idListsOf(database, filter);
    const std::vector<SearchTerm> terms = searchTerms(filter.search);
    for (const auto& [number, stale] : listQueryBlocks(database)) {
        QueryBlock block(database, number, stale);
        BlockSieve sieve(block);
        if (!terms.empty())
            sieve.keepFound(findWords(database, number, terms));
        for (const std::vector<EntityId>& listed : lists)
            sieve.keepListed(listed);
        sieve.keepScope(filter);
        sieve.keepChoice(filter);
        if (!sieve.rows().empty())
            visit(block, sieve.rows());
    }
}

QueryOutcomes::QueryOutcomes(QueryBlock& block)
    : m_statuses(block[QueryField::Status].byText(fromName<QueryStatus>)), m_status(block[QueryField::Status].values),
      m_checked(block[QueryField::Checked].values), m_fails(block[QueryField::FailMask].values),
      m_warns(block[QueryField::WarnMask].values) {}

} // namespace plumbline
