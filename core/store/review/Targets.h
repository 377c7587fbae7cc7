#pragma once

#include "core/checks/Catalogue.h"
#include "core/model/TimeZone.h"
#include "core/store/Database.h"

#include <cstdint>
#include <map>
#include <optional>

namespace plumbline {

/// What the user asks of each run of a series.
struct SeriesTarget {
    enum class Kind : std::uint8_t { Duration, FinishBy };
    Kind kind = Kind::Duration;
    std::int64_t ms = 0; ///< for `FinishBy`, since midnight in `zone`
    const TimeZone* zone = TimeZone::named({});
    bool operator==(const SeriesTarget&) const = default;
};
constexpr auto namesOf(SeriesTarget::Kind) {
    return enumNames("duration", "finish-by");
}

using SeriesTargets = std::map<SeriesId, SeriesTarget>;

SeriesTargets loadTargets(Database& database);
/// An absent target removes the series' own. Like the next, it needs a writer's transaction.
void saveTarget(Database& database, SeriesId series, std::optional<SeriesTarget> target);

/// The duration that Groups holds a run to if its series has no target.
void saveGeneralTarget(Database& database, Subject subject, std::int64_t durationMs);
Figure loadGeneralTarget(Database& database, Subject subject);

} // namespace plumbline
