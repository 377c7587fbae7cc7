#include "core/store/CaseZone.h"

#include "core/store/CaseFile.h"
#include "core/store/Sources.h"

#include <set>

namespace plumbline {

const TimeZone& loadCaseZone(Database& database) {
    std::set<std::string> names;
    if (std::optional<std::string> chosen = loadCaseValue(database, CaseValue::TimeZone))
        names = {std::move(*chosen)};
    else
        for (const Import& import : loadImports(database))
            names.insert(import.options.timeZone);
    names.erase("");
    const TimeZone* zone = names.size() == 1 ? TimeZone::named(*names.begin()) : nullptr;
    return zone ? *zone : *TimeZone::named({});
}

void saveCaseZone(Database& database, const TimeZone& zone) {
    saveCaseValue(database, CaseValue::TimeZone, zone.name());
}

} // namespace plumbline
