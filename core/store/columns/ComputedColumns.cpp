#include "core/store/columns/ComputedColumns.h"

#include "core/base/Statistics.h"
#include "core/model/Calendar.h"

#include <algorithm>

namespace plumbline {
namespace {

StoredColumn clockColumn(const StoredColumn& starts, Computed computed) {
    const auto clockOf = [computed, &zone = shownZone()](std::int64_t start) {
        if (start == StoredColumn::absent)
            return start;
        return computed == Computed::Day ? dayOf(start) : (zone.clockOf(start) % dayMs + dayMs) % dayMs / minuteMs;
    };
    StoredColumn column;
    column.values.resize(starts.values.size());
    std::ranges::transform(starts.values, column.values.begin(), clockOf);
    return column;
}

StoredColumn costColumn(RunBlock& block, const Prices& prices) {
    const StoredColumn& environments = block["environment"];
    const StoredColumn& memory = block["memory-held"];
    const StoredColumn* cores = block.has("cores-held") ? &block["cores-held"] : nullptr;
    const std::vector<Price> byPlace = environments.byText([&](std::string_view name) { return prices.in(name); });
    StoredColumn column;
    column.values.reserve(memory.values.size());
    for (std::size_t row = 0; row < memory.values.size(); ++row)
        column.values.push_back(
            costInParts(byPlace[environments.values[row]], cores ? cores->figure(row) : Figure(), memory.figure(row))
                .value_or(StoredColumn::absent));
    return column;
}

} // namespace

StoredColumn computeColumn(Database& database, RunBlock& block, Computed computed) {
    return computed == Computed::Cost ? costColumn(block, loadPrices(database)) : clockColumn(block["start"], computed);
}

Figure costInParts(const Price& price, Figure coreMs, Figure memoryMbMs) {
    const auto real = [](std::int64_t amount) { return static_cast<double>(amount); };
    return price.costOf(coreMs.transform(real), memoryMbMs.transform(real)).transform([](double cost) {
        return wholeOf(cost * moneyParts);
    });
}

} // namespace plumbline
