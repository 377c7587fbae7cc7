#include "core/readers/common/Namesakes.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <tuple>

namespace plumbline {
namespace {

using PartPositions = std::vector<std::size_t>;

/// Greater for the run that `part` more likely belongs to.
auto fitOf(std::span<const RunPart> parts, const PartPositions& run, const RunPart& part) {
    std::int64_t nearness = 0;
    for (const std::size_t member : run)
        nearness = std::max(nearness, nearnessOf(*parts[member].fragments.front(), *part.fragments.front()));
    const Figure startMs = parts[run.front()].startMs;
    const Figure timeMs = part.startMs ? part.startMs : part.timeMs;
    const double sinceStart = startMs && timeMs ? static_cast<double>(*timeMs) - static_cast<double>(*startMs) : 0;
    return std::tuple(nearness, sinceStart >= 0, -std::abs(sinceStart));
}

std::vector<Namesake> namedRuns(std::span<const RunPart> parts, const std::vector<PartPositions>& runs) {
    std::vector<Namesake> namesakes;
    namesakes.reserve(runs.size());
    std::map<std::string, int> uses;
    for (const PartPositions& run : runs) {
        const Figure startMs = parts[run.front()].startMs;
        Namesake& namesake = namesakes.emplace_back(startMs ? std::to_string(*startMs) : "no start");
        if (const int use = ++uses[namesake.name]; use > 1)
            namesake.name.append("#").append(std::to_string(use));
        for (const std::size_t member : run)
            for (const Fragment* fragment : parts[member].fragments)
                namesake.fragments.push_back(fragment->id);
    }
    return namesakes;
}

} // namespace

std::int64_t nearnessOf(const Fragment& a, const Fragment& b) {
    if (a.file == b.file)
        return INT64_MAX;
    const auto sharedFolders = std::count(a.path.begin(), std::ranges::mismatch(a.path, b.path).in1, '/');
    return 2 * sharedFolders + (a.reading == b.reading ? 1 : 0);
}

std::vector<Namesake> separateRuns(std::span<const RunPart> parts, const PartsConflict& conflict) {
    PartPositions order(parts.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, {}, [parts](std::size_t part) {
        return parts[part].startMs ? 0 : parts[part].timeMs ? 1 : 2;
    });
    std::vector<PartPositions> runs;
    for (const std::size_t part : order) {
        PartPositions* best = nullptr;
        for (PartPositions& run : runs)
            if (std::ranges::none_of(run, [&](std::size_t member) { return conflict(member, part); }) &&
                (!best || fitOf(parts, run, parts[part]) > fitOf(parts, *best, parts[part])))
                best = &run;
        (best ? *best : runs.emplace_back()).push_back(part);
    }
    return namedRuns(parts, runs);
}

} // namespace plumbline
