#include "core/store/resources/Prices.h"

#include <cmath>

namespace plumbline {

Price Prices::in(std::string_view environment) const {
    auto found = byEnvironment.find(environment);
    if (found == byEnvironment.end())
        found = byEnvironment.find(std::string_view());
    return found == byEnvironment.end() ? Price{} : found->second;
}

std::optional<double> Prices::costOf(std::string_view environment, std::optional<double> coreMs,
                                     std::optional<double> memoryMbMs) const {
    return in(environment).costOf(coreMs, memoryMbMs);
}

std::optional<double> Price::costOf(std::optional<double> coreMs, std::optional<double> memoryMbMs) const {
    std::optional<double> cost;
    if (coreMs && coreHour)
        cost = coreHoursOf(*coreMs) * *coreHour;
    if (memoryMbMs && gbHour)
        cost = cost.value_or(0) + gbHoursOf(*memoryMbMs) * *gbHour;
    return cost;
}

Prices loadPrices(Database& database) {
    Prices prices;
    for (Rows rows = database.select("SELECT environment, core_hour, gb_hour, currency FROM prices"); rows.next();) {
        std::string environment;
        Price price;
        rows.read(environment, price.coreHour, price.gbHour, prices.currency);
        prices.byEnvironment.emplace(std::move(environment), price);
    }
    return prices;
}

void savePrices(Database& database, const Prices& prices) {
    const auto usable = [](std::optional<double> amount) {
        return amount && std::isfinite(*amount) && *amount >= 0 ? amount : std::nullopt;
    };
    database.execute("DELETE FROM prices");
    for (const auto& [environment, price] : prices.byEnvironment)
        if (usable(price.coreHour) || usable(price.gbHour))
            database.execute("INSERT INTO prices VALUES (?, ?, ?, ?)", environment, usable(price.coreHour),
                             usable(price.gbHour), prices.currency);
}

} // namespace plumbline
