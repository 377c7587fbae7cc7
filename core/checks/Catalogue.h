#pragma once

#include "core/checks/CheckRole.h"
#include "core/model/Message.h"

#include <functional>
#include <map>
#include <span>

namespace plumbline {

/// What a check looks at. `Sql` is the SQL issues.
enum class Subject : std::uint8_t { Job, Query, Sql, Table };
constexpr auto namesOf(Subject) {
    return enumNames("job", "query", "sql", "table");
}

/// A number that users can change. `key` names it in `--thresholds`, and `byDefault` is in `unit`.
struct Limit {
    std::string_view key;
    double byDefault = 0;
    Unit unit = Unit::Count;
    Text label;
};

/// One row of the catalogue. Filters, settings, reports and the manual are all made from these.
struct CheckInfo {
    std::string_view id;
    Text title;
    Text description; ///< what it measures and when it warns or fails, without the limits' values
    Text advice;      ///< in general; a verdict has its own, with names and figures
    Text impact;      ///< how the time lost is estimated; empty if it is not
    std::vector<Limit> limits;
    CheckRole role{};
};

std::span<const CheckInfo> catalogue(Subject subject);
const CheckInfo* findCheck(std::string_view id);
/// That of no check, for an unknown id.
CheckRole roleOf(std::string_view id);

/// The limits of one check, as its function sees them.
struct Limits {
    bool strict = false;
    std::map<std::string, double, std::less<>> changed;
    double operator[](const Limit& limit) const;
};

/// The user's choices for all checks. A case keeps the ones that its verdicts were made with.
struct Thresholds {
    struct Changes {
        std::map<std::string, double, std::less<>> byLimit;
        PLUMBLINE_FIELDS(byLimit)
        bool operator==(const Changes&) const = default;
    };
    bool strict = false;
    std::map<std::string, Changes, std::less<>> byCheck;
    PLUMBLINE_FIELDS(strict, byCheck)
    bool operator==(const Thresholds&) const = default;

    [[nodiscard]] Limits limitsOf(std::string_view checkId) const;
};

} // namespace plumbline
