#include "core/store/Filter.h"

#include "core/base/Strings.h"

#include <QString>

#include <algorithm>

namespace plumbline {
namespace {

void addEqual(Conditions& conditions, std::string_view sql, std::string_view value) {
    if (!value.empty())
        conditions.add(sql, {std::string(value)});
}

void addHealth(Conditions& conditions, const Filter& filter) {
    switch (filter.health) {
    case Health::Any: break;
    case Health::FailedChecks: conditions.add("fail_mask <> 0"); break;
    case Health::Warnings: conditions.add("warn_mask <> 0"); break;
    case Health::Passed: conditions.add("status = 'succeeded' AND fail_mask = 0"); break;
    case Health::Unsuccessful: conditions.add("status NOT IN ('succeeded', 'running')"); break;
    }
    if (filter.check.empty())
        return;
    conditions.add(!filter.checkResult                  ? "(fail_mask | warn_mask) & ?"
                   : filter.checkResult == Result::Fail ? "fail_mask & ?"
                                                        : "warn_mask & ?",
                   {checkBitIn(Subject::Job, filter.check)});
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

/// LIKE knows the case of ASCII letters only, so this spells out both of each.
std::string containsGlob(std::string_view word) {
    QString pattern = "*";
    for (const char32_t c : QString::fromUtf8(word.data(), std::ssize(word)).toUcs4()) {
        const std::array cases{QChar::toLower(c), QChar::toUpper(c)};
        const QString either = QString::fromUcs4(cases.data(), cases[0] == cases[1] ? 1 : 2);
        pattern += c == U'^' ? either : u'[' + either + u']';
    }
    return pattern.toStdString() + '*';
}

void addSearchWord(Conditions& conditions, std::string_view word) {
    constexpr std::array fields{
        "name",
        "job_id",
        "user",
        "queue",
        "group_name",
        "environment",
        "iif(status = 'succeeded', NULL, (SELECT error FROM job_details WHERE job_details.id = jobs.id))"};
    const bool ascii = std::ranges::all_of(word, [](char c) { return static_cast<unsigned char>(c) < 0x80U; });
    std::string sql;
    for (const char* field : fields)
        sql.append(sql.empty() ? "" : " OR ").append(field).append(ascii ? R"( LIKE ? ESCAPE '\')" : " GLOB ?");
    conditions.add(sql,
                   std::vector<Conditions::Value>(fields.size(), ascii ? containsPattern(word) : containsGlob(word)));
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

Conditions startConditions(const TimeRange& range) {
    Conditions conditions;
    if (range.sinceMs)
        conditions.add("start_ms >= ?", {*range.sinceMs});
    if (range.untilMs)
        conditions.add("start_ms < ?", {*range.untilMs});
    return conditions;
}

Conditions jobConditions(const Filter& filter) {
    Conditions conditions = startConditions(filter.time);
    if (filter.engine)
        addEqual(conditions, "engine = ?", nameOf(*filter.engine));
    if (filter.series)
        conditions.add("series_id = ?", {static_cast<std::int64_t>(*filter.series)});
    if (!filter.ids.empty())
        addEqual(conditions, "jobs.id IN (SELECT value FROM json_each(?))", jsonArrayOf(filter.ids));
    addEqual(conditions, "user = ?", filter.user);
    addHealth(conditions, filter);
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
            addSearchWord(conditions, word);
    return conditions;
}

std::int64_t checkBitIn(Subject subject, std::string_view check) {
    const std::span<const CheckInfo> checks = catalogue(subject);
    return std::ranges::find(checks, check, &CheckInfo::id) != checks.end() ? checkBit(check) : 0;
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
