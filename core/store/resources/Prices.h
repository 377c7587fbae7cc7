#pragma once

#include "core/store/Database.h"

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace plumbline {

constexpr double coreHoursOf(double coreMs) {
    return coreMs / hourMs;
}

constexpr double gbHoursOf(double mbMs) {
    return mbMs / 1024 / hourMs;
}

/// Either part may be absent, as some sites charge for cores alone.
struct Price {
    std::optional<double> coreHour;
    std::optional<double> gbHour;
    bool operator==(const Price&) const = default;

    /// The sum of the figures that are both known and priced. Absent if neither is.
    [[nodiscard]] std::optional<double> costOf(std::optional<double> coreMs, std::optional<double> memoryMbMs) const;
};

/// The prices that the user entered. There are no others.
struct Prices {
    std::string currency; ///< a symbol or a code, as the user wrote it; it may be empty
    /// The empty name stands for every environment that has no entry, and for runs without one.
    std::map<std::string, Price, std::less<>> byEnvironment;
    bool operator==(const Prices&) const = default;

    [[nodiscard]] bool empty() const { return byEnvironment.empty(); }
    [[nodiscard]] Price in(std::string_view environment) const;
    [[nodiscard]] std::optional<double> costOf(std::string_view environment, std::optional<double> coreMs,
                                               std::optional<double> memoryMbMs) const;
};

Prices loadPrices(Database& database);
/// Replaces all prices. One that is negative or not finite is left out.
void savePrices(Database& database, const Prices& prices);

} // namespace plumbline
