#include "core/store/columns/RunCounts.h"

#include "core/store/columns/RunScan.h"

#include <algorithm>
#include <span>
#include <vector>

namespace plumbline {
namespace {

/// Calls `visit` once for each distinct text that the rows have in a column, with the number of those rows.
template <class Visit> void tallyTexts(RunBlock& block, const BlockRows& rows, ColumnId id, const Visit& visit) {
    if (!block.has(id))
        return;
    const StoredColumn& column = block[id];
    std::vector<std::int64_t> byPlace(column.textCount());
    if (byPlace.size() == 1)
        byPlace.front() = std::ssize(rows);
    else
        for (const std::uint32_t row : rows)
            ++byPlace[column.values[row]];
    for (std::size_t place = 0; place < byPlace.size(); ++place)
        if (byPlace[place] > 0 && !column.textAt(place).empty())
            visit(column.textAt(place), byPlace[place]);
}

void tallyNames(CountsByName& counts, RunBlock& block, const BlockRows& rows, ColumnId id) {
    tallyTexts(block, rows, id, [&counts](std::string_view name, std::int64_t runs) { counts.add(name, runs); });
}

void addEachCheck(CountsByName& counts, const CheckSet& checks, std::int64_t runs) {
    for (const std::string_view check : checks.ids())
        counts.add(check, runs);
}

void countBlock(RunCounts& counts, RunBlock& block, const BlockRows& rows) {
    const BlockHealth runs(block);
    for (const std::uint32_t row : rows)
        for (const Health health :
             {Health::FailedChecks, Health::Warnings, Health::Passed, Health::Unsuccessful, Health::PassedWithWarnings})
            counts.byHealth.at(std::to_underlying(health)) += runs.is(row, health) ? 1 : 0;
    counts.byHealth.at(std::to_underlying(Health::Any)) += std::ssize(rows);
    tallyNames(counts.outcomes, block, rows, "outcome");
    tallyNames(counts.statuses, block, rows, "status");
    tallyNames(counts.engines, block, rows, "engine");
    tallyNames(counts.types, block, rows, "type");
    tallyTexts(block, rows, "health", [&counts](std::string_view health, std::int64_t count) {
        const FlaggedChecks checks = flaggedChecksOf(health);
        addEachCheck(counts.fails, checks.fails, count);
        addEachCheck(counts.warns, checks.warns, count);
    });
    tallyTexts(block, rows, "issues", [&counts](std::string_view issues, std::int64_t count) {
        addEachCheck(counts.issues, CheckSet(issues), count);
    });
}

} // namespace

void CountsByName::add(std::string_view name, std::int64_t runs) {
    auto found = m_counts.find(name);
    if (found == m_counts.end())
        found = m_counts.emplace(name, 0).first;
    found->second += runs;
}

std::int64_t CountsByName::of(std::string_view name) const {
    const auto found = m_counts.find(name);
    return found != m_counts.end() ? found->second : 0;
}

RunCounts countRuns(Database& database, Subject subject, const Filter& filter) {
    RunCounts counts;
    Filter withCommands = filter;
    withCommands.showsCommands = true;
    scanRuns(database, subject, withCommands, [&](RunBlock& block, BlockRows rows) {
        if (block.has("command")) {
            const auto isCommand = [commands = std::span(block["command"].values)](std::uint32_t row) {
                return commands[row] != 0;
            };
            counts.commands += std::ranges::count_if(rows, isCommand);
            if (filter.hidesCommands())
                std::erase_if(rows, isCommand);
        }
        countBlock(counts, block, rows);
    });
    if (filter.engine) {
        Filter anyEngine = filter;
        anyEngine.engine.reset();
        counts.engines = {};
        scanRuns(database, subject, anyEngine, [&counts](RunBlock& block, const BlockRows& rows) {
            tallyNames(counts.engines, block, rows, "engine");
        });
    }
    return counts;
}

} // namespace plumbline
