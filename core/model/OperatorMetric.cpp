#include "core/model/OperatorMetric.h"

#include "core/base/Statistics.h"

#include <algorithm>

namespace plumbline {

Figure figureOf(Amount amount) {
    return amount ? Figure(wholeOf(*amount)) : std::nullopt;
}

void addTo(Amount& sum, Amount part) {
    if (part)
        sum = sum.value_or(0) + *part;
}

void OperatorMetrics::add(OperatorMetric metric, double sum, double largest) {
    Tally& tally = byMetric[metric];
    tally.sum += sum;
    tally.largest = std::max(tally.largest, largest);
}

void OperatorMetrics::add(OperatorMetric metric, Amount value) {
    if (value)
        add(metric, *value, *value);
}

Amount OperatorMetrics::sum(OperatorMetric metric) const {
    const auto found = byMetric.find(metric);
    return found != byMetric.end() ? Amount(found->second.sum) : std::nullopt;
}

Amount OperatorMetrics::largest(OperatorMetric metric) const {
    const auto found = byMetric.find(metric);
    return found != byMetric.end() ? Amount(found->second.largest) : std::nullopt;
}

} // namespace plumbline
