#pragma once

#include "core/base/Strings.h"
#include "core/model/Usage.h"
#include "core/store/Filter.h"

#include <deque>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace plumbline {

enum class NameNumber : std::uint32_t {};

/// Gives each name a number, so that a million runs can be grouped without comparing texts.
class NameNumbers {
public:
    NameNumber numberOf(std::string_view name);
    [[nodiscard]] const std::string& operator[](NameNumber number) const { return m_names[std::to_underlying(number)]; }

private:
    std::deque<std::string> m_names;
    std::unordered_map<std::string_view, NameNumber, TextHash> m_numbers;
};

/// A job or query, as much of it as the sums of capacity need. Its title and usage last until the next one.
struct UsageRow {
    EntityId id{};
    Subject subject = Subject::Job;
    Figure startMs;
    std::optional<SeriesId> series;
    NameNumber user{};
    NameNumber pool{};
    NameNumber environment{};
    std::string_view title; ///< only if asked for
    bool canHoldCores = true;
    const RunUsage* usage = nullptr; ///< null if its source says nothing of what it held or used
};

/// Visits the jobs and then the queries that pass the filter. It leaves out statements that never ran, and the
/// queries of an engine that has jobs in the case, as those run inside its jobs.
void scanUsage(Database& database, const Filter& filter, bool withTitles, NameNumbers& names,
               const std::function<void(const UsageRow&)>& visit);

/// Those of all jobs and queries, in order.
std::vector<std::string> loadEnvironments(Database& database);

} // namespace plumbline
