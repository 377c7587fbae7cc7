#include "core/store/Filter.h"

#include "core/model/Strings.h"

#include <algorithm>

namespace plumbline {
namespace {

void addEqual(Conditions& conditions, std::string_view sql, std::string_view value) {
    if (!value.empty())
        conditions.add(sql, {std::string(value)});
}

void addHealth(Conditions& conditions, const Filter& filter, Subject subject) {
    const bool jobs = subject == Subject::Job;
    switch (filter.health) {
    case Health::Any: break;
    case Health::FailedChecks: conditions.add("fail_mask <> 0"); break;
    case Health::Warnings: conditions.add("warn_mask <> 0"); break;
    case Health::Passed:
        conditions.add(jobs ? "status = 'succeeded' AND fail_mask = 0"
                            : "status = 'succeeded' AND fail_mask = 0 AND checked");
        break;
    case Health::Unsuccessful: conditions.add("status NOT IN ('succeeded', 'running')"); break;
    }
    if (filter.check.empty())
        return;
    // Each subject numbers its bits from 0, so another subject's check must match nothing.
    const std::span<const CheckInfo> checks = catalogue(subject);
    const bool known = std::ranges::find(checks, filter.check, &CheckInfo::id) != checks.end();
    conditions.add(!filter.checkResult                  ? "(fail_mask | warn_mask) & ?"
                   : filter.checkResult == Result::Fail ? "fail_mask & ?"
                                                        : "warn_mask & ?",
                   {known ? checkBit(filter.check) : 0});
}

std::string containsPattern(std::string_view word) {
    std::string pattern = "%";
    for (const char c : word) {
        if (c == '%' || c == '_' || c == '\\')
            pattern += '\\';
        pattern += c;
    }
    return pattern + '%';
}

void addJobParts(Conditions& conditions, const Filter& filter) {
    if (filter.jobStatus)
        addEqual(conditions, "status = ?", nameOf(*filter.jobStatus));
    addEqual(conditions, "queue = ?", filter.pool);
    addEqual(conditions, "jobs.id IN (SELECT subject_id FROM table_accesses WHERE table_name = ?)", filter.table);
    if (!filter.database.empty())
        conditions.add("jobs.id IN (SELECT subject_id FROM table_accesses WHERE instr(table_name, ?) = 1)",
                       {filter.database + '.'});

    constexpr std::size_t mostSearchBytes = 400;
    for (const std::string_view word : split(shortened(filter.search, mostSearchBytes), ' '))
        if (!word.empty())
            conditions.add(R"(name LIKE ? ESCAPE '\' OR job_id LIKE ? ESCAPE '\' OR user LIKE ? ESCAPE '\'
                OR queue LIKE ? ESCAPE '\' OR group_name LIKE ? ESCAPE '\' OR environment LIKE ? ESCAPE '\'
                OR (status <> 'succeeded' AND
                    (SELECT error FROM job_details WHERE job_details.id = jobs.id) LIKE ? ESCAPE '\'))",
                           std::vector<Conditions::Value>(7, containsPattern(word)));
}

void addQueryParts(Conditions& conditions, const Filter& filter) {
    if (filter.queryStatus)
        addEqual(conditions, "status = ?", nameOf(*filter.queryStatus));
    if (!filter.issue.empty())
        conditions.add("issue_mask & ?", {checkBit(filter.issue)});
    addEqual(conditions, "statement_type = ?", filter.statementType);
    addEqual(conditions, "statement_class = ?", filter.statementClass);
    addEqual(conditions, "pool = ?", filter.pool);
    addEqual(conditions, "database = ?", filter.database);
}

} // namespace

Filter Filter::scope() const {
    Filter wider = *this;
    wider.health = Health::Any;
    wider.jobStatus.reset();
    wider.queryStatus.reset();
    wider.check.clear();
    wider.checkResult.reset();
    wider.issue.clear();
    wider.statementType.clear();
    wider.statementClass.clear();
    return wider;
}

Filter Filter::portable() const {
    return {.search = search, .time = time};
}

void Conditions::add(std::string_view sql, std::vector<Value> values) {
    m_sql.append(" AND (").append(sql).append(")");
    std::ranges::move(values, std::back_inserter(m_values));
}

Rows Conditions::select(Database& database, std::string_view before, std::string_view after) const {
    Rows rows = database.select(std::string(before).append(" WHERE ").append(m_sql).append(" ").append(after));
    for (const Value& value : m_values)
        std::visit([&rows](const auto& held) { rows.bind(held); }, value);
    return rows;
}

Conditions conditionsOf(const Filter& filter, Subject subject) {
    Conditions conditions;
    if (filter.time.sinceMs)
        conditions.add("start_ms >= ?", {*filter.time.sinceMs});
    if (filter.time.untilMs)
        conditions.add("start_ms < ?", {*filter.time.untilMs});
    if (filter.engine)
        addEqual(conditions, "engine = ?", nameOf(*filter.engine));
    if (filter.series)
        conditions.add("series_id = ?", {static_cast<std::int64_t>(*filter.series)});
    if (!filter.ids.empty())
        addEqual(conditions,
                 subject == Subject::Job ? "jobs.id IN (SELECT value FROM json_each(?))"
                                         : "queries.id IN (SELECT value FROM json_each(?))",
                 jsonArrayOf(filter.ids));
    addEqual(conditions, "user = ?", filter.user);
    addHealth(conditions, filter, subject);
    if (subject == Subject::Job)
        addJobParts(conditions, filter);
    else
        addQueryParts(conditions, filter);
    return conditions;
}

std::vector<EntityId> idsMeeting(Database& database, const Conditions& conditions, Subject subject) {
    std::vector<EntityId> ids;
    for (Rows rows =
             conditions.select(database, subject == Subject::Job ? "SELECT id FROM jobs" : "SELECT id FROM queries",
                               "ORDER BY start_ms, id");
         rows.next();)
        ids.push_back(rows.get<EntityId>(0));
    return ids;
}

std::string jsonArrayOf(std::span<const EntityId> ids) {
    std::string json = "[";
    for (const EntityId id : ids) {
        if (json.size() > 1)
            json += ',';
        json += std::to_string(static_cast<std::int64_t>(id));
    }
    return json + ']';
}

} // namespace plumbline
