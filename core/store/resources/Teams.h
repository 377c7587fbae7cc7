#pragma once

#include "core/store/Database.h"

#include <string>
#include <string_view>
#include <vector>

namespace plumbline {

/// Each list holds patterns, in which `*` stands for any text and the case of ASCII letters is ignored. A run matches
/// if it fits a pattern of every list that is not empty. A rule without patterns matches nothing.
struct TeamRule {
    std::string team;
    std::vector<std::string> users;
    std::vector<std::string> queues; ///< a job's queue, or a query's pool
    std::vector<std::string> names;  ///< of the run's list column "title"
    PLUMBLINE_FIELDS(team, users, queues, names)
    bool operator==(const TeamRule&) const = default;
};

struct Teams {
    std::vector<TeamRule> rules; ///< several may name the same team
    bool operator==(const Teams&) const = default;

    /// The team of the first rule that matches, as a view into `rules`. Empty if none does.
    [[nodiscard]] std::string_view teamOf(std::string_view user, std::string_view queue, std::string_view name) const;
    /// False if `teamOf` ignores its `name`, which then need not be read.
    [[nodiscard]] bool usesNames() const;
};

Teams loadTeams(Database& database);
/// Replaces all rules. One that names no team is left out.
void saveTeams(Database& database, const Teams& teams);

} // namespace plumbline
