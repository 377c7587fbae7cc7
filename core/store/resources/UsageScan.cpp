#include "core/store/resources/UsageScan.h"

#include "core/store/columns/RunScan.h"
#include "core/store/resources/RunUsage.h"

#include <set>

namespace plumbline {
namespace {

/// A column of names, as their numbers.
class NumberedColumn {
public:
    NumberedColumn(const StoredColumn& column, NameNumbers& names)
        : m_places(column.values),
          m_numbers(column.byText([&names](std::string_view name) { return names.numberOf(name); })) {}

    NameNumber operator[](std::uint32_t row) const { return m_numbers[m_places[row]]; }

private:
    std::span<const std::int64_t> m_places;
    std::vector<NameNumber> m_numbers;
};

/// The columns of a block that a UsageRow is made from.
class UsageBlock {
public:
    UsageBlock(RunBlock& block, bool withTitles, NameNumbers& names)
        : m_subject(block.subject()), m_ids(block["entity"]), m_starts(block["start"]), m_series(block["series"]),
          m_users(block["user"], names), m_pools(block["pool"], names), m_environments(block["environment"], names),
          m_titles(withTitles ? &block["title"] : nullptr) {}

    [[nodiscard]] EntityId idAt(std::uint32_t row) const { return EntityId{m_ids.values[row]}; }

    [[nodiscard]] UsageRow rowAt(std::uint32_t row) const {
        return {.id = idAt(row),
                .subject = m_subject,
                .startMs = m_starts.figure(row),
                .series = m_series.figure(row).transform([](std::int64_t id) { return SeriesId{id}; }),
                .user = m_users[row],
                .pool = m_pools[row],
                .environment = m_environments[row],
                .title = m_titles ? m_titles->text(row) : std::string_view()};
    }

private:
    Subject m_subject;
    const StoredColumn& m_ids;
    const StoredColumn& m_starts;
    const StoredColumn& m_series;
    NumberedColumn m_users;
    NumberedColumn m_pools;
    NumberedColumn m_environments;
    const StoredColumn* m_titles;
};

std::set<std::string> distinctTexts(Database& database, Subject subject, ColumnId column) {
    std::set<std::string> texts;
    scanRuns(database, subject, {}, [&](RunBlock& block, const BlockRows&) {
        for (std::size_t place = 0; place < block[column].textCount(); ++place)
            texts.emplace(block[column].textAt(place));
    });
    return texts;
}

using UsageVisitor = std::function<void(const UsageRow&)>;

void visitJobs(Database& database, const UsageBlock& jobs, const BlockRows& rows, const UsageVisitor& visit) {
    JobUsageReader reader(database, jobs.idAt(rows.front()));
    for (const std::uint32_t row : rows) {
        UsageRow job = jobs.rowAt(row);
        const RunUsage usage = reader.usageOf(job.id);
        job.usage = &usage;
        visit(job);
    }
}

void visitQueries(RunBlock& block, const UsageBlock& queries, const BlockRows& rows,
                  const std::set<std::string>& enginesWithJobs, const UsageVisitor& visit) {
    struct EngineUse {
        bool runsInJobs = false;
        bool holdsCores = false;
    };
    const StoredColumn& engines = block["engine"];
    const std::vector<EngineUse> byEngine = engines.byText([&](std::string_view engine) {
        return EngineUse{enginesWithJobs.contains(std::string(engine)), engine != nameOf(Engine::Impala)};
    });
    const StoredColumn& cpu = block["cores-used"];
    const StoredColumn& held = block["memory-held"];
    for (const std::uint32_t row : rows) {
        const EngineUse engine = byEngine[engines.values[row]];
        UsageRow query = queries.rowAt(row);
        if (engine.runsInJobs || (!query.startMs && !block["duration"].figure(row)))
            continue;
        query.canHoldCores = engine.holdsCores;
        if (!cpu.figure(row) && !held.figure(row)) {
            visit(query);
            continue;
        }
        const RunUsage usage = QueryUsageColumns{cpu.figure(row), held.figure(row), block["memory-used"].figure(row),
                                                 block["memory-wasted"].figure(row)}
                                   .usage();
        query.usage = &usage;
        visit(query);
    }
}

} // namespace

NameNumber NameNumbers::numberOf(std::string_view name) {
    if (const auto found = m_numbers.find(name); found != m_numbers.end())
        return found->second;
    const auto number = static_cast<NameNumber>(m_names.size());
    m_numbers.emplace(m_names.emplace_back(name), number);
    return number;
}

void scanUsage(Database& database, const Filter& filter, bool withTitles, NameNumbers& names,
               const std::function<void(const UsageRow&)>& visit) {
    scanRuns(database, Subject::Job, filter, [&](RunBlock& block, const BlockRows& rows) {
        visitJobs(database, UsageBlock(block, withTitles, names), rows, visit);
    });
    const std::set<std::string> withJobs = distinctTexts(database, Subject::Job, "engine");
    scanRuns(database, Subject::Query, filter, [&](RunBlock& block, const BlockRows& rows) {
        visitQueries(block, UsageBlock(block, withTitles, names), rows, withJobs, visit);
    });
}

std::vector<std::string> loadEnvironments(Database& database) {
    std::set<std::string> names = distinctTexts(database, Subject::Job, "environment");
    names.merge(distinctTexts(database, Subject::Query, "environment"));
    names.erase("");
    return {names.begin(), names.end()};
}

} // namespace plumbline
