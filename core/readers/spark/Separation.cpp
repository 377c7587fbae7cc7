#include "core/readers/spark/Separation.h"

#include "core/readers/common/Namesakes.h"
#include "core/readers/spark/Digest.h"

namespace plumbline::spark {
namespace {

/// Whether a part without the opening events lies outside the life of the run that `first` begins.
bool liesOutside(const ApplicationFacts& part, const ApplicationFacts& first) {
    const bool before = part.latestMs && first.start->timeMs > part.latestMs;
    const bool after = first.endMs && part.earliestMs > first.endMs;
    return before || after;
}

/// One driver numbers its tasks in the order of their launch. The margin allows for a clock that was set back.
bool numbersTasksAgain(const ApplicationFacts& earlier, const ApplicationFacts& later) {
    return earlier.lastTask && later.firstTask && later.firstTask->taskId <= earlier.lastTask->taskId &&
           msBetween(earlier.lastTask->timeMs, later.firstTask->timeMs) > minuteMs;
}

bool areOfDifferentRuns(const Summary& a, const Summary& b) {
    const ApplicationFacts& one = a.application;
    const ApplicationFacts& other = b.application;
    if (one.start && other.start)
        return one.start->timeMs != other.start->timeMs || one.start->name != other.start->name ||
               one.start->user != other.start->user;
    if (numbersTasksAgain(one, other) || numbersTasksAgain(other, one))
        return true;
    if (one.start || other.start)
        return one.start ? liesOutside(other, one) : liesOutside(one, other);
    const bool samePart = a.layout == Summary::Layout::Rolling && b.layout == a.layout && a.number == b.number;
    return samePart && one.earliestMs && other.earliestMs && one.earliestMs != other.earliestMs;
}

} // namespace

std::vector<Namesake> separateApplications(std::span<const Fragment> fragments, const FragmentLoader& load) {
    std::vector<RunPart> parts;
    std::vector<Summary> summaries;
    std::map<std::pair<FileId, std::string_view>, std::size_t> places;
    for (const Fragment& fragment : fragments) {
        const std::string_view position = std::string_view(fragment.part).substr(0, fragment.part.find(':'));
        const auto [place, isNew] = places.try_emplace({fragment.file, position}, parts.size());
        if (isNew) {
            parts.emplace_back();
            summaries.emplace_back();
        }
        RunPart& part = parts[place->second];
        part.fragments.push_back(&fragment);
        if (!fragment.part.ends_with(summaryPart))
            continue;
        Summary& summary = summaries[place->second] = decodeSummary(load(fragment));
        summary.lastBatchOfStage.clear();
        part.startMs = summary.application.start ? summary.application.start->timeMs : std::nullopt;
        part.timeMs = summary.application.latestMs;
    }
    return separateRuns(parts,
                        [&](std::size_t a, std::size_t b) { return areOfDifferentRuns(summaries[a], summaries[b]); });
}

} // namespace plumbline::spark
