#include "core/checks/Catalogue.h"

#include "core/checks/job/JobCatalogue.h"
#include "core/checks/query/QueryCatalogue.h"
#include "core/checks/sql/SqlCatalogue.h"
#include "core/checks/table/TableCatalogue.h"

#include <unordered_map>

namespace plumbline {

std::span<const CheckInfo> catalogue(Subject subject) {
    switch (subject) {
    case Subject::Job: return jobCatalogue();
    case Subject::Query: return queryCatalogue();
    case Subject::Sql: return sqlCatalogue();
    case Subject::Table: return tableCatalogue();
    }
    return {};
}

const CheckInfo* findCheck(std::string_view id) {
    static const auto checks = [] {
        std::unordered_map<std::string_view, const CheckInfo*> byId;
        for (const Subject subject : valuesOf<Subject>())
            for (const CheckInfo& check : catalogue(subject))
                byId.emplace(check.id, &check);
        return byId;
    }();
    const auto found = checks.find(id);
    return found != checks.end() ? found->second : nullptr;
}

CheckRole roleOf(std::string_view id) {
    const CheckInfo* check = findCheck(id);
    return check ? check->role : CheckRole{};
}

double Limits::operator[](const Limit& limit) const {
    const auto found = changed.find(limit.key);
    return found != changed.end() ? found->second : limit.byDefault;
}

Limits Thresholds::limitsOf(std::string_view checkId) const {
    const auto found = byCheck.find(checkId);
    if (found == byCheck.end())
        return {.strict = strict};
    return {.strict = strict, .changed = found->second.byLimit};
}

} // namespace plumbline
