#include "core/readers/impala/Printouts.h"

#include "core/base/Strings.h"
#include "core/readers/common/LineChunks.h"
#include "core/readers/impala/OperatorKinds.h"
#include "core/readers/impala/PrintedPlan.h"

#include <algorithm>
#include <utility>

namespace plumbline::impala {
namespace {

bool isBorder(std::string_view line) {
    line = trimmed(line);
    return line.starts_with("+--") && line.ends_with('+');
}

bool isSummaryHeader(std::string_view line) {
    return line.contains("Operator ") && line.contains("#Hosts") && line.contains("Avg Time");
}

/// Whether it reads "03:HASH JOIN" or "F01:PLAN FRAGMENT", after the bars of the plan's tree.
bool namesStep(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of(" |-"), line.size()));
    line.remove_prefix(line.starts_with('F') ? 1 : 0);
    const std::size_t colon = line.find_first_not_of("0123456789");
    return colon >= 2 && colon != std::string_view::npos && line.size() > colon + 2 && line[colon] == ':' &&
           std::ranges::all_of(line.substr(colon + 1, 2), [](char c) { return c >= 'A' && c <= 'Z'; });
}

bool opensPlanHeader(std::string_view line) {
    static constexpr auto openings =
        enumNames("Max Per-Host Resource", "Per-Host Resource Reservation", "Per-Host Resource Estimates",
                  "Estimated Per-Host Requirements", "WARNING: The following tables");
    return std::ranges::any_of(openings, [line](std::string_view opening) { return line.starts_with(opening); });
}

/// The shell writes "2.5s" and "3.82ms" as decimals, where a profile always has three digits.
std::string withThreeDecimals(std::string_view time) {
    std::string padded(time);
    const std::size_t point = time.find('.');
    const std::size_t end = time.find_first_not_of("0123456789", point + 1);
    if (point != std::string_view::npos && end != std::string_view::npos && end - point < 4)
        padded.insert(end, 4 - (end - point), '0');
    return padded;
}

/// Lays out the rows of a drawn table as a profile does: the first and last columns to the left, the rest to the right.
std::string undrawnSummary(const std::vector<std::string_view>& rows) {
    std::vector<std::size_t> bars;
    for (std::size_t at = rows.front().find('|'); at != std::string_view::npos; at = rows.front().find('|', at + 1))
        bars.push_back(at);
    std::string table;
    for (const std::string_view row : rows) {
        for (std::size_t i = 0; i + 1 < bars.size() && bars[i] + 2 < row.size(); ++i) {
            const std::size_t width = bars[i + 1] - bars[i];
            const std::string_view cell = row.substr(bars[i] + 2, std::max<std::size_t>(width, 2) - 2);
            if (i == 0 || i + 2 == bars.size()) {
                table.append(i == 0 ? "" : "  ").append(cell);
                continue;
            }
            const std::string value =
                trimmed(cell).ends_with('s') ? withThreeDecimals(trimmed(cell)) : std::string(trimmed(cell));
            table.append(std::max(width + 3, value.size()) - value.size(), ' ').append(value);
        }
        table += '\n';
    }
    return table;
}

PrintedPlan parsed(std::string_view key, std::string_view text) {
    return readPlan({.infos = {{key, text}}});
}

bool hasKnownOperator(const PrintedPlan& plan) {
    return std::ranges::any_of(plan.operators, [](const auto& entry) {
        const Operator node = describeOperator(entry.second, {});
        return node.kind != OperatorKind::Other && (entry.second.rows || !entry.second.detail.empty());
    });
}

bool haveSameOperators(const PrintedPlan& a, const PrintedPlan& b) {
    return std::ranges::equal(a.operators, b.operators, [](const auto& one, const auto& other) {
        return one.first == other.first && one.second.name == other.second.name;
    });
}

class PrintoutFinder {
public:
    explicit PrintoutFinder(std::string_view text) : m_rest(text) {}

    std::vector<Printout> find() {
        while (!m_rest.empty()) {
            const std::string_view line = nextLine();
            const std::string_view bare = trimmed(line.substr(std::min(line.find_first_not_of(" |"), line.size())));
            if (isSummaryHeader(line))
                takeSummary();
            else if (opensPlanHeader(bare) || namesStep(line) || bare.starts_with("PLAN-ROOT SINK") ||
                     bare.starts_with("WRITE TO "))
                takePlan();
            else if (line.starts_with("Query: "))
                takeStatement();
            else
                takeLine(m_rest);
        }
        return std::move(m_found);
    }

private:
    [[nodiscard]] std::string_view nextLine() const {
        std::string_view rest = m_rest;
        return takeLine(rest);
    }

    /// impala-shell repeats each statement after "Query: ".
    void takeStatement() {
        constexpr std::string_view explain = "explain";
        m_sql = takeLine(m_rest).substr(std::string_view("Query: ").size());
        while (!m_rest.empty() && !isBorder(nextLine()) && !nextLine().starts_with("Query") &&
               !opensPlanHeader(nextLine()) && !nextLine().starts_with("Fetched ") && !nextLine().starts_with('['))
            m_sql.append("\n").append(takeLine(m_rest));
        if (equalsIgnoringCase(m_sql.substr(0, explain.size()), explain))
            m_sql.erase(0, explain.size());
    }

    void takePlan() {
        const std::string_view first = nextLine();
        const std::size_t indent = first.find_first_not_of(' ');
        const bool drawn = first[indent] == '|' && trimmed(first).ends_with('|');
        std::string plan;
        for (bool hasSteps = false; !m_rest.empty(); takeLine(m_rest)) {
            std::string_view line = nextLine();
            if (!plan.empty() && (isBorder(line) || isSummaryHeader(line) || line.starts_with("Query: ")))
                break;
            line.remove_prefix(std::min({indent, line.find_first_not_of(' '), line.size()}));
            if (drawn && line.size() > 2)
                line = line.substr(2, std::max<std::size_t>(line.rfind('|'), 2) - 2);
            if (hasSteps && opensPlanHeader(line))
                break;
            hasSteps = hasSteps || namesStep(line);
            plan.append(line.substr(0, line.find_last_not_of(' ') + 1)).push_back('\n');
        }
        if (hasKnownOperator(parsed("Plan", plan)))
            m_found.push_back({.sql = std::exchange(m_sql, {}), .plan = std::move(plan)});
    }

    void takeSummary() {
        const std::string_view header = takeLine(m_rest);
        const bool drawn = trimmed(header).starts_with('|');
        const std::size_t indent = drawn ? 0 : header.find("Operator ");
        std::vector<std::string_view> rows{header.substr(indent)};
        for (; !m_rest.empty(); takeLine(m_rest)) {
            const std::string_view row = nextLine().substr(std::min(indent, nextLine().size()));
            if (namesStep(row))
                rows.push_back(row);
            else if (rows.size() > 1 || !(isBorder(row) || row.starts_with("---")))
                break;
        }
        std::string table = drawn ? undrawnSummary(rows) : joined({rows.begin(), rows.end()}, "\n");
        const PrintedPlan measured = parsed("ExecSummary", table);
        if (!hasKnownOperator(measured))
            return;
        if (m_found.empty() || !m_found.back().summary.empty() ||
            !haveSameOperators(parsed("Plan", m_found.back().plan), measured))
            m_found.push_back({.sql = m_sql});
        m_sql.clear();
        m_found.back().summary = std::move(table);
    }

    std::string_view m_rest;
    std::string m_sql;
    std::vector<Printout> m_found;
};

} // namespace

std::vector<Printout> findPrintouts(std::string_view text) {
    return PrintoutFinder(text).find();
}

Profile profileOf(Printout printout) {
    Profile profile;
    profile.source = RunSource::Printout;
    const std::size_t root = profile.addNode("Query", std::nullopt);
    ProfileNode& summary = profile.nodes[profile.addNode("Summary", root)];
    const auto add = [&](std::string_view key, std::string& text) {
        if (!text.empty())
            summary.infos.push_back({key, profile.keep(std::move(text))});
    };
    add("Sql Statement", printout.sql);
    add("Plan", printout.plan);
    add("ExecSummary", printout.summary);
    return profile;
}

} // namespace plumbline::impala
