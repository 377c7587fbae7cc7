#include "core/model/Job.h"

#include "core/model/Task.h"

#include <algorithm>

namespace plumbline {
namespace {

// Hosts' clocks differ, so an end can come before its start.
Figure spanMs(Figure startMs, Figure endMs) {
    if (!startMs || !endMs)
        return std::nullopt;
    if (*endMs <= *startMs)
        return 0;
    const std::uint64_t span = static_cast<std::uint64_t>(*endMs) - static_cast<std::uint64_t>(*startMs);
    return static_cast<std::int64_t>(std::min<std::uint64_t>(span, INT64_MAX));
}

} // namespace

Totals& Totals::operator+=(const Totals& other) {
    const auto addTo = [&other](auto&... sums) {
        std::apply([&](const auto&... parts) { (accumulate(sums, parts), ...); }, other.fields());
    };
    std::apply(addTo, fields());
    return *this;
}

Figure Task::durationMs() const {
    return spanMs(startMs, endMs);
}

Figure Stage::durationMs() const {
    return spanMs(startMs, endMs);
}

Figure Job::durationMs() const {
    return spanMs(startMs, endMs);
}

} // namespace plumbline
