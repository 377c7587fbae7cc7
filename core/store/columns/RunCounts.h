#pragma once

#include "core/store/Filter.h"

#include <array>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace plumbline {

/// How many runs have each of some names. A name that none has is left out.
class CountsByName {
public:
    using Counts = std::map<std::string, std::int64_t, std::less<>>;

    void add(std::string_view name, std::int64_t runs);
    [[nodiscard]] std::int64_t of(std::string_view name) const;
    template <NamedEnum Enum> [[nodiscard]] std::int64_t of(Enum value) const { return of(nameOf(value)); }
    [[nodiscard]] const Counts& all() const { return m_counts; }

private:
    Counts m_counts;
};

/// How many jobs, or queries, each choice of the list of counts would leave.
struct RunCounts {
    std::array<std::int64_t, 6> byHealth{};
    CountsByName outcomes;
    CountsByName statuses;
    CountsByName engines; ///< whichever engine the filter has chosen
    CountsByName types;
    CountsByName fails; ///< by the check's id, like the next two
    CountsByName warns;
    CountsByName issues;
    std::int64_t commands = 0; ///< Spark commands that ran no task, whether the filter hides them or not

    [[nodiscard]] std::int64_t of(Health health) const { return byHealth.at(std::to_underlying(health)); }
};

RunCounts countRuns(Database& database, Subject subject, const Filter& filter);

} // namespace plumbline
