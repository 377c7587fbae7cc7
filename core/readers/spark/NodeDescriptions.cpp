#include "core/readers/spark/NodeDescriptions.h"

#include "core/base/Strings.h"
#include "core/readers/spark/Events.h"
#include "core/readers/spark/NodeNames.h"
#include "core/readers/spark/PlanTables.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

constexpr std::size_t mostListedNames = 16;

/// Drops the "#12L" after each column and the closing "[plan_id=7]", which differ from plan to plan.
std::string withoutIds(std::string_view text) {
    text = text.substr(0, std::min(text.rfind(", [plan_id="), text.rfind(", [id=#")));
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t mark = text.find('#'); mark != std::string_view::npos; mark = text.find('#')) {
        std::size_t end = mark + 1;
        while (end < text.size() && isDigit(text[end]))
            ++end;
        const bool isId = end > mark + 1;
        plain += text.substr(0, isId ? mark : end);
        text.remove_prefix(end + (isId && text.substr(end).starts_with('L') ? 1 : 0));
    }
    return plain.append(text);
}

/// Splits at the commas that no bracket encloses.
std::vector<std::string_view> itemsOf(std::string_view text, bool angleBrackets = false) {
    std::vector<std::string_view> items;
    std::int64_t depth = 0;
    std::size_t start = 0;
    for (std::size_t i = 0; i <= text.size(); ++i) {
        const char c = i < text.size() ? text[i] : ',';
        depth += c == '(' || c == '[' || (angleBrackets && c == '<') ? 1 : 0;
        depth -= c == ')' || c == ']' || (angleBrackets && c == '>') ? 1 : 0;
        if (c != ',' || (depth > 0 && i < text.size()))
            continue;
        if (const std::string_view item = trimmed(text.substr(start, i - start)); !item.empty())
            items.push_back(item);
        start = i + 1;
    }
    return items;
}

/// The items of "[a, b]", which may be cut short.
std::vector<std::string_view> listedIn(std::string_view list) {
    if (!list.starts_with('['))
        return {};
    return itemsOf(list.substr(1, list.size() - (list.ends_with(']') ? 2 : 1)));
}

std::vector<std::string> keptNames(const std::vector<std::string_view>& items) {
    std::vector<std::string> names;
    for (const std::string_view item : items)
        if (!item.starts_with("...") && names.size() < mostListedNames)
            names.push_back(keepableLabel(item));
    return names;
}

/// Commands and connectors print their options, in forms that no scrubbing can be trusted with.
std::string_view beforeOptions(std::string_view text) {
    for (const std::string_view options : {"Map(", "Map@", "options", "TableSpec("})
        text = text.substr(0, text.find(options));
    return trimmed(text);
}

std::optional<JoinType> joinTypeNamed(std::string_view word) {
    using enum JoinType;
    static constexpr auto types = std::to_array<std::pair<std::string_view, JoinType>>({
        {"Inner", Inner},
        {"Cross", Cross},
        {"LeftOuter", LeftOuter},
        {"LeftSingle", LeftOuter},
        {"RightOuter", RightOuter},
        {"FullOuter", FullOuter},
        {"LeftSemi", LeftSemi},
        {"ExistenceJoin", LeftSemi},
        {"LeftAnti", LeftAnti},
    });
    const auto found = std::ranges::find_if(types, [word](const auto& type) { return word.starts_with(type.first); });
    return found != types.end() ? std::optional(found->second) : std::nullopt;
}

/// "[a], [b], Inner, BuildRight, (x > y), false". Each kind of join has some of these, in an order of its own.
JoinFacts joinOf(std::string_view name, std::string_view arguments) {
    JoinFacts join{.type = name.contains("Cartesian") ? JoinType::Cross : JoinType::Unknown};
    int lists = 0;
    for (const std::string_view item : itemsOf(arguments)) {
        if (item.starts_with('[')) {
            if (++lists <= 2)
                (lists == 1 ? join.leftKeys : join.rightKeys) = keptNames(listedIn(item));
        } else if (const auto type = join.type == JoinType::Unknown ? joinTypeNamed(item) : std::nullopt) {
            join.type = *type;
        } else if (item.ends_with("BuildLeft")) {
            join.buildsLeft = true;
        } else if (item.contains('(') && join.condition.empty()) {
            join.condition = keepableLabel(item);
            join.conditionHasOr = item.contains(" OR ") || item.contains(" || ");
            join.conditionHasRange = item.contains(" <= ") || item.contains(" < ") || item.contains(" >");
        }
    }
    return join;
}

/// A scan's list of filters as one condition. Spark adds a test for null to every column that is compared or joined.
std::string filtersOf(std::optional<std::string_view> inMetadata, std::string_view description,
                      std::string_view label) {
    const std::size_t at = inMetadata ? std::string_view::npos : description.find(label);
    const std::vector<std::string_view> after =
        itemsOf(at == std::string_view::npos ? "" : description.substr(at + label.size()));
    const std::string list = withoutIds(inMetadata.value_or(after.empty() ? "" : after.front()));
    std::string condition;
    for (const std::string_view filter : listedIn(list))
        if (!equalsIgnoringCase(filter.substr(0, filter.find('(')), "isnotnull"))
            condition.append(condition.empty() ? "" : " AND ").append(filter);
    return condition.empty() ? condition : keepableLabel(condition);
}

/// A scan of files returns the columns that it reads from them, and then all partition columns.
std::vector<std::string> partitionColumnsOf(std::string_view description, std::string_view readSchema) {
    constexpr std::string_view opening = "struct<";
    const std::size_t open = description.find('[');
    if (open == std::string_view::npos || !readSchema.starts_with(opening) || !readSchema.ends_with('>') ||
        readSchema.contains("more fields"))
        return {};
    const std::size_t read =
        itemsOf(readSchema.substr(opening.size(), readSchema.size() - opening.size() - 1), true).size();
    std::vector<std::string_view> columns = listedIn(description.substr(open, description.find(']', open) + 1 - open));
    columns.erase(columns.begin(), columns.begin() + static_cast<std::ptrdiff_t>(std::min(read, columns.size())));
    std::erase_if(columns, [](std::string_view column) { return column.starts_with('_'); });
    return keptNames(columns);
}

ScanFacts scanFactsOf(const NodeTexts& texts, std::string_view description) {
    const std::string_view index = texts.location.substr(0, texts.location.find('['));
    ScanFacts scan{.partitionColumns = partitionColumnsOf(description, texts.readSchema),
                   .partitionFilters = filtersOf(texts.partitionFilters, description, "PartitionFilters: "),
                   .pushedFilters = filtersOf(texts.pushedFilters, description, "PushedFilters: "),
                   .filters = filtersOf(texts.dataFilters, description, "DataFilters: ")};
    if (index.contains("Delta") || index.contains("Tahoe"))
        scan.layout = FileLayout::Delta;
    else if (texts.name.contains("BatchScan") && containsAny(description, {" [filters=", "IcebergScan("}))
        scan.layout = FileLayout::Iceberg;
    if (!texts.format.empty())
        scan.parquet = equalsIgnoringCase(texts.format, "parquet");
    return scan;
}

/// "InsertIntoHadoopFsRelationCommand path, false, [day#7], Parquet, ...". Only partition columns have ids there.
ScanFacts writeFactsOf(const NodeTexts& texts) {
    ScanFacts write;
    const std::vector<std::string_view> arguments = itemsOf(argumentsOfCommand(texts));
    constexpr std::size_t columnsPlace = 2;
    if (texts.name.contains("HadoopFsRelation") && arguments.size() > columnsPlace &&
        arguments[columnsPlace].contains('#'))
        write.partitionColumns = keptNames(listedIn(withoutIds(arguments[columnsPlace])));
    if (texts.name.contains("Delta"))
        write.layout = FileLayout::Delta;
    return write;
}

/// "[clean(note), score(a, b)], [pythonUDF0, pythonUDF1]"
std::vector<std::string> functionsOf(std::string_view arguments) {
    const std::vector<std::string_view> lists = itemsOf(arguments);
    std::vector<std::string_view> names;
    for (const std::string_view call : listedIn(lists.empty() ? "" : lists.front()))
        if (const std::string_view name = call.substr(0, call.find('('));
            name != call && std::ranges::find(names, name) == names.end())
            names.push_back(name);
    return keptNames(names);
}

Distribution distributionOfExchange(std::string_view name, std::string_view arguments) {
    const std::string partitioning = lowered(arguments.substr(0, arguments.find_first_of("(,")));
    if (name.contains("Broadcast") || arguments.contains("EXECUTOR_BROADCAST"))
        return Distribution::Broadcast;
    if (partitioning.contains("single"))
        return Distribution::Single;
    if (partitioning.contains("hash"))
        return Distribution::Hash;
    if (partitioning.contains("range"))
        return Distribution::Range;
    return partitioning.contains("roundrobin") ? Distribution::RoundRobin : Distribution::Unknown;
}

std::uint64_t signatureOfNode(const NodeTexts& texts, OperatorKind kind, std::string description) {
    // Rows that the program made are told apart by nothing but the ids of their columns.
    if (kind == OperatorKind::Source && !texts.name.contains("Range"))
        return hashOf(texts.description);
    description += texts.location;
    for (const std::optional<std::string_view>& filters : {texts.partitionFilters, texts.dataFilters})
        description += withoutIds(filters.value_or(""));
    return hashOf(description);
}

} // namespace

std::string_view argumentsOfCommand(const NodeTexts& texts) {
    const std::string_view command = texts.name.substr(texts.name.rfind(' ') + 1);
    if (const std::size_t at = texts.description.find(command); at != std::string_view::npos)
        if (const std::string_view own = trimmed(texts.description.substr(at + command.size())); !own.empty())
            return own;
    const std::string heading = std::string(command) + "\\nArguments: ";
    const std::size_t at = texts.rawPlan.find(heading);
    const std::string_view rest = at == std::string_view::npos ? "" : texts.rawPlan.substr(at + heading.size());
    return rest.substr(0, rest.find('\\'));
}

void describeNode(const NodeTexts& texts, PlanNode& node) {
    const std::string_view name = trimmed(texts.name);
    if (isFrame(name)) {
        node.name = codegenStageOf(name) ? "WholeStageCodegen" + std::string(name.substr(name.find('(') - 1))
                                         : std::string(titleOfNode(name));
        return;
    }
    constexpr std::size_t longestTitle = 100;
    const OperatorKind kind = kindOfNode(name);
    node.name = shortened(titleOfNode(name), longestTitle);
    node.kind = kind;
    node.access = tableAccessOf(texts, kind);
    std::string description = withoutIds(texts.description);
    const std::size_t nameEnd = description.starts_with(name) ? name.size() : 0;
    const std::string_view arguments = beforeOptions(std::string_view(description).substr(nameEnd));
    if (!name.starts_with("Execute "))
        node.detail = keepableLabel(arguments);
    if (kind == OperatorKind::Join) {
        node.join = joinOf(name, arguments);
    } else if (kind == OperatorKind::Scan) {
        node.scan = scanFactsOf(texts, description);
    } else if (kind == OperatorKind::Write) {
        node.scan = writeFactsOf(texts);
    } else if (kind == OperatorKind::Python) {
        node.functions = functionsOf(arguments);
    } else if (kind == OperatorKind::Exchange) {
        node.distribution = distributionOfExchange(name, arguments);
        node.userRepartition = arguments.contains("_NUM") || node.distribution == Distribution::RoundRobin;
    }
    node.signature = signatureOfNode(texts, kind, std::move(description));
}

} // namespace plumbline::spark
