#include "core/readers/spark/Segments.h"

#include "core/base/Strings.h"

#include <algorithm>
#include <set>

namespace plumbline::spark {
namespace {

using Chain = std::vector<Segment*>;

std::vector<Segment> segmentsOf(Assembly& assembly, std::span<const Fragment> fragments) {
    std::vector<Segment> segments;
    std::map<std::pair<FileId, std::string_view>, std::size_t> places;
    for (const Fragment& fragment : fragments) {
        const std::vector<std::string_view> part = split(fragment.part, ':');
        if (part.size() != 2)
            continue;
        const auto [place, isNew] = places.try_emplace({fragment.file, part[0]}, segments.size());
        Segment& segment = isNew ? segments.emplace_back() : segments[place->second];
        if (part[1] == summaryPart) {
            segment.origin = fragment;
            segment.summary = decodeSummary(assembly.load(fragment));
        } else {
            segment.batches.emplace(parseFigure(part[1]).value_or(0), fragment);
        }
    }
    std::erase_if(segments, [](const Segment& segment) { return segment.origin.part.empty(); });
    return segments;
}

bool isLaterPart(const Segment& segment) {
    return segment.summary.layout == Summary::Layout::Rolling && !segment.summary.outline.start;
}

bool isNumbered(const Segment& segment) {
    return segment.summary.layout != Summary::Layout::Single && segment.summary.layout != Summary::Layout::Loose;
}

/// Only a file's name ties a later part to its application, and a log may say another id than its name does.
std::vector<Segment> gatherSegments(Assembly& assembly) {
    std::vector<Segment> segments = segmentsOf(assembly, assembly.fragments());
    const bool claimed =
        std::ranges::find(assembly.fragments(), claimPart, &Fragment::part) != assembly.fragments().end();
    if (claimed && std::ranges::all_of(segments, isLaterPart))
        return {};
    std::set<std::string> otherKeys;
    for (const Segment& segment : segments)
        if (!segment.summary.laterPartsKey.empty())
            otherKeys.insert(segment.summary.laterPartsKey);
    for (const std::string& key : otherKeys) {
        std::vector<Segment> later = segmentsOf(assembly, assembly.related(Family::SparkApplication, key));
        if (std::ranges::all_of(later, isLaterPart))
            std::ranges::move(later, std::back_inserter(segments));
    }
    return segments;
}

std::int64_t eventsIn(const Chain& chain) {
    std::int64_t events = 0;
    for (const Segment* segment : chain)
        events += segment->summary.outline.events;
    return events;
}

/// The fullest copy of each part. The last compacted part stands in for those up to it.
Chain numberedChain(std::vector<Segment>& segments) {
    std::map<std::int64_t, Segment*> parts;
    Segment* compacted = nullptr;
    const auto rank = [](const Segment* segment) {
        return std::pair(segment->summary.number, segment->summary.outline.events);
    };
    for (Segment& segment : segments) {
        if (!isNumbered(segment))
            continue;
        Segment*& best =
            segment.summary.layout == Summary::Layout::Compacted ? compacted : parts[segment.summary.number];
        if (best == nullptr || rank(&segment) > rank(best))
            best = &segment;
    }
    if (compacted != nullptr) {
        parts.erase(parts.begin(), parts.upper_bound(compacted->summary.number));
        parts[compacted->summary.number] = compacted;
    }
    Chain chain;
    chain.reserve(parts.size());
    for (const auto& [number, segment] : parts)
        chain.push_back(segment);
    return chain;
}

/// Parts that were renamed go on from where the chain stops.
void appendLoose(Chain& chain, std::vector<Segment>& segments) {
    Chain loose;
    for (Segment& segment : segments)
        if (segment.summary.layout == Summary::Layout::Loose)
            loose.push_back(&segment);
    std::ranges::stable_sort(loose, [](const Segment* a, const Segment* b) {
        const Outline& first = a->summary.outline;
        const Outline& second = b->summary.outline;
        return std::tie(first.earliestMs, second.events) < std::tie(second.earliestMs, first.events);
    });
    for (Segment* segment : loose) {
        const Outline* before = chain.empty() ? nullptr : &chain.back()->summary.outline;
        const Outline& next = segment->summary.outline;
        if (before == nullptr ||
            (!before->ended && next.earliestMs > before->earliestMs && next.latestMs > before->latestMs))
            chain.push_back(segment);
    }
}

Chain bestChain(std::vector<Segment>& segments) {
    Chain single;
    for (Segment& segment : segments)
        if (segment.summary.layout == Summary::Layout::Single && segment.summary.outline.events > eventsIn(single))
            single = {&segment};
    Chain chain = numberedChain(segments);
    const bool isRenamedFirstPart = !single.empty() && !chain.empty() && isLaterPart(*chain.front()) &&
                                    single.front()->summary.outline.latestMs < chain.front()->summary.outline.latestMs;
    if (isRenamedFirstPart) {
        single.front()->summary.number = 1;
        chain.insert(chain.begin(), single.front());
    } else if (eventsIn(single) >= eventsIn(chain)) {
        chain = single;
    }
    appendLoose(chain, segments);
    return chain;
}

Message gapBefore(const Summary& part, const Summary* previous) {
    using enum Summary::Layout;
    if (part.layout == Compacted)
        return Message::tr("Spark compacted this log and dropped the jobs that had finished, so totals are too low.");
    if (part.layout == Single || (part.layout == Loose && previous != nullptr))
        return {};
    if (part.layout == Loose)
        return Message::tr("The start of this log is missing, so totals are too low.");
    const std::int64_t expected = previous != nullptr ? previous->number + 1 : part.layout == Databricks ? 0 : 1;
    if (part.number <= expected)
        return {};
    if (part.number == expected + 1)
        return Message::tr("Part %1 of this log is missing, so totals are too low. Ask for its whole folder.")
            .plain(expected);
    return Message::tr("Parts %1 to %2 of this log are missing, so totals are too low. Ask for its whole folder.")
        .plain(expected)
        .plain(part.number - 1);
}

void markUnused(Assembly& assembly, const std::vector<Segment>& segments, const Chain& chain) {
    std::set<FileId> settled;
    std::map<std::int64_t, const Segment*> usedParts;
    for (const Segment* segment : chain) {
        settled.insert(segment->origin.file);
        usedParts.emplace(segment->summary.number, segment);
    }
    for (const Segment& segment : segments) {
        if (!settled.insert(segment.origin.file).second)
            continue;
        const auto samePart = usedParts.find(segment.summary.number);
        const Segment& used = samePart == usedParts.end() ? *chain.front() : *samePart->second;
        if (used.summary.layout == Summary::Layout::Compacted && segment.summary.layout == Summary::Layout::Rolling)
            assembly.markFile(segment.origin.file, FileStatus::Skipped,
                              Message::tr("Spark replaced this part with %1.").name(NameKind::Path, used.origin.path));
        else
            assembly.markFile(segment.origin.file, FileStatus::Duplicate,
                              Message::tr("The same application is in %1, with as many events or more.")
                                  .name(NameKind::Path, used.origin.path));
    }
}

} // namespace

ChosenLog chooseLog(Assembly& assembly) {
    std::vector<Segment> segments = gatherSegments(assembly);
    const Chain chain = bestChain(segments);
    if (chain.empty())
        return {};
    markUnused(assembly, segments, chain);
    ChosenLog log;
    log.segments.reserve(chain.size());
    for (Segment* segment : chain) {
        const Message gap = gapBefore(segment->summary, log.segments.empty() ? nullptr : &log.segments.back().summary);
        if (!gap.empty()) {
            assembly.markFile(segment->origin.file, FileStatus::Partial, gap);
            if (log.gap.empty())
                log.gap = gap;
        }
        log.segments.push_back(std::move(*segment));
    }
    return log;
}

} // namespace plumbline::spark
