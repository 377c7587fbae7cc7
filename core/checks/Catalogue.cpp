#include "core/checks/Catalogue.h"

#include "core/checks/job/JobCatalogue.h"
#include "core/checks/query/QueryCatalogue.h"
#include "core/checks/sql/SqlCatalogue.h"
#include "core/checks/table/TableCatalogue.h"

#include <unordered_map>

namespace plumbline {
namespace {

struct CataloguePlace {
    const CheckInfo* check = nullptr;
    std::int64_t bit = 0;
};

CataloguePlace placeOf(std::string_view id) {
    static const auto places = [] {
        std::unordered_map<std::string_view, CataloguePlace> byId;
        for (const Subject subject : valuesOf<Subject>()) {
            int position = 0;
            for (const CheckInfo& check : catalogue(subject))
                byId.emplace(check.id, CataloguePlace{&check, std::int64_t{1} << position++});
        }
        return byId;
    }();
    const auto found = places.find(id);
    return found != places.end() ? found->second : CataloguePlace{};
}

} // namespace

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
    return placeOf(id).check;
}

std::int64_t checkBit(std::string_view id) {
    return placeOf(id).bit;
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
