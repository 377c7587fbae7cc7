#include "core/readers/impala/PlanTables.h"

#include "core/base/Strings.h"
#include "core/sql/Lexer.h"

#include <algorithm>
#include <set>

namespace plumbline::impala {
namespace {

Figure storedFigure(Amount amount) {
    return amount && *amount >= 0 ? figureOf(amount) : std::nullopt;
}

/// The columns that an expression of the plan names. It spells keywords and types in capitals, and columns not.
std::set<std::string> columnsIn(std::string_view expression) {
    const std::vector<sql::Token> tokens = sql::tokenize(expression, Dialect::Impala);
    std::set<std::string> columns;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view word = tokens[i].in(expression);
        const std::string_view next = i + 1 < tokens.size() ? tokens[i + 1].in(expression) : "";
        const bool isName =
            tokens[i].kind == sql::TokenKind::QuotedName ||
            (tokens[i].kind == sql::TokenKind::Word && (word == lowered(word) || !sql::isKeyword(tokens[i])));
        if (isName && next != "(" && next != "." && word != "true" && word != "false")
            columns.insert(sql::nameText(tokens[i], expression));
    }
    return columns;
}

TableFacts factsOfScan(const PlannedOperator& scan) {
    TableFacts table{.name = scan.table(), .source = FactSource::ImpalaPlan};
    const ScanExtent extent = extentOf(scan);
    const std::string_view stored = scan.property("table: ").value_or("");
    const std::string_view storedOld = scan.property("table stats: ").value_or("");
    table.rows = storedFigure(
        parseCount(stored.empty() ? storedOld.substr(0, storedOld.find(' ')) : textAfter(stored, "rows=")));
    table.bytes = storedFigure(parseSize(textAfter(stored, "size=")));
    // All the files as they are now are better than a size that was stored with the statistics.
    const bool iceberg = scan.property("Iceberg snapshot id").has_value();
    if (extent.bytes && extent.partitionsRead == extent.partitions && !(iceberg && table.bytes))
        table.bytes = storedFigure(extent.bytes);
    const std::set<std::string> columns = columnsIn(scan.property("partition predicates:").value_or(""));
    table.partitionColumns.assign(columns.begin(), columns.end());
    if (extent.partitions > 1 || !columns.empty())
        table.partitions = storedFigure(extent.partitions);
    if (scan.name == "SCAN KUDU")
        table.format = TableFormat::Kudu;
    else if (iceberg)
        table.format = TableFormat::Iceberg;
    return table;
}

/// The scan whose rows reach `aggregation` through nothing but exchanges and its own earlier phase.
const Operator* scanGroupedBy(const Operator& aggregation, const PlanIndex& operators) {
    constexpr int mostSteps = 3;
    const Operator* below = &aggregation;
    for (int step = 0; step < mostSteps && below && below->inputs.size() == 1; ++step) {
        below = operators.find(below->inputs.front());
        if (below && below->kind == OperatorKind::Scan)
            return below;
        if (below && below->kind != OperatorKind::Exchange && below->kind != OperatorKind::Aggregation)
            break;
    }
    return nullptr;
}

} // namespace

std::vector<TableFacts> tableFactsOf(const PrintedPlan& plan, const PlanIndex& operators) {
    std::vector<TableFacts> tables;
    for (const auto& [id, planned] : plan.operators) {
        if (!planned.table().empty() && !planned.detail.contains("-DELETE"))
            tables.push_back(factsOfScan(planned));
        // The groups of one column are a lower bound for its distinct values.
        const Operator* measured = operators.find(id);
        const std::string_view keys = planned.property("group by:").value_or(" ");
        if (!planned.detail.contains("FINALIZE") || keys.find_first_of(" ,(") != std::string_view::npos ||
            !measured->rows)
            continue;
        const Operator* scan = scanGroupedBy(*measured, operators);
        const std::set<std::string> columns = columnsIn(keys);
        if (scan && !scan->table.empty() && columns.size() == 1)
            tables.push_back({.name = scan->table,
                              .source = FactSource::ImpalaPlan,
                              .distinctValues = {{*columns.begin(), wholeOf(*measured->rows)}}});
    }
    return tables;
}

void addTableFacts(TableFacts& known, const TableFacts& other) {
    const bool later = other.observedMs > known.observedMs;
    for (const auto figure : {&TableFacts::rows, &TableFacts::bytes, &TableFacts::partitions})
        if (other.*figure && (later || !(known.*figure)))
            known.*figure = other.*figure;
    if (other.format)
        known.format = other.format;
    known.observedMs = std::max(known.observedMs, other.observedMs);
    std::set<std::string> columns(known.partitionColumns.begin(), known.partitionColumns.end());
    columns.insert(other.partitionColumns.begin(), other.partitionColumns.end());
    known.partitionColumns.assign(columns.begin(), columns.end());
    for (const auto& [column, count] : other.distinctValues)
        known.distinctValues[column] = std::max(known.distinctValues[column], count);
}

} // namespace plumbline::impala
