#include "core/readers/impala/PrintedPlan.h"

#include "core/base/Strings.h"
#include "core/readers/common/LineChunks.h"

#include <algorithm>
#include <set>
#include <utility>

namespace plumbline::impala {
namespace {

/// A line of a plan, without the bars that draw its tree.
struct PlanLine {
    std::string_view text;
    std::size_t column = 0;
    bool opensBranch = false;

    explicit PlanLine(std::string_view line) : column(std::min(line.find_first_not_of(" |-"), line.size())) {
        text = trimmed(line.substr(column));
        opensBranch = line.substr(0, column).ends_with("|--");
    }

    /// N of "NN:NAME".
    [[nodiscard]] Figure operatorId() const {
        const std::size_t colon = text.find_first_not_of("0123456789");
        const bool named = colon != std::string_view::npos && colon + 1 < text.size() && text[colon] == ':' &&
                           text[colon + 1] >= 'A' && text[colon + 1] <= 'Z';
        return named ? parseFigure(text.substr(0, colon)) : std::nullopt;
    }
    [[nodiscard]] bool namesFragment() const { return text.starts_with('F') && numberAfter(text.substr(0, 2), "F"); }
    [[nodiscard]] std::string_view name() const {
        const std::string_view rest = textAfter(text, ":", "[");
        return trimmed(rest.substr(0, rest.find("  ")));
    }
};

/// Follows a printed plan down: an operator's first input stands below it, and the others branch off to the right.
class PlanTree {
public:
    /// Returns the operator that reads what the line yields.
    Figure enter(const PlanLine& line) {
        while (!m_path.empty() && m_path.back().column >= line.column + (line.opensBranch ? 0 : 1))
            m_path.pop_back();
        return m_path.empty() ? Figure() : m_path.back().id;
    }

    void add(const PlanLine& line, std::int64_t id, std::map<std::int64_t, std::vector<std::int64_t>>& inputs) {
        if (const Figure reader = enter(line)) {
            std::vector<std::int64_t>& siblings = inputs[*reader];
            const bool first = m_path.back().column == line.column;
            siblings.insert(first ? siblings.begin() : siblings.end(), id);
            if (first)
                m_path.pop_back();
        }
        m_path.push_back({line.column, id});
    }

    /// The most detailed plans print each fragment apart, under the exchange that it sends to.
    void restart(const PlanLine& line, Figure reader) {
        m_path.clear();
        if (reader)
            m_path.push_back({line.column, *reader});
    }

private:
    struct Step {
        std::size_t column;
        std::int64_t id;
    };
    std::vector<Step> m_path;
};

Amount knownCount(std::string_view text) {
    const Amount count = parseCount(text);
    return count && *count >= 0 ? count : std::nullopt;
}

Amount millisOf(std::string_view text) {
    const Amount nanos = parseNanos(text);
    return nanos ? Amount(*nanos / nanosPerMs) : nanos;
}

std::string tableNamedBy(std::string_view detail) {
    // An alias, the path of a nested column, or the suffix of Iceberg's delete files may follow.
    const std::string_view path = detail.substr(0, detail.find_first_of(" ,-]"));
    const std::size_t dot = path.find('.');
    if (dot == std::string_view::npos || path.ends_with("..."))
        return {};
    return lowered(path.substr(0, path.find('.', dot + 1)));
}

/// In Impala's tables a value ends where its header does.
std::string_view cellOf(std::string_view header, std::string_view row, std::string_view title) {
    constexpr std::size_t widestHeader = 4096;
    const std::size_t start = header.substr(0, widestHeader).find(title);
    if (start == std::string_view::npos || row.size() < start + title.size())
        return {};
    const std::string_view upToEnd = row.substr(0, start + title.size());
    const std::size_t gap = upToEnd.rfind("  ");
    return trimmed(upToEnd.substr(gap == std::string_view::npos ? 0 : gap));
}

class PlanReader {
public:
    PrintedPlan read(const ProfileNode& summary) {
        const std::string_view text = summary.text("Plan");
        m_plan.present = !trimmed(text).empty();
        readPlanText(text);
        keepInputs();
        readSummaryTable(summary.text("ExecSummary"));
        keepInputs();
        m_plan.tablesMissingStatistics =
            tablesOf(summary.text("Tables Missing Stats"), text, "missing relevant table", 1);
        m_plan.tablesWithCorruptStatistics =
            tablesOf(summary.text("Tables With Corrupt Table Stats"), text, "potentially corrupt table statistics", 2);
        m_plan.tablesMissingDiskIds =
            tablesOf(summary.text("Tables With Missing Disk Ids"), text, "missing disk id", 1);
        return std::move(m_plan);
    }

private:
    /// The Summary's own list, or else the one that stands `linesBelow` the plan's warning.
    static std::vector<std::string> tablesOf(std::string_view list, std::string_view plan, std::string_view warning,
                                             int linesBelow) {
        for (plan = plan.substr(0, plan.find("Analyzed query:")); trimmed(list).empty() && !plan.empty();) {
            const std::string_view line = takeLine(plan);
            for (int i = 0; i < linesBelow && line.starts_with("WARNING") && line.contains(warning); ++i)
                list = takeLine(plan);
        }
        std::set<std::string> tables;
        for (const std::string_view table : split(list, ','))
            if (!trimmed(table).empty())
                tables.insert(lowered(trimmed(table)));
        return {tables.begin(), tables.end()};
    }

    PlannedOperator& operatorOf(const PlanLine& line, std::int64_t id) {
        const auto [found, added] = m_plan.operators.try_emplace(id);
        if (added) {
            m_plan.order.push_back(id);
            found->second.name = line.name();
        }
        return found->second;
    }

    void keepInputs() {
        for (auto& [id, inputs] : std::exchange(m_inputs, {}))
            if (const auto found = m_plan.operators.find(id);
                found != m_plan.operators.end() && found->second.inputs.empty())
                found->second.inputs = std::move(inputs);
    }

    void readPlanText(std::string_view text) {
        PlanTree tree;
        PlannedOperator* current = nullptr;
        PlannedOperator* last = nullptr;
        bool inQueryText = false;
        while (!text.empty()) {
            const PlanLine line(takeLine(text));
            inQueryText = line.text.starts_with("Analyzed query:") ||
                          (inQueryText && !line.text.empty() && !line.text.contains(":PLAN FRAGMENT"));
            if (inQueryText || line.text.empty())
                continue;
            if (const Figure id = line.operatorId()) {
                tree.add(line, *id, m_inputs);
                last = current = &operatorOf(line, *id);
                const std::string_view detail = textAfter(line.text, "[", "");
                current->detail = detail.substr(0, detail.rfind(']'));
            } else if (line.namesFragment() || isSink(line, tree)) {
                if (line.opensBranch)
                    tree.enter(line);
                // With MT_DOP a join's runtime filters are listed under its build, which is printed just below it.
                const bool buildsLast =
                    line.text.starts_with("JOIN BUILD") && line.column > 2 && last && last->name.ends_with("JOIN");
                current = buildsLast ? last : nullptr;
            } else if (current) {
                current->lines.push_back(line.text);
                if (line.text.contains(" cardinality="))
                    current->estimatedRows = knownCount(textAfter(line.text, " cardinality=", " ("));
            }
        }
    }

    bool isSink(const PlanLine& line, PlanTree& tree) {
        if (line.text.starts_with("DATASTREAM SINK")) {
            tree.restart(line, numberAfter(line.text, "EXCHANGE="));
        } else if (line.text.starts_with("JOIN BUILD")) {
            if (line.column <= 2)
                tree.restart(line, std::nullopt);
        } else if (line.text.starts_with("WRITE TO ") || line.text.contains(" INTO KUDU [")) {
            m_plan.writtenTable = tableNamedBy(textAfter(line.text, "[", "]"));
            m_plan.writesToObjectStore = line.text.starts_with("WRITE TO S3");
            m_plan.writesToKudu = line.text.contains(" INTO KUDU [");
        } else {
            return false;
        }
        return true;
    }

    void readSummaryTable(std::string_view table) {
        table = trimmed(table);
        const std::string_view header = takeLine(table);
        const std::size_t detailColumn = header.find("Detail");
        PlanTree tree;
        while (!table.empty()) {
            const std::string_view row = takeLine(table);
            const PlanLine line(row);
            const auto cell = [&](std::string_view title) { return cellOf(header, row, title); };
            const SummaryCost cost{millisOf(cell("Avg Time")), millisOf(cell("Max Time")), parseSize(cell("Peak Mem"))};
            if (const Figure id = line.operatorId()) {
                tree.add(line, *id, m_inputs);
                PlannedOperator& planned = operatorOf(line, *id);
                const std::string_view detail = trimmed(row.substr(std::min(detailColumn, row.size())));
                planned.cost = cost;
                planned.hosts = knownCount(cell("#Hosts"));
                planned.instances = knownCount(cell("#Inst"));
                planned.rows = knownCount(cell("#Rows"));
                if (!cell("Est. #Rows").empty())
                    planned.estimatedRows = knownCount(cell("Est. #Rows"));
                planned.cancelled = detail.contains("CANCELLED");
                if (planned.detail.empty())
                    planned.detail = detail;
            } else if (const Figure reader = line.namesFragment() ? tree.enter(line) : std::nullopt) {
                m_plan.operators[*reader].feederCost = cost;
            }
        }
    }

    PrintedPlan m_plan;
    std::map<std::int64_t, std::vector<std::int64_t>> m_inputs;
};

} // namespace

std::optional<std::string_view> PlannedOperator::property(std::string_view start) const {
    for (const std::string_view line : lines)
        if (line.starts_with(start))
            return trimmed(line.substr(start.size()));
    return std::nullopt;
}

std::string PlannedOperator::table() const {
    if (!name.starts_with("SCAN "))
        return {};
    return tableNamedBy(property("table=").value_or(detail));
}

ScanExtent extentOf(const PlannedOperator& scan) {
    ScanExtent extent{.allInHdfs = scan.name == "SCAN HDFS"};
    for (const std::string_view line : scan.lines) {
        const std::size_t at = line.find("partitions=");
        const std::string_view fileSystem = trimmed(line.substr(0, at));
        if (at == std::string_view::npos || fileSystem.contains(':') || !line.contains(" size="))
            continue;
        addTo(extent.partitionsRead, knownCount(textAfter(line, "partitions=", "/ ")));
        addTo(extent.files, knownCount(textAfter(line, " files=")));
        addTo(extent.bytes, parseSize(textAfter(line, " size=")));
        extent.partitions = knownCount(textAfter(line.substr(at), "/"));
        extent.allInHdfs = extent.allInHdfs && (fileSystem.empty() || fileSystem == "HDFS");
    }
    return extent;
}

std::vector<std::int64_t> filterIdsOf(const PlannedOperator& planned) {
    std::set<std::int64_t> ids;
    for (const std::string_view part : split(planned.property("runtime filters:").value_or(""), ','))
        if (const Figure id = trimmed(part).starts_with("RF") ? numberAfter(part, "RF") : std::nullopt)
            ids.insert(*id);
    return {ids.begin(), ids.end()};
}

PrintedPlan readPlan(const ProfileNode& summary) {
    return PlanReader().read(summary);
}

std::vector<std::string_view> rightAlignedColumn(std::string_view table, std::string_view header) {
    table.remove_prefix(std::min(table.find_first_not_of("\r\n"), table.size()));
    std::string_view headers = takeLine(table);
    if (trimmed(headers).empty())
        headers = takeLine(table);
    std::vector<std::string_view> cells;
    while (!table.empty())
        cells.push_back(cellOf(headers, takeLine(table), header));
    return cells;
}

} // namespace plumbline::impala
