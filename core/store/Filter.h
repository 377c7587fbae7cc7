#pragma once

#include "core/checks/Catalogue.h"
#include "core/model/Verdict.h"
#include "core/store/Database.h"

#include "core/model/Outcome.h"
#include <variant>

namespace plumbline {

/// `Passed` succeeded with no failed check. `Unsuccessful` is a run whose outcome is `Failed`, or an incomplete job.
enum class Health : std::uint8_t { Any, FailedChecks, Warnings, Passed, Unsuccessful, PassedWithWarnings };

/// `Like` ignores case and takes `*` and short forms of a name. `Equal` takes a name or a number exactly.
enum class TermRelation : std::uint8_t { Like, Equal, Less, AtMost, Greater, AtLeast, Within };

/// A condition on one field, such as `duration>10s`. See fields/FilterText.h.
struct FieldTerm {
    std::string column; ///< the id of a row of `runColumns`
    TermRelation relation = TermRelation::Like;
    bool negated = false;
    std::vector<std::string> names; ///< any of them will do
    std::int64_t value = 0;
    std::int64_t until = 0; ///< `Within` ends just before this. A time of day may wrap around midnight
    PLUMBLINE_FIELDS(column, relation, negated, names, value, until)
    bool operator==(const FieldTerm&) const = default;
};

/// Which jobs or queries to list. An empty part lets everything through, and a list ignores the parts that its
/// subject lacks.
struct Filter {
    std::string search;
    TimeRange time; ///< of the start
    Health health = Health::Any;
    std::optional<JobStatus> jobStatus;
    std::optional<QueryStatus> queryStatus;
    std::string check;                 ///< a health check that warns or fails
    std::optional<Result> checkResult; ///< narrows `check` to one of the two
    std::string issue;                 ///< a SQL issue
    std::string statementType;
    std::string statementClass;
    std::optional<Engine> engine;
    std::optional<SeriesId> series;
    std::string user;
    std::string pool; ///< a job's queue
    std::string database;
    std::string table;
    std::vector<EntityId> ids;
    Message label; ///< what to call `series` or `ids`
    std::optional<Outcome> outcome;
    bool showsCommands = false;   ///< also lists the Spark commands that ran no task
    std::vector<FieldTerm> terms; ///< a run must pass all of them, and passes none on a field that its list lacks
    PLUMBLINE_FIELDS(search, time, health, jobStatus, queryStatus, check, checkResult, issue, statementType,
                     statementClass, engine, series, user, pool, database, table, ids, label, outcome, showsCommands,
                     terms)
    bool operator==(const Filter&) const = default;

    /// Without what the list of counts chooses: health, outcome, status, check, issue and statement type or class.
    [[nodiscard]] Filter scope() const;
    /// Only the parts that follow the user from page to page.
    [[nodiscard]] Filter portable() const;
    /// A filter that names its rows, by id, series or table, hides none of them.
    [[nodiscard]] bool hidesCommands() const { return !showsCommands && ids.empty() && !series && table.empty(); }
};

/// A WHERE clause and the values of its parameters.
class Conditions {
public:
    using Value = std::variant<std::int64_t, std::string>;

    /// `sql` is a constant with one `?` for each value.
    void add(std::string_view sql, std::vector<Value> values = {});
    /// Runs `before WHERE conditions after`.
    [[nodiscard]] Rows select(Database& database, std::string_view before, std::string_view after = {}) const;

private:
    std::string m_sql = "1";
    std::vector<Value> m_values;
};

/// For the table `jobs` or `queries`.
Conditions startConditions(const TimeRange& range);

/// For `IN (SELECT value FROM json_each(?))`.
std::string jsonArrayOf(std::span<const EntityId> ids);

} // namespace plumbline
