#include "core/readers/delta/Table.h"

#include "core/base/Strings.h"

#include <algorithm>
#include <functional>

namespace plumbline::delta {
namespace {

std::string typeText(const Field& field) {
    if (field.children.empty())
        return field.type;
    std::vector<std::string> parts;
    parts.reserve(field.children.size());
    for (const Field& child : field.children)
        parts.push_back((child.name.empty() ? "" : child.name + ": ") + typeText(child));
    return field.type + '<' + joined(parts, ", ") + '>';
}

void addLeaves(const Field& field, Leaf leaf, std::vector<Leaf>& leaves) {
    if (!leaf.names.empty())
        leaf.physicalPath += nameSeparator;
    leaf.physicalPath += field.physicalName;
    leaf.names.push_back(field.name);
    if (field.type == "struct") {
        for (const Field& child : field.children)
            addLeaves(child, leaf, leaves);
        return;
    }
    leaf.type = typeText(field);
    leaves.push_back(std::move(leaf));
}

} // namespace

Figure FileTotals::rows() const {
    return filesWithoutStatistics > 0 ? Figure()
           : records > hiddenRows     ? plus(records, -std::max<std::int64_t>(hiddenRows, 0))
                                      : 0;
}

ColumnCoverage Layout::coverageOf(std::string_view physicalPath) const {
    const auto found = std::ranges::lower_bound(coverage, physicalPath, std::less<>(), &ColumnCoverage::physicalPath);
    return found != coverage.end() && found->physicalPath == physicalPath ? *found : ColumnCoverage{};
}

std::string Leaf::path() const {
    return joined(names, ".");
}

bool Leaf::isNumber() const {
    constexpr std::array<std::string_view, 6> numbers{"byte", "short", "integer", "long", "float", "double"};
    return type.starts_with("decimal") || std::ranges::find(numbers, type) != numbers.end();
}

std::vector<Leaf> leavesOf(const Metadata& metadata) {
    std::vector<Leaf> leaves;
    for (const Field& column : metadata.columns)
        addLeaves(column, {.isPartition = metadata.isPartitionColumn(column.name)}, leaves);
    return leaves;
}

const Version* versionAt(const std::vector<Version>& history, std::int64_t timeMs) {
    const auto found = std::find_if(history.rbegin(), history.rend(),
                                    [timeMs](const Version& each) { return each.timeMs && *each.timeMs <= timeMs; });
    return found != history.rend() ? &*found : nullptr;
}

} // namespace plumbline::delta
