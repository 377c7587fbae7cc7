#include "core/model/TableSchema.h"

#include "core/base/Strings.h"

#include <algorithm>
#include <array>

namespace plumbline {
namespace {

std::string typeText(const TableColumn& column) {
    if (column.children.empty())
        return column.type;
    std::vector<std::string> parts;
    parts.reserve(column.children.size());
    for (const TableColumn& child : column.children)
        parts.push_back((child.name.empty() ? "" : child.name + ": ") + typeText(child));
    return column.type + '<' + joined(parts, ", ") + '>';
}

void addLeaves(const TableColumn& column, LeafColumn leaf, std::vector<LeafColumn>& leaves) {
    if (!leaf.names.empty())
        leaf.physicalPath += physicalNameSeparator;
    leaf.physicalPath += column.physicalName;
    leaf.names.push_back(column.name);
    if (column.type == "struct") {
        for (const TableColumn& child : column.children)
            addLeaves(child, leaf, leaves);
        return;
    }
    leaf.type = typeText(column);
    leaves.push_back(std::move(leaf));
}

} // namespace

std::string LeafColumn::path() const {
    return joined(names, ".");
}

bool LeafColumn::isNumber() const {
    constexpr std::array<std::string_view, 6> numbers{"byte", "short", "integer", "long", "float", "double"};
    return type.starts_with("decimal") || std::ranges::find(numbers, type) != numbers.end();
}

bool TableSchema::isPartitionColumn(std::string_view column) const {
    return std::ranges::any_of(partitionColumns,
                               [column](const std::string& each) { return equalsIgnoringCase(each, column); });
}

std::vector<LeafColumn> TableSchema::leaves() const {
    std::vector<LeafColumn> all;
    for (const TableColumn& column : columns)
        addLeaves(column, {.isPartition = isPartitionColumn(column.name)}, all);
    return all;
}

} // namespace plumbline
