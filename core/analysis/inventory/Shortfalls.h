#pragma once

#include "core/model/Source.h"
#include "core/store/window/Inventory.h"

#include <span>

namespace plumbline {

/// Days in a row, from `first` up to but not including `end`.
struct DayRange {
    std::int64_t first = 0;
    std::int64_t end = 0;
    bool operator==(const DayRange&) const = default;
};

std::vector<DayRange> coveredDays(const Coverage& coverage);
/// The empty days between covered ones, if the engine has runs on most days; a weekly job leaves no gaps.
std::vector<DayRange> gapsOf(const Coverage& coverage);

/// What the bundle lacks and what to ask for, the most pressing first.
std::vector<Message> shortfallsOf(std::span<const Coverage> coverage, std::span<const SourceFile> files);

} // namespace plumbline
