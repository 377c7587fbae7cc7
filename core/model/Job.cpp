#include "core/model/Job.h"

#include "core/base/Strings.h"
#include "core/model/Task.h"

#include <algorithm>

namespace plumbline {

Totals& Totals::operator+=(const Totals& other) {
    const auto addTo = [&other](auto&... sums) {
        std::apply([&](const auto&... parts) { (accumulate(sums, parts), ...); }, other.fields());
    };
    std::apply(addTo, fields());
    return *this;
}

Figure Stage::durationMs() const {
    return msBetween(startMs, endMs);
}

Figure Job::durationMs() const {
    return msBetween(startMs, endMs);
}

std::string_view JobDetail::setting(std::initializer_list<std::string_view> names) const {
    for (const std::string_view name : names)
        if (const auto set = std::ranges::find(settings, name, &Setting::name); set != settings.end())
            return set->value;
    return {};
}

bool Job::isInteractive() const {
    if (detail.service == Service::Databricks)
        return !group.starts_with("job-");
    const std::string lower = lowered(name);
    return runtime == Engine::Spark &&
           (lower == "sparkr" ||
            containsAny(lower, {"spark shell", "pysparkshell", "sparksql::", "thrift jdbc", "thriftserver",
                                "thrift server", "thrift-server", "kyuubi", "zeppelin", "livy-session", "jupyter",
                                "notebook", "spark connect"}));
}

const std::string& Job::title() const {
    if (runtime == Engine::Spark && !seriesTitle.empty())
        return seriesTitle;
    return name.empty() ? id : name;
}

void MemoryPeaks::raiseTo(const MemoryPeaks& other) {
    const auto raise = [&other](auto&... peaks) {
        std::apply([&](const auto&... seen) { ((peaks = std::max(peaks, seen)), ...); }, other.fields());
    };
    std::apply(raise, fields());
}

TaskTimeParts splitTaskTime(const Stage& stage) {
    const Totals& totals = stage.totals;
    if (!totals.taskMs || !totals.runMs)
        return {};
    // The timers overlap, so each takes only what the more exact ones before it have left.
    std::int64_t leftMs = std::max<std::int64_t>(0, std::min(*totals.runMs, *totals.taskMs));
    const auto take = [&leftMs](Figure timerMs) -> Figure {
        if (!timerMs)
            return std::nullopt;
        const std::int64_t takenMs = std::clamp<std::int64_t>(*timerMs, 0, leftMs);
        leftMs -= takenMs;
        return takenMs;
    };
    TaskTimeParts parts{.overheadMs = *totals.taskMs - leftMs};
    parts.gcMs = take(totals.gcMs);
    parts.shuffleFetchMs = take(totals.fetchWaitMs);
    parts.shuffleWriteMs = take(totals.shuffleWriteMs);
    parts.cpuMs = take(totals.cpuMs);
    // Where Python is not timed, its share is the time that the JVM's thread spent waiting.
    if (totals.pythonMs || (stage.runsPython && totals.cpuMs))
        parts.pythonMs = take(totals.pythonMs.value_or(leftMs));
    parts.otherMs = leftMs;
    return parts;
}

} // namespace plumbline
