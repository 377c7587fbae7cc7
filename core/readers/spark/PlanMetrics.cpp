#include "core/readers/spark/PlanMetrics.h"

#include "core/base/Strings.h"
#include "core/readers/common/Secrets.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

struct MetricMeaning {
    PlanMetric::Kind kind = PlanMetric::Kind::Other;
    std::optional<OperatorMetric> metric;
    bool timesAll = false;
};

MetricMeaning meaningOf(std::string_view name) {
    using enum PlanMetric::Kind;
    using As = OperatorMetric;
    static const std::unordered_map<std::string_view, MetricMeaning> meanings{
        {"number of output rows", {Rows}},
        {"output rows", {Rows}},
        {"rows output", {Rows}},
        {"shuffle records written", {Rows}},
        {"duration", {InclusiveMs}},
        {"stage duration", {InclusiveMs}},
        {"time in aggregation build", {InclusiveMs}},
        {"aggregate time", {InclusiveMs}},
        {"time to run Python workers", {InclusiveMs, As::PythonTime}},
        {"exclusive time", {OwnMs, {}, true}},
        {"op time", {OwnMs, {}, true}},
        {"total time (in ms) spent in this operator", {OwnMs, {}, true}},
        {"scan time", {OwnMs}},
        {"time of scan", {OwnMs}},
        {"sort time", {OwnMs}},
        {"shuffle write time", {OwnMs}},
        {"fetch wait time", {OwnMs}},
        {"task commit time", {OwnMs}},
        {"time to build hash map", {OwnMs, As::BuildTime}},
        {"peak memory", {PeakMemory}},
        {"peak memory usage", {PeakMemory}},
        {"peak memory bytes", {PeakMemory}},
        {"cache hits size", {DiskCache, As::CacheHitBytes}},
        {"cache misses size", {DiskCache}},
        {"cache writes size", {DiskCache}},
        {"size of files read", {FileBytes, As::FileBytes}},
        {"number of files read", {Other, As::FilesRead}},
        {"number of files", {Other, As::FilesRead}},
        {"number of result data files", {Other, As::FilesRead}},
        {"total data file size", {Other, As::FileBytes}},
        {"files read", {Other, As::FilesRead}},
        {"number of partitions read", {Other, As::PartitionsRead}},
        {"partitions read", {Other, As::PartitionsRead}},
        {"rows scanned", {Other, As::RowsRead}},
        {"number of raw input rows", {Other, As::RowsRead}},
        {"metadata time", {Other, As::ListingTime}},
        {"spill size", {Other, As::SpilledBytes}},
        {"data size", {Other, As::DataSize}},
        {"num uncompressed bytes written", {Other, As::DataSize}},
        {"shuffle bytes written", {Other, As::BytesSent}},
        {"number of partitions", {Other, As::Partitions}},
        {"time to build", {Other, As::BroadcastTime}},
        {"time to broadcast", {Other, As::BroadcastTime}},
        {"number of written files", {Other, As::FilesWritten}},
        {"written output", {Other, As::BytesWritten}},
        {"bytes of written output", {Other, As::BytesWritten}},
        {"number of dynamic part", {Other, As::PartitionsWritten}},
        {"job commit time", {Other, As::CommitTime}},
    };
    const auto found = meanings.find(name);
    return found != meanings.end() ? found->second : MetricMeaning{};
}

MetricName::Type metricTypeOf(std::string_view type, std::string_view name) {
    using enum MetricName::Type;
    if (type == "nsTiming")
        return Nanos;
    if (type == "timing" || name.ends_with(" (ms)"))
        return Millis;
    if (type == "size" || name.ends_with(" (bytes)"))
        return Size;
    return type == "average" ? Average : Sum;
}

/// Spark 2 puts a metric's unit into its name.
std::string_view withoutUnit(std::string_view name) {
    for (const std::string_view ending : {" total (min, med, max)", " (min, med, max)", " (bytes)", " (ms)"})
        name.remove_suffix(name.ends_with(ending) ? ending.size() : 0);
    return name;
}

} // namespace

PlanMetric MetricNames::metricOf(std::string_view name, std::string_view type, std::int64_t accumulator) {
    using Kind = PlanMetric::Kind;
    constexpr std::size_t longestName = 120;
    const MetricName::Type unit = metricTypeOf(type, name);
    const auto [first, last] = m_places.equal_range(name);
    auto place = std::find_if(first, last, [&](const auto& entry) { return m_names[entry.second].type == unit; });
    if (place == last) {
        place = m_places.emplace(name, m_names.size());
        name = withoutUnit(name);
        MetricMeaning meaning = meaningOf(name);
        if (unit == MetricName::Type::Nanos && meaning.kind == Kind::OwnMs)
            meaning.kind = Kind::OwnNs;
        else if (unit == MetricName::Type::Nanos && meaning.kind == Kind::InclusiveMs)
            meaning.kind = Kind::InclusiveNs;
        // A connector names its own metrics, so only a plain phrase is known to hold no credential.
        const bool isPhrase = std::ranges::all_of(name, [](char c) { return isLetter(c) || c == ' '; });
        m_names.push_back({std::string(shortened(isPhrase ? std::string(name) : scrubSecrets(name), longestName)), unit,
                           meaning.metric, meaning.timesAll});
        m_kinds.push_back(meaning.kind);
    }
    return {m_kinds[place->second], accumulator, static_cast<std::int64_t>(place->second)};
}

void MetricNames::dropPartTimers(std::vector<PlanMetric>& metrics) const {
    using Kind = PlanMetric::Kind;
    const auto timesAll = [this](const PlanMetric& metric) { return m_names[*metric.name].timesAll; };
    if (std::ranges::none_of(metrics, timesAll))
        return;
    for (PlanMetric& metric : metrics)
        if (metric.kind >= Kind::OwnMs && metric.kind <= Kind::InclusiveNs && !timesAll(metric))
            metric.kind = Kind::Other;
}

} // namespace plumbline::spark
