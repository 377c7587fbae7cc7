#include "core/readers/spark/PlanTables.h"

#include "core/base/Strings.h"
#include "core/readers/spark/Events.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

constexpr std::size_t notFound = std::string_view::npos;

/// Empty if there is no such marker.
std::string_view textAfter(std::string_view text, std::string_view marker) {
    const std::size_t at = text.find(marker);
    return at == notFound ? std::string_view{} : text.substr(at + marker.size());
}

std::string_view upToAny(std::string_view text, std::string_view stops) {
    return text.substr(0, text.find_first_of(stops));
}

/// Empty unless `written` is a plain or quoted name.
std::string tableName(std::string_view written) {
    constexpr std::size_t longestName = 512;
    const auto isNamePart = [](char c) {
        return isLetter(c) || isDigit(c) || std::string_view("_.`\"-$").contains(c) || (c & 0x80) != 0;
    };
    if (written.size() > longestName || !std::ranges::all_of(written, isNamePart))
        return {};
    std::string name = lowered(written);
    std::erase_if(name, [](char c) { return c == '`' || c == '"'; });
    constexpr std::string_view defaultCatalog = "spark_catalog.";
    return name.starts_with(defaultCatalog) ? name.substr(defaultCatalog.size()) : name;
}

/// A scan may point at one partition, such as .../orders/day=1.
std::string tableRoot(std::string_view path) {
    const std::string scrubbed = keepableLabel(trimmed(path));
    std::string_view root = upToAny(scrubbed, "?");
    const std::size_t equals = root.find('=');
    if (equals != notFound && root.rfind('/', equals) != notFound)
        root = root.substr(0, root.rfind('/', equals));
    return std::string(root);
}

/// Takes the first path of "InMemoryFileIndex(2 paths)[a, b]".
std::string scanLocation(const NodeTexts& node) {
    const std::string_view index = node.location.empty() ? textAfter(node.description, "Location: ") : node.location;
    return tableRoot(upToAny(textAfter(index, "["), ",]"));
}

std::string scannedTable(const NodeTexts& node) {
    if (const std::string_view relation = textAfter(node.name, "JDBCRelation("); !relation.empty())
        return tableName(upToAny(relation, ")"));
    if (upToAny(node.name, " ").contains("BatchScan") && !node.name.starts_with("Micro")) {
        if (node.name.contains(' '))
            return tableName(trimmed(textAfter(node.name, " ")));
        const std::string_view word = upToAny(textAfter(node.description, "] "), " ");
        return word.contains('.') && !word.starts_with("class") ? tableName(word) : std::string();
    }
    if (node.name.ends_with("HiveTableScan"))
        return tableName(
            upToAny(node.description.substr(std::min(node.description.find('`'), node.description.size())), ", ]"));
    // "Scan parquet db.t": the name follows the format.
    return tableName(trimmed(textAfter(textAfter(node.name, " "), " ")));
}

std::optional<TableAccess> scanOf(const NodeTexts& node) {
    TableAccess access{.table = scannedTable(node), .location = scanLocation(node)};
    if (access.location.contains("/_delta_log") || node.location.starts_with("DeltaLogFileIndex"))
        return std::nullopt;
    return access;
}

std::string quotedTarget(std::string_view arguments) {
    if (arguments.starts_with('`'))
        return tableName(upToAny(arguments, ", "));
    // Later arguments quote columns too, but only a table has a dot between quotes.
    const std::size_t dot = arguments.find("`.`");
    const std::size_t start = dot == notFound || dot == 0 ? notFound : arguments.rfind('`', dot - 1);
    if (start != notFound)
        return tableName(upToAny(arguments.substr(start), ", ])"));
    const std::string_view database = upToAny(trimmed(textAfter(arguments, "Database:")), ",}\n\\");
    std::string_view table = textAfter(arguments, "TableName:");
    table = upToAny(trimmed(table.empty() ? textAfter(arguments, "\nTable:") : table), ",]\n\\");
    return database.empty() || table.empty() ? std::string()
                                             : tableName(std::string(database).append(".").append(table));
}

TableAccess targetOfCommand(const NodeTexts& node) {
    const std::string_view arguments = argumentsOfCommand(node);
    const std::string_view first = upToAny(arguments, ",");
    return {.table = quotedTarget(arguments), .location = first.contains('/') ? tableRoot(first) : "", .written = true};
}

std::optional<TableAccess> targetOf(const NodeTexts& node) {
    const std::string_view command = textAfter(node.name, "Execute ");
    if (command.contains("InsertInto") || command.contains("AsSelect"))
        return targetOfCommand(node);
    // "AppendData ..., IcebergWrite(table=catalog.db.t, format=PARQUET)"
    if (const std::string_view table = textAfter(node.description, "Write(table="); !table.empty())
        return TableAccess{.table = tableName(upToAny(table, ",)")), .written = true};
    // "CreateTableAsSelect SomeCatalog@4a023a26, db.t, ..."
    if (node.name.ends_with("TableAsSelect"))
        return TableAccess{.table = tableName(upToAny(textAfter(textAfter(node.description, "@"), ", "), ",")),
                           .written = true};
    return std::nullopt;
}

} // namespace

std::optional<TableAccess> tableAccessOf(const NodeTexts& node, OperatorKind kind) {
    if (kind != OperatorKind::Scan && kind != OperatorKind::Write)
        return std::nullopt;
    std::optional<TableAccess> access = kind == OperatorKind::Scan ? scanOf(node) : targetOf(node);
    if (access && access->table.empty() && access->location.empty())
        access.reset();
    return access;
}

} // namespace plumbline::spark
