#include "core/readers/delta/Log.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace plumbline::delta {
namespace {

std::string_view looseLookUp(const std::vector<Setting>& settings, std::string_view name) {
    for (const Setting& setting : settings) {
        std::string spelling = lowered(setting.name);
        std::erase(spelling, '_');
        if (spelling == name)
            return setting.value;
    }
    return {};
}

} // namespace

std::optional<std::string_view> Metadata::property(std::string_view key) const {
    const auto found =
        std::ranges::find_if(properties, [key](const Setting& each) { return equalsIgnoringCase(each.name, key); });
    return found != properties.end() ? std::optional<std::string_view>(found->value) : std::nullopt;
}

bool Metadata::isOn(std::string_view key) const {
    return equalsIgnoringCase(trimmed(property(key).value_or("")), "true");
}

bool Metadata::isPartitionColumn(std::string_view column) const {
    return std::ranges::any_of(partitionColumns,
                               [column](const std::string& each) { return equalsIgnoringCase(each, column); });
}

Figure CommitInfo::metric(std::string_view name) const {
    const Figure value = parseFigure(looseLookUp(metrics, name));
    return value >= 0 ? value : std::nullopt;
}

std::string_view CommitInfo::parameter(std::string_view name) const {
    return looseLookUp(parameters, name);
}

std::optional<std::string_view> partitionValue(std::string_view partition, std::string_view physicalName) {
    const std::vector<std::string_view> parts = split(partition, nameSeparator);
    for (std::size_t i = 0; i + 1 < parts.size(); i += 2)
        if (equalsIgnoringCase(parts[i], physicalName))
            return parts[i + 1];
    return std::nullopt;
}

std::string blockPart(std::string_view logName, std::int64_t offset) {
    return std::string(logName) + "#files@" + std::to_string(offset);
}

std::string statisticsPart(std::string_view logName, std::int64_t offset) {
    return std::string(logName) + "#statistics@" + std::to_string(offset);
}

} // namespace plumbline::delta
