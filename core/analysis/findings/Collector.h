#pragma once

#include "core/analysis/findings/Findings.h"
#include "core/analysis/findings/Folding.h"
#include "core/store/columns/IssueSpread.h"

#include <set>
#include <unordered_map>

namespace plumbline {

/// A finding while its items are gathered. It gets its words only if it is listed.
struct OpenFinding {
    /// The best example ended its run, blames the fewest tables, so that its fix is for this cause alone, and is the
    /// costliest of those.
    using Merit = std::tuple<bool, std::int64_t, Figure, Figure, Result, Figure>;

    Finding finding;
    std::vector<std::pair<Figure, EntityId>> itemsByStart;
    std::vector<Figure> itemGainsMs; ///< in the order in which `itemsByStart` was filled
    std::set<std::string, std::less<>> symptoms;
    Message causeLabel;
    std::string identity;      ///< what its items have in common
    std::string widerIdentity; ///< marks set under this hold too, unless the finding has its own
    Result result = Result::Pass;
    bool endedRuns = false;
    TimeAndCapacity concerned; ///< of the runs that have it; a Spark query stands for its job
    std::optional<EntityId> lastRun;
    Figure tableBytes; ///< a table's finding has no gain, so the larger table's comes first

    // Of the worst item.
    std::optional<Merit> merit;
    Engine engine = Engine::Spark;
    std::string status;
    std::string error;
    std::optional<SeriesId> series; ///< that of its job, for a Spark query
    EntityId run{};                 ///< likewise
};

/// Gathers the causes of single runs into findings, as their checks' rows say that they group.
class FindingCollector {
public:
    explicit FindingCollector(Database& database) : m_database(database), m_marks(loadFindingMarks(database)) {}

    void addRun(const TroubledRun& run);
    void addIssue(std::string_view issue, IssueSpread spread);
    void addTable(const TableFlag& table);

    [[nodiscard]] std::vector<OpenFinding*> findings();
    [[nodiscard]] const std::map<std::string, FindingMark>& marks() const { return m_marks; }
    /// The time that more than one finding would win back, and that a total must count once.
    [[nodiscard]] std::int64_t overlapMs() const { return m_overlapMs.value_or(0); }

private:
    /// What the items of a finding have in common beyond their check.
    struct Common {
        std::string identity;
        Message label;
        std::string widerIdentity;
    };

    static Common named(NameKind kind, std::string_view name);
    const Common& seriesOf(const TroubledRun& run);
    Common withoutError(const TroubledRun& run);
    OpenFinding& open(std::string_view type, Subject subject, const Common& common,
                      Finding::Kind kind = Finding::Kind::Check);
    void addCause(const TroubledRun& run, const RunCause& cause);
    void addFailure(const TroubledRun& run, RunCause cause);
    static void addItem(OpenFinding& open, const TroubledRun& run, const RunCause& cause, Result result,
                        std::int64_t tablesBlamed = 1);

    Database& m_database;
    std::map<std::string, FindingMark> m_marks;
    std::unordered_map<std::string, OpenFinding> m_open;
    std::unordered_map<SeriesId, Common> m_series;
    Common m_unnamed;
    std::string m_key;
    Figure m_overlapMs;
};

} // namespace plumbline
