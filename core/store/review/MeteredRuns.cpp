#include "core/store/review/MeteredRuns.h"

#include "core/store/columns/RunScan.h"
#include "core/store/resources/Prices.h"
#include "core/store/resources/Teams.h"

#include <algorithm>
#include <vector>

namespace plumbline {
namespace {

class RunMeter {
public:
    explicit RunMeter(Database& database)
        : m_prices(loadPrices(database)), m_teams(loadTeams(database)),
          m_enginesWithJobs(database.column<std::string>("SELECT DISTINCT engine FROM jobs")) {}

    void read(RunBlock& block, const BlockRows& rows, const std::function<void(const MeteredRun&)>& visit) const {
        const auto optional = [&block](ColumnId column, bool wanted = true) {
            return wanted && block.has(column) ? &block[column] : nullptr;
        };
        const StoredColumn& ids = block["entity"];
        const StoredColumn& series = block["series"];
        const StoredColumn& starts = block["start"];
        const StoredColumn& durations = block["duration"];
        const StoredColumn& ended = block["ended"];
        const StoredColumn& engines = block["engine"];
        const StoredColumn* coresHeld = optional("cores-held");
        const StoredColumn* coresUsed = optional("cores-used");
        const StoredColumn* memoryHeld = optional("memory-held");
        const StoredColumn* environments = optional("environment", !m_prices.empty());
        const StoredColumn* users = optional("user", !m_teams.rules.empty());
        const StoredColumn* pools = optional("pool", !m_teams.rules.empty());
        const StoredColumn* titles = optional("title", m_teams.usesNames());
        const auto insideJob = engines.byText([&](std::string_view engine) {
            return block.subject() == Subject::Query && std::ranges::count(m_enginesWithJobs, engine) > 0;
        });
        const BlockOutcomes outcomes(block);
        for (const std::uint32_t row : rows) {
            const auto figure = [row](const StoredColumn* column) { return column ? column->figure(row) : Figure(); };
            const auto text = [row](const StoredColumn* column) {
                return column ? column->text(row) : std::string_view();
            };
            MeteredRun run{.id = EntityId{ids.values[row]},
                           .subject = block.subject(),
                           .series = series.figure(row).transform([](std::int64_t id) { return SeriesId{id}; }),
                           .outcome = outcomes[row],
                           .ended = ended.values[row] != 0,
                           .insideJob = insideJob[engines.values[row]],
                           .startMs = starts.figure(row),
                           .durationMs = durations.figure(row),
                           .coreMsHeld = figure(coresHeld),
                           .coreMsUsed = figure(coresUsed),
                           .memoryMbMsHeld = figure(memoryHeld),
                           .team = m_teams.teamOf(text(users), text(pools), text(titles))};
            if (environments)
                run.money = m_prices.costOf(text(environments), run.coreMsHeld, run.memoryMbMsHeld);
            visit(run);
        }
    }

private:
    Prices m_prices;
    Teams m_teams;
    std::vector<std::string> m_enginesWithJobs;
};

} // namespace

void forEachMeteredRun(Database& database, const Filter& filter, const std::function<void(const MeteredRun&)>& visit) {
    const RunMeter meter(database);
    for (const Subject subject : {Subject::Job, Subject::Query})
        scanRuns(database, subject, filter,
                 [&](RunBlock& block, const BlockRows& rows) { meter.read(block, rows, visit); });
}

} // namespace plumbline
