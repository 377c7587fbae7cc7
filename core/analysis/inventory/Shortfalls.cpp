#include "core/analysis/inventory/Shortfalls.h"

#include "core/checks/job/BaselineChecks.h"
#include "core/model/Calendar.h"

#include <algorithm>
#include <unordered_map>

namespace plumbline {
namespace {

constexpr std::size_t mostOfAKind = 5;

std::string dateOfDay(std::int64_t day) {
    return plainDate(day).toStdString();
}

std::string_view productOf(Engine engine) {
    constexpr std::array products{"Spark", "MapReduce", "Hive", "Tez", "Impala", "SQL"};
    return products.at(static_cast<std::size_t>(engine));
}

/// Equal for messages that differ only in their figures and in the names from the bundle.
std::string kindOf(const Message& message) {
    std::string kind(message.pattern.english);
    for (const Message::Argument& argument : message.arguments) {
        if (argument.nameKind == NameKind::Public || argument.nameKind == NameKind::Error)
            kind += argument.text;
        for (const Message& part : argument.parts)
            kind += kindOf(part);
    }
    return kind;
}

/// One sentence for each reason that files with that status give, the commonest first.
void addFileReasons(std::vector<Message>& shortfalls, std::span<const SourceFile> files, FileStatus status) {
    struct Reason {
        const SourceFile* first = nullptr;
        std::int64_t files = 0;
        bool varies = false;
    };
    std::vector<Reason> reasons;
    std::unordered_map<std::string, std::size_t> placeOfKind;
    for (const SourceFile& file : files) {
        if (file.status != status || file.message.empty())
            continue;
        const auto [place, isNew] = placeOfKind.try_emplace(kindOf(file.message), reasons.size());
        Reason& reason = isNew ? reasons.emplace_back(&file) : reasons[place->second];
        ++reason.files;
        reason.varies |= file.message != reason.first->message;
    }
    std::ranges::stable_sort(reasons, std::greater(), &Reason::files);
    for (const auto& [first, count, varies] : std::span(reasons).first(std::min(reasons.size(), mostOfAKind))) {
        const std::string_view name = std::string_view(first->path).substr(first->path.rfind('/') + 1);
        Message pattern = count == 1 ? Message::verbatim("%1: %2")
                          : varies   ? Message::tr("%1, and %3 more like it: %2")
                                     : Message::tr("%1 and %3 more: %2");
        shortfalls.push_back(std::move(pattern).name(NameKind::Path, name).message(first->message).count(count - 1));
    }
}

void addMissingDays(std::vector<Message>& shortfalls, const Coverage& coverage) {
    std::vector<DayRange> gaps = gapsOf(coverage);
    std::vector<Message> days;
    for (const DayRange& gap : std::span(gaps).last(std::min(gaps.size(), mostOfAKind)))
        days.push_back(gap.end == gap.first + 1
                           ? Message::verbatim("%1").text(dateOfDay(gap.first))
                           : Message::tr("%1 to %2").text(dateOfDay(gap.first)).text(dateOfDay(gap.end - 1)));
    if (!days.empty())
        shortfalls.push_back(Message::tr("%1 has no runs on %2. If it ran then, ask for those days' logs.")
                                 .text(productOf(coverage.engine))
                                 .message(Message::list(std::move(days))));
    if (!coverage.runsByDay.empty() && coverage.runsByDay.size() <= leastBaselineRuns)
        shortfalls.push_back(
            Message::tr("%1 covers too few days to give a daily run a baseline. Ask for the last 30 days.")
                .text(productOf(coverage.engine)));
}

} // namespace

std::vector<DayRange> coveredDays(const Coverage& coverage) {
    std::vector<DayRange> ranges;
    for (const auto& [day, runs] : coverage.runsByDay) {
        if (ranges.empty() || ranges.back().end != day)
            ranges.push_back({day, day});
        ++ranges.back().end;
    }
    return ranges;
}

std::vector<DayRange> gapsOf(const Coverage& coverage) {
    const std::vector<DayRange> covered = coveredDays(coverage);
    std::vector<DayRange> gaps;
    if (covered.empty() || 2 * std::ssize(coverage.runsByDay) <= covered.back().end - covered.front().first)
        return gaps;
    for (std::size_t i = 1; i < covered.size(); ++i)
        gaps.push_back({covered[i - 1].end, covered[i].first});
    return gaps;
}

std::vector<Message> shortfallsOf(std::span<const Coverage> coverage, std::span<const SourceFile> files) {
    std::vector<Message> shortfalls;
    addFileReasons(shortfalls, files, FileStatus::Failed);
    for (const Coverage& engine : coverage)
        addMissingDays(shortfalls, engine);
    addFileReasons(shortfalls, files, FileStatus::Partial);
    addFileReasons(shortfalls, files, FileStatus::Skipped);
    return shortfalls;
}

} // namespace plumbline
