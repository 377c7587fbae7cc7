#include "core/store/columns/RunScan.h"

#include "core/base/RadixSort.h"
#include "core/base/Strings.h"
#include "core/sql/StatementType.h"
#include "core/store/columns/JobSearch.h"
#include "core/store/columns/WordIndex.h"
#include "core/store/fields/TermMatching.h"

namespace plumbline {
namespace {

/// The parts of a filter that give a list of ids, each in rising order.
std::vector<std::vector<EntityId>> idListsOf(Database& database, Subject subject, const Filter& filter) {
    std::vector<std::vector<EntityId>> lists;
    if (!filter.ids.empty())
        lists.push_back(filter.ids);
    if (!filter.table.empty())
        lists.push_back(database.column<EntityId>(
            subject == Subject::Job ? "SELECT subject_id FROM table_accesses WHERE table_name = ?1"
                                    : "SELECT query FROM query_tables WHERE table_name = ?1 OR known_name = ?1",
            filter.table));
    if (subject == Subject::Job && !filter.search.empty())
        lists.push_back(searchJobs(database, filter.search));
    for (std::vector<EntityId>& ids : lists)
        radixSort(std::span(ids));
    return lists;
}

/// Narrows the rows of one block. A column is read only if the filter asks for it and some row is left.
class BlockFilter {
public:
    explicit BlockFilter(RunBlock& block) : m_block(block), m_rows(block["entity"].values.size()) {
        std::iota(m_rows.begin(), m_rows.end(), 0);
    }

    [[nodiscard]] const BlockRows& rows() const { return m_rows; }

    void keepListed(const std::vector<EntityId>& listed) {
        if (m_rows.empty())
            return;
        auto next = std::ranges::lower_bound(listed, EntityId{m_block["entity"].values.front()});
        keepNumbers(true, "entity", [&](std::int64_t id) {
            next = std::find_if(next, listed.end(), [id](EntityId each) { return each >= EntityId{id}; });
            return next != listed.end() && *next == EntityId{id};
        });
    }

    void keepFound(const BlockIds& found) {
        keepNumbers(true, "entity", [&found](std::int64_t id) { return found[placeInBlock(EntityId{id})]; });
    }

    void keepScope(const Filter& filter) {
        keepNumbers(filter.time != TimeRange{}, "start",
                    [since = filter.time.sinceMs.value_or(StoredColumn::absent + 1),
                     until = filter.time.untilMs.value_or(INT64_MAX)](std::int64_t start) {
                        return start >= since && start < until;
                    });
        keepNumbers(filter.series.has_value(), "series",
                    [&](std::int64_t series) { return SeriesId{series} == filter.series; });
        keepNumbers(filter.hidesCommands(), "command", [](std::int64_t isCommand) { return isCommand == 0; });
        keepNamed("engine", filter.engine);
        for (const RunColumn& column : runColumns)
            if (column.filter)
                keepEqual(ColumnId(column), filter.*column.filter);
        for (const FieldTerm& term : filter.terms)
            keepTerm(term);
    }

    void keepChoice(const Filter& filter) {
        keepNamed("outcome", filter.outcome);
        if (m_block.subject() == Subject::Job)
            keepNamed("status", filter.jobStatus);
        else
            keepNamed("status", filter.queryStatus);
        keepTexts(!filter.statementClass.empty(), "type", [&](std::string_view name) {
            const auto type = fromName<sql::StatementType>(name);
            return type && nameOf(classOf(*type)) == filter.statementClass;
        });
        keepTexts(!filter.issue.empty(), "issues",
                  [&](std::string_view issues) { return CheckSet(issues).contains(filter.issue); });
        keepTexts(!filter.check.empty(), "health", [&](std::string_view health) {
            const FlaggedChecks checks = flaggedChecksOf(health);
            return (filter.checkResult != Result::Warn && checks.fails.contains(filter.check)) ||
                   (filter.checkResult != Result::Fail && checks.warns.contains(filter.check));
        });
        if (!m_rows.empty() && filter.health != Health::Any)
            keep([&, health = BlockHealth(m_block)](std::uint32_t row) { return health.is(row, filter.health); });
    }

private:
    template <class Passes> void keep(const Passes& passes) {
        std::size_t kept = 0;
        for (const std::uint32_t row : m_rows) {
            m_rows[kept] = row;
            kept += passes(row) ? 1 : 0;
        }
        m_rows.resize(kept);
    }

    /// A list ignores the parts of a filter whose column it lacks.
    [[nodiscard]] bool applies(bool asked, ColumnId column) const {
        return asked && !m_rows.empty() && m_block.has(column);
    }

    template <class Passes> void keepNumbers(bool asked, ColumnId column, Passes passes) {
        if (applies(asked, column))
            keep([&, values = std::span(m_block[column].values)](std::uint32_t row) { return passes(values[row]); });
    }

    template <class Passes> void keepTexts(bool asked, ColumnId column, const Passes& passes) {
        if (applies(asked, column))
            keepNumbers(true, column, [passing = m_block[column].byText(passes)](std::int64_t place) -> bool {
                return passing[place];
            });
    }

    void keepTerm(const FieldTerm& term) {
        const std::optional<ColumnId> column = columnWithId(term.column);
        if (!column || !m_block.has(*column))
            m_rows.clear();
        else if ((*column)->type == ColumnType::Number)
            keepNumbers(true, *column, NumberTest(term));
        else
            keepTexts(true, *column, [&](std::string_view text) {
                return passesTerm(term, *column, namesIn(*column, m_block.subject(), text));
            });
    }

    void keepEqual(ColumnId column, std::string_view wanted) {
        keepTexts(!wanted.empty(), column, [&](std::string_view text) {
            if (!column->in(m_block.subject()).onePerLine)
                return text == wanted;
            return std::ranges::count(split(text, '\n'), wanted) > 0;
        });
    }

    template <NamedEnum Enum> void keepNamed(ColumnId column, std::optional<Enum> wanted) {
        if (wanted)
            keepEqual(column, nameOf(*wanted));
    }

    RunBlock& m_block;
    BlockRows m_rows;
};

} // namespace

void scanRuns(Database& database, Subject subject, const Filter& filter,
              const std::function<void(RunBlock&, const BlockRows&)>& visit) {
    const std::vector<std::vector<EntityId>> lists = idListsOf(database, subject, filter);
    const std::vector<SearchTerm> terms = searchTerms(subject == Subject::Query ? filter.search : std::string());
    for (const auto& [number, stale] : listBlocks(database, subject)) {
        RunBlock block(database, subject, number, stale);
        BlockFilter passing(block);
        if (!terms.empty())
            passing.keepFound(findWords(database, number, terms));
        for (const std::vector<EntityId>& listed : lists)
            passing.keepListed(listed);
        passing.keepScope(filter);
        passing.keepChoice(filter);
        if (!passing.rows().empty())
            visit(block, passing.rows());
    }
}

BlockOutcomes::BlockOutcomes(RunBlock& block)
    : m_byPlace(block["outcome"].byText(
          [](std::string_view name) { return fromName<Outcome>(name).value_or(Outcome::Unknown); })),
      m_places(block["outcome"].values) {}

BlockHealth::BlockHealth(RunBlock& block)
    : m_outcomes(block), m_byPlace(block["health"].byText([](std::string_view health) {
          const FlaggedChecks checks = flaggedChecksOf(health);
          return Verdicts{.judged = !health.empty(), .fails = !checks.fails.empty(), .warns = !checks.warns.empty()};
      })),
      m_places(block["health"].values), m_jobs(block.subject() == Subject::Job) {}

} // namespace plumbline
