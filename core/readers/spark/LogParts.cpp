#include "core/readers/spark/LogParts.h"

#include "core/base/Strings.h"
#include "core/readers/common/Namesakes.h"

#include <algorithm>
#include <set>

namespace plumbline::spark {
namespace {

using Chain = std::vector<LogPart*>;

std::vector<LogPart> logPartsOf(Assembly& assembly, std::span<const Fragment> fragments) {
    std::vector<LogPart> logParts;
    std::map<std::pair<FileId, std::string_view>, std::size_t> places;
    for (const Fragment& fragment : fragments) {
        const std::vector<std::string_view> part = split(fragment.part, ':');
        if (part.size() != 2)
            continue;
        const auto [place, isNew] = places.try_emplace({fragment.file, part[0]}, logParts.size());
        LogPart& logPart = isNew ? logParts.emplace_back() : logParts[place->second];
        if (part[1] == summaryPart) {
            logPart.origin = fragment;
            logPart.summary = decodeSummary(assembly.load(fragment));
        } else {
            logPart.batches.emplace(parseFigure(part[1]).value_or(0), fragment);
        }
    }
    std::erase_if(logParts, [](const LogPart& logPart) { return logPart.origin.part.empty(); });
    return logParts;
}

bool isLaterPart(const LogPart& logPart) {
    const Summary& summary = logPart.summary;
    return (summary.layout == Summary::Layout::Rolling || summary.layout == Summary::Layout::Dated) &&
           !summary.application.start;
}

bool isNumbered(const LogPart& logPart) {
    return logPart.summary.layout != Summary::Layout::Single && logPart.summary.layout != Summary::Layout::Loose;
}

/// A plain eventlog gets a date when it is rolled, so an earlier import may have the start of a dated part.
void numberNewestParts(std::vector<LogPart>& logParts) {
    std::map<Figure, std::int64_t> dates;
    for (const LogPart& logPart : logParts)
        if (logPart.summary.layout == Summary::Layout::Dated && logPart.summary.number != newestDate)
            dates.emplace(logPart.summary.application.earliestMs, logPart.summary.number);
    for (LogPart& logPart : logParts) {
        Summary& summary = logPart.summary;
        if (summary.layout != Summary::Layout::Dated || summary.number != newestDate)
            continue;
        const Figure earliestMs = summary.application.earliestMs;
        const auto dated = dates.find(earliestMs);
        summary.number = dated != dates.end() ? dated->second : newestDate + earliestMs.value_or(0) / secondMs;
    }
}

/// Whether another application has named its later parts alike, and lies nearer to this one.
bool isOfAnotherClaimant(const LogPart& later, std::span<const Fragment> own, std::span<const Fragment> related) {
    std::int64_t toOwn = 0;
    for (const Fragment& fragment : own)
        toOwn = std::max(toOwn, nearnessOf(fragment, later.origin));
    return std::ranges::any_of(related, [&](const Fragment& other) {
        return other.part == claimPart && nearnessOf(other, later.origin) > toOwn;
    });
}

/// Only a file's name ties a later part to its application, and a log may say another id than its name does.
std::vector<LogPart> gatherLogParts(Assembly& assembly) {
    std::vector<LogPart> logParts = logPartsOf(assembly, assembly.fragments());
    const bool claimed =
        std::ranges::find(assembly.fragments(), claimPart, &Fragment::part) != assembly.fragments().end();
    if (claimed && std::ranges::all_of(logParts, isLaterPart))
        return {};
    std::set<std::string> otherKeys;
    for (const LogPart& logPart : logParts)
        if (!logPart.summary.laterPartsKey.empty())
            otherKeys.insert(logPart.summary.laterPartsKey);
    for (const std::string& key : otherKeys) {
        const std::vector<Fragment> related = assembly.related(Family::SparkApplication, key);
        std::vector<LogPart> later = logPartsOf(assembly, related);
        std::erase_if(later,
                      [&](const LogPart& part) { return isOfAnotherClaimant(part, assembly.fragments(), related); });
        if (std::ranges::all_of(later, isLaterPart))
            std::ranges::move(later, std::back_inserter(logParts));
    }
    numberNewestParts(logParts);
    return logParts;
}

/// Of two copies with as many events, a newer reader has kept more facts.
std::pair<std::int64_t, ReaderRevision> fullnessOf(const Chain& chain) {
    std::int64_t events = 0;
    for (const LogPart* logPart : chain)
        events += logPart->summary.application.events;
    return {events, chain.empty() ? ReaderRevision{} : chain.front()->origin.revision};
}

/// The fullest copy of each part. The last compacted part stands in for those up to it.
Chain numberedChain(std::vector<LogPart>& logParts) {
    std::map<std::int64_t, LogPart*> parts;
    LogPart* compacted = nullptr;
    const auto rank = [](const LogPart* logPart) {
        return std::tuple(logPart->summary.number, logPart->summary.application.events, logPart->origin.revision);
    };
    for (LogPart& logPart : logParts) {
        if (!isNumbered(logPart))
            continue;
        LogPart*& best =
            logPart.summary.layout == Summary::Layout::Compacted ? compacted : parts[logPart.summary.number];
        if (best == nullptr || rank(&logPart) > rank(best))
            best = &logPart;
    }
    if (compacted != nullptr) {
        parts.erase(parts.begin(), parts.upper_bound(compacted->summary.number));
        parts[compacted->summary.number] = compacted;
    }
    Chain chain;
    chain.reserve(parts.size());
    for (const auto& [number, logPart] : parts)
        chain.push_back(logPart);
    return chain;
}

/// Parts that were renamed go on from where the chain stops.
void appendLoose(Chain& chain, std::vector<LogPart>& logParts) {
    Chain loose;
    for (LogPart& logPart : logParts)
        if (logPart.summary.layout == Summary::Layout::Loose)
            loose.push_back(&logPart);
    std::ranges::stable_sort(loose, [](const LogPart* a, const LogPart* b) {
        const ApplicationFacts& first = a->summary.application;
        const ApplicationFacts& second = b->summary.application;
        return std::tie(first.earliestMs, second.events) < std::tie(second.earliestMs, first.events);
    });
    for (LogPart* logPart : loose) {
        const ApplicationFacts* before = chain.empty() ? nullptr : &chain.back()->summary.application;
        const ApplicationFacts& next = logPart->summary.application;
        if (before == nullptr ||
            (!before->ended && next.earliestMs > before->earliestMs && next.latestMs > before->latestMs))
            chain.push_back(logPart);
    }
}

Chain bestChain(std::vector<LogPart>& logParts) {
    Chain single;
    for (LogPart& logPart : logParts)
        if (logPart.summary.layout == Summary::Layout::Single &&
            (single.empty() || fullnessOf({&logPart}) > fullnessOf(single)))
            single = {&logPart};
    Chain chain = numberedChain(logParts);
    const bool isRenamedFirstPart =
        !single.empty() && !chain.empty() && isLaterPart(*chain.front()) &&
        single.front()->summary.application.latestMs < chain.front()->summary.application.latestMs;
    if (isRenamedFirstPart) {
        single.front()->summary.number = 1;
        chain.insert(chain.begin(), single.front());
    } else if (fullnessOf(single) >= fullnessOf(chain)) {
        chain = single;
    }
    appendLoose(chain, logParts);
    return chain;
}

Message gapBefore(const Summary& part, const Summary* previous) {
    using enum Summary::Layout;
    if (part.layout == Compacted)
        return Message::tr("Spark compacted this log and dropped the jobs that had finished, so totals are too low.");
    const bool unnumbered = part.layout == Loose || part.layout == Dated;
    if (part.layout == Single || (unnumbered && (previous != nullptr || part.application.start)))
        return {};
    if (unnumbered)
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

void markUnused(Assembly& assembly, const std::vector<LogPart>& logParts, const Chain& chain) {
    std::set<FileId> settled;
    std::map<std::int64_t, const LogPart*> usedParts;
    for (const LogPart* logPart : chain) {
        settled.insert(logPart->origin.file);
        usedParts.emplace(logPart->summary.number, logPart);
    }
    for (const LogPart& logPart : logParts) {
        if (!settled.insert(logPart.origin.file).second)
            continue;
        const auto samePart = usedParts.find(logPart.summary.number);
        const LogPart& used = samePart == usedParts.end() ? *chain.front() : *samePart->second;
        if (used.summary.layout == Summary::Layout::Compacted && logPart.summary.layout == Summary::Layout::Rolling)
            assembly.markFile(logPart.origin.file, FileStatus::Skipped,
                              Message::tr("Spark replaced this part with %1.").name(NameKind::Path, used.origin.path));
        else
            assembly.markFile(logPart.origin.file, FileStatus::Duplicate,
                              Message::tr("The same application is in %1, with as many events or more.")
                                  .name(NameKind::Path, used.origin.path));
    }
}

} // namespace

ChosenLog chooseLog(Assembly& assembly) {
    std::vector<LogPart> logParts = gatherLogParts(assembly);
    const Chain chain = bestChain(logParts);
    if (chain.empty())
        return {};
    markUnused(assembly, logParts, chain);
    ChosenLog log;
    log.logParts.reserve(chain.size());
    for (LogPart* logPart : chain) {
        const Message gap = gapBefore(logPart->summary, log.logParts.empty() ? nullptr : &log.logParts.back().summary);
        if (!gap.empty()) {
            assembly.markFile(logPart->origin.file, FileStatus::Partial, gap);
            if (log.gap.empty())
                log.gap = gap;
        }
        log.logParts.push_back(std::move(*logPart));
    }
    return log;
}

} // namespace plumbline::spark
