#pragma once

#include "core/checks/Catalogue.h"
#include "core/store/review/FixMarks.h"

#include <map>
#include <optional>
#include <span>
#include <string>

namespace plumbline {

/// A run that has a finding. A Spark query's is its job, which holds the capacity.
struct Sighting {
    Subject subject = Subject::Job;
    std::optional<SeriesId> series;
    Figure startMs;
};

struct FindingSightings {
    std::map<EntityId, Sighting> runs;
    std::optional<EntityId> table; ///< the one that a table's finding is about, whether or not it still has it
    Figure tableCommitMs;          ///< its newest
    bool tableHasIt = false;
};

/// Where in the whole case each marked finding shows, by its id. A verdict that has become the symptom of another
/// finding still counts.
std::map<std::string, FindingSightings> findSightings(Database& database, std::span<const FixMark> marks);

} // namespace plumbline
