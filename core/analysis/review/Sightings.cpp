#include "core/analysis/review/Sightings.h"

#include "core/analysis/findings/Collector.h"
#include "core/analysis/findings/Marks.h"
#include "core/store/analysis/RunScans.h"
#include "core/store/analysis/SeriesRuns.h"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace plumbline {
namespace {

class SightingFinder {
public:
    SightingFinder(Database& database, std::span<const FixMark> marks) : m_database(database) {
        for (const FixMark& mark : marks) {
            m_found[mark.finding] = {};
            m_types.insert(mark.finding.substr(0, mark.finding.find(':')));
        }
    }

    std::map<std::string, FindingSightings> find() {
        addRuns();
        addIssues();
        addTables();
        return std::move(m_found);
    }

private:
    FindingSightings* marked(const std::string& findingId) {
        const auto found = m_found.find(findingId);
        return found != m_found.end() ? &found->second : nullptr;
    }

    void addRuns() {
        FindingCollector collector(m_database);
        std::unordered_map<EntityId, std::pair<EntityId, Sighting>> runOfItem;
        forEachTroubledRun(m_database, {}, [&](const TroubledRun& run) {
            collector.addRun(run);
            const Sighting sighting{run.subject, run.series, run.startMs};
            const auto note = [&](const TroubledRun& item) {
                runOfItem[item.id] = {run.id, sighting};
                addFlags(item, run.id, sighting);
            };
            note(run);
            std::ranges::for_each(run.queries, note);
        });
        for (const OpenFinding* open : collector.findings())
            if (FindingSightings* sightings = marked(open->finding.id))
                for (const auto& [startMs, item] : open->itemsByStart)
                    sightings->runs.insert(runOfItem.at(item));
    }

    void addFlags(const TroubledRun& item, EntityId run, const Sighting& sighting) {
        for (const Flag& flag : item.flags) {
            if (!sighting.series || !m_types.contains(flag.check))
                continue;
            const auto [identity, isNew] = m_identities.try_emplace(*sighting.series);
            if (isNew)
                identity->second = loadSeries(m_database, *sighting.series).value_or(SeriesInfo{}).identity();
            if (FindingSightings* sightings = marked(findingIdOf(flag.check, item.subject, identity->second)))
                sightings->runs.emplace(run, sighting);
        }
    }

    void addIssues() {
        const auto issues = catalogue(Subject::Sql);
        std::vector<IssueSpread> spreads;
        for (std::size_t i = 0; i < issues.size(); ++i) {
            FindingSightings* sightings = marked(findingIdOf(issues[i].id, Subject::Query, {}));
            if (sightings && spreads.empty())
                spreads = loadIssueSpreads(m_database, {});
            if (!sightings || spreads.at(i).queries.empty())
                continue;
            forEachRun(m_database, Subject::Query, {.ids = spreads[i].queries}, [&](const GroupedRun& run) {
                sightings->runs.emplace(run.id, Sighting{Subject::Query, run.series, run.startMs});
            });
        }
    }

    void addTables() {
        const auto isMarked = [this](const CheckInfo& check) { return m_types.contains(check.id); };
        if (std::ranges::none_of(catalogue(Subject::Table), isMarked))
            return;
        for (const auto& [id, age] : loadTableAges(m_database))
            for (const std::string& type : m_types)
                if (FindingSightings* sightings = marked(findingIdOf(type, Subject::Table, age.key)))
                    *sightings = {.table = id, .tableCommitMs = age.newestCommitMs};
        for (const TableFlag& table : loadTableFlags(m_database))
            if (FindingSightings* sightings = marked(findingIdOf(table.flag.check, Subject::Table, table.key)))
                sightings->tableHasIt = true;
    }

    Database& m_database;
    std::map<std::string, FindingSightings> m_found;
    std::set<std::string, std::less<>> m_types; ///< the checks' ids and kinds' names that the marks' ids start with
    std::map<SeriesId, std::string> m_identities;
};

} // namespace

std::map<std::string, FindingSightings> findSightings(Database& database, std::span<const FixMark> marks) {
    return SightingFinder(database, marks).find();
}

} // namespace plumbline
