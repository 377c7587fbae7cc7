#include "core/readers/impala/TextCounters.h"

#include "core/base/Strings.h"
#include "core/readers/impala/Values.h"

#include <algorithm>

namespace plumbline::impala {
namespace {

Figure printedValue(std::string_view text) {
    const auto counter = parseCounterValue(text);
    return counter ? Figure(counter->value) : std::nullopt;
}

std::int64_t productOf(std::int64_t mean, std::int64_t count) {
    return wholeOf(static_cast<double>(mean) * static_cast<double>(count));
}

/// The value after "min=" and the like, up to the next label.
std::string_view labelledValue(std::string_view text, std::string_view label) {
    const std::string_view rest = textAfter(text, label, "");
    const std::size_t next = rest.find('=');
    return next == std::string_view::npos ? rest : rest.substr(0, rest.rfind(' ', next));
}

bool addPrintedSamples(ProfileNode& node, std::string_view name, std::string_view value) {
    const Figure count = numberAfter(value, "Number of samples: ");
    auto mean = parseCounterValue(textAfter(value, "Avg: ", ";"));
    if (!mean || !count)
        return count == 0;
    mean->name = name;
    node.addCounter(*mean,
                    {.ofSamples = true,
                     .count = *count,
                     .sum = printedValue(textAfter(value, "Sum: ", ";")).value_or(productOf(mean->value, *count)),
                     .min = printedValue(textAfter(value, "Min: ", ";")),
                     .max = printedValue(textAfter(value, "Max: ", ";"))});
    return true;
}

} // namespace

bool namesTimeSeries(std::string_view name) {
    const std::size_t open = name.rfind('(');
    return name.ends_with(')') && open != std::string_view::npos &&
           parseNanos(name.substr(open + 1, name.size() - open - 2));
}

bool addPrintedCounter(ProfileNode& node, std::string_view name, std::string_view value, std::int64_t instances) {
    if (value.contains("Number of samples"))
        return addPrintedSamples(node, name, value);
    const bool isMean = value.contains("mean=");
    auto counter = parseCounterValue(isMean ? labelledValue(value, "mean=") : value);
    if (!counter)
        return false;
    counter->name = name;
    if (name == "TotalTime" && !node.counters.empty() && node.counters.front().name == name)
        node.counters.erase(node.counters.begin());
    if (!isMean) {
        node.counters.push_back(*counter);
        return true;
    }
    const auto max = parseCounterValue(labelledValue(value, "max="));
    if (max && counter->value == 0)
        counter->unit = max->unit; // a zero is printed without one
    node.addCounter(*counter, {.count = instances,
                               .sum = productOf(counter->value, instances),
                               .min = printedValue(labelledValue(value, "min=")),
                               .max = max ? Figure(max->value) : std::nullopt});
    return true;
}

void addPrintedInstanceValues(ProfileNode& node, std::string_view list, Profile& profile) {
    if (node.counters.empty() || node.counters.back().spread < 0 || !node.spreads.back().byInstance.empty())
        return;
    profile.countItems(static_cast<std::size_t>(std::ranges::count(list, ',')));
    CounterSpread& spread = node.spreads.back();
    for (const std::string_view item : split(textAfter(list, "[", "]"), ','))
        spread.byInstance.push_back(printedValue(item));
    // The listed values are rounded, so the exact mean still gives the better sum.
    spread.count = std::ranges::count_if(spread.byInstance, [](Figure value) { return value.has_value(); });
    spread.sum = productOf(node.counters.back().value, spread.count);
}

void addPrintedTimes(ProfileNode& node, std::string_view times, std::int64_t instances) {
    const auto add = [&](std::string_view name, std::string_view label) {
        const Figure nanos = figureOf(parseNanos(textAfter(times, label, ",)")));
        if (nanos && instances > 1)
            node.addCounter({name, *nanos, CounterUnit::Nanos},
                            {.count = instances, .sum = productOf(*nanos, instances)});
        else if (nanos)
            node.counters.push_back({name, *nanos, CounterUnit::Nanos});
    };
    add("TotalTime", times.contains("Active: ") ? "Active: " : "Total: ");
    add("LocalTime", ", non-child: ");
}

void addPrintedInfo(ProfileNode& node, std::string_view key, std::string_view value) {
    const std::size_t open = key.rfind('[');
    if (!key.ends_with(']') || open == std::string_view::npos) {
        node.infos.push_back({key, value});
        return;
    }
    double instances = 0;
    for (const std::string_view range : split(key.substr(open + 1, key.size() - open - 2), ',')) {
        const Amount first = parseCount(range.substr(0, range.find('-')));
        const Amount last = parseCount(textAfter(range, "-"));
        instances += first && last ? std::max(*last - *first + 1, 1.0) : 1;
    }
    node.infos.push_back({key.substr(0, open), value, wholeOf(instances)});
}

} // namespace plumbline::impala
