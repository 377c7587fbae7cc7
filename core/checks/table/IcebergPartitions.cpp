#include "core/checks/table/IcebergPartitions.h"

#include <algorithm>
#include <array>
#include <set>

namespace plumbline::tablechecks {
namespace {

struct TimeTransform {
    std::string_view name;
    std::size_t characters; ///< of a time such as 2024-01-15-10 that it keeps
};

/// From the finest to the coarsest.
constexpr auto timeTransforms = std::to_array<TimeTransform>({{"hour", 13}, {"day", 10}, {"month", 7}, {"year", 4}});

/// Its place among those. Absent unless the field is a time.
std::optional<std::size_t> grainOf(const IcebergPartitionField& field) {
    std::string_view transform = field.transform;
    if (transform == "identity")
        transform = field.sourceType.starts_with("timestamp") ? "hour" : field.sourceType == "date" ? "day" : "";
    const auto* found = std::ranges::find(timeTransforms, transform, &TimeTransform::name);
    return found != timeTransforms.end() ? std::optional<std::size_t>(found - timeTransforms.begin()) : std::nullopt;
}

/// If that field kept only so many characters of its values.
std::size_t countPartitions(const Layout& layout, std::string_view field, std::size_t characters) {
    std::set<std::string> distinct;
    for (const Partition& partition : layout.partitions) {
        std::string key;
        for (const Setting& value : partition.values)
            key.append(value.value, 0, value.name == field ? characters : std::string::npos).push_back('\0');
        distinct.insert(std::move(key));
    }
    return distinct.size();
}

} // namespace

std::optional<CoarserField> findCoarserField(std::span<const IcebergPartitionField> fields, const Layout& layout) {
    std::optional<CoarserField> best;
    std::size_t fewest = layout.partitions.size() / 2 + 1;
    for (const IcebergPartitionField& field : fields) {
        const std::optional<std::size_t> grain = grainOf(field);
        if (!grain || *grain + 1 == timeTransforms.size())
            continue;
        const bool drops = std::ranges::any_of(fields, [&field](const IcebergPartitionField& other) {
            return &other != &field && other.source == field.source && grainOf(other);
        });
        const TimeTransform coarser = drops ? TimeTransform{} : timeTransforms.at(*grain + 1);
        if (const std::size_t count = countPartitions(layout, field.name, coarser.characters); count < fewest) {
            fewest = count;
            best = {&field, coarser.name};
        }
    }
    return best;
}

} // namespace plumbline::tablechecks
