#include "core/store/Filter.h"

#include <algorithm>

namespace plumbline {

Filter Filter::scope() const {
    Filter wider = *this;
    wider.health = Health::Any;
    wider.outcome.reset();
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
    return {.search = search, .time = time, .terms = terms};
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
