#include "core/store/resources/Teams.h"

#include "core/base/Codec.h"

#include <sqlite3.h>

#include <algorithm>

namespace plumbline {
namespace {

bool startsLike(std::string_view text, std::string_view start) {
    return start.empty() || (text.size() >= start.size() &&
                             sqlite3_strnicmp(text.data(), start.data(), static_cast<int>(start.size())) == 0);
}

bool fitsPattern(std::string_view text, std::string_view pattern) {
    std::size_t star = pattern.find('*');
    if (star == std::string_view::npos)
        return text.size() == pattern.size() && startsLike(text, pattern);
    if (!startsLike(text, pattern.substr(0, star)))
        return false;
    text.remove_prefix(star);
    pattern.remove_prefix(star + 1);
    while ((star = pattern.find('*')) != std::string_view::npos) {
        while (!startsLike(text, pattern.substr(0, star))) {
            if (text.empty())
                return false;
            text.remove_prefix(1);
        }
        text.remove_prefix(star);
        pattern.remove_prefix(star + 1);
    }
    return text.size() >= pattern.size() && startsLike(text.substr(text.size() - pattern.size()), pattern);
}

bool fitsAny(std::string_view text, const std::vector<std::string>& patterns) {
    return patterns.empty() ||
           std::ranges::any_of(patterns, [text](const std::string& pattern) { return fitsPattern(text, pattern); });
}

} // namespace

std::string_view Teams::teamOf(std::string_view user, std::string_view queue, std::string_view name) const {
    for (const TeamRule& rule : rules) {
        const bool blank = rule.users.empty() && rule.queues.empty() && rule.names.empty();
        if (!blank && fitsAny(user, rule.users) && fitsAny(queue, rule.queues) && fitsAny(name, rule.names))
            return rule.team;
    }
    return {};
}

bool Teams::usesNames() const {
    return std::ranges::any_of(rules, [](const TeamRule& rule) { return !rule.names.empty(); });
}

Teams loadTeams(Database& database) {
    Teams teams;
    for (Rows rows = database.select("SELECT rule FROM team_rules ORDER BY position"); rows.next();)
        teams.rules.push_back(decode<TeamRule>(rows.get<Blob>(0).bytes));
    return teams;
}

void saveTeams(Database& database, const Teams& teams) {
    database.execute("DELETE FROM team_rules");
    for (const TeamRule& rule : teams.rules)
        if (!rule.team.empty())
            database.execute("INSERT INTO team_rules (rule) VALUES (?)", Blob{encode(rule)});
}

} // namespace plumbline
