#include "core/readers/delta/Log.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace plumbline::delta {

std::optional<std::string_view> propertyOf(const std::vector<Setting>& properties, std::string_view name) {
    const auto found =
        std::ranges::find_if(properties, [name](const Setting& each) { return equalsIgnoringCase(each.name, name); });
    return found != properties.end() ? std::optional<std::string_view>(found->value) : std::nullopt;
}

bool isOn(const std::vector<Setting>& properties, std::string_view name) {
    return equalsIgnoringCase(trimmed(propertyOf(properties, name).value_or("")), "true");
}

std::string_view commitValue(const std::vector<Setting>& values, std::string_view name) {
    for (const Setting& setting : values) {
        std::string spelling = lowered(setting.name);
        std::erase(spelling, '_');
        if (spelling == name)
            return setting.value;
    }
    return {};
}

std::optional<std::string_view> partitionValue(std::string_view partition, std::string_view physicalName) {
    const std::vector<std::string_view> parts = split(partition, partitionSeparator);
    for (std::size_t i = 0; i + 1 < parts.size(); i += 2)
        if (equalsIgnoringCase(parts[i], physicalName))
            return parts[i + 1];
    return std::nullopt;
}

constexpr std::string_view statisticsMark = "#statistics@";

std::string blockPart(std::string_view logName, std::int64_t offset) {
    return std::string(logName) + "#files@" + std::to_string(offset);
}

std::string statisticsPart(std::string_view logName, std::int64_t offset) {
    return std::string(logName) + std::string(statisticsMark) + std::to_string(offset);
}

bool isStatisticsPart(std::string_view part) {
    return part.contains(statisticsMark);
}

} // namespace plumbline::delta
