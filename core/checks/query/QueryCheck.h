#pragma once

#include "core/advice/ImpalaAdviser.h"
#include "core/advice/SparkPlanAdviser.h"
#include "core/base/Statistics.h"
#include "core/checks/query/QueryChecks.h"
#include "core/model/Plan.h"

#include <functional>

// What the query checks are made of.

namespace plumbline::querychecks {

/// What a query check looks at.
class QueryFacts {
public:
    QueryFacts(const Query& ofQuery, const Plan& ofPlan);
    QueryFacts(const QueryFacts&) = delete;
    QueryFacts& operator=(const QueryFacts&) = delete;

    const Query& query;
    const Plan& plan;
    PlanIndex index;
    const ImpalaRun& impala; ///< empty for another engine's query, like the next
    const SparkRun& spark;
    Amount timeMs; ///< the query's duration, less the time in which its client idled; for an exec summary, that of all
                   ///< its operators
    advice::ImpalaAdviser impalaAdviser;

    /// An Impala query that is known only from a query log, an EXPLAIN plan or an exec summary.
    [[nodiscard]] bool lacksCounters() const { return impala.source != RunSource::Profile; }
    [[nodiscard]] bool isDatabricksRow() const { return lacksCounters() && query.engine == Engine::Spark; }
    /// An exec summary alone has no status, and Impala prints one only when a query has ended.
    [[nodiscard]] bool ranToItsEnd() const {
        return query.status ? query.status == QueryStatus::Succeeded : lacksCounters();
    }
    /// That of the query's engine.
    [[nodiscard]] const advice::PlanAdviser& adviser() const;
    [[nodiscard]] const PlanStage* stage(std::string_view id) const;

private:
    advice::SparkPlanAdviser m_sparkAdviser;
    std::map<std::string_view, const PlanStage*> m_stages;
};

/// Nothing if the check cannot apply.
using Outcome = std::optional<Verdict>;

struct QueryCheck {
    CheckInfo info;
    Outcome (*evaluate)(const QueryFacts& facts, const Limits& limits);
    bool isDiagnosis = false; ///< one of our own diagnoses, which strict mode leaves as they are
    bool onlyImpala = false;
};

// These serve every engine whose plan has the figures.
std::vector<QueryCheck> fileChecks();
std::vector<QueryCheck> broadcastChecks();
std::vector<QueryCheck> rowChecks();
// These need an Impala profile.
std::vector<QueryCheck> memoryChecks();
std::vector<QueryCheck> operatorChecks();
std::vector<QueryCheck> estimateChecks();
std::vector<QueryCheck> scanChecks();
std::vector<QueryCheck> timeChecks();
/// The health checks by id, then our own diagnoses.
const std::vector<QueryCheck>& allQueryChecks();

inline constexpr Limit failMs{"fail-ms", secondMs, Unit::Millis, Text::tr("Time at fault that fails")};
inline constexpr Limit failShare{"fail-share", 0.2, Unit::Share, Text::tr("Share of the query at fault that fails")};
inline constexpr Limit floorMs{"floor-ms", 100, Unit::Millis, Text::tr("Time at fault that is only noise")};
inline constexpr Limit floorRows{"floor-rows", 1e6, Unit::Count, Text::tr("Rows that are too few for a rate")};

/// These set the result from whether the check's own limit is `past`. A single limit fails at once.
Verdict gradedOnce(Verdict verdict, bool past, Amount faultMs = {});
/// A `slow-*` health check warns, fails from a second at fault, and has floors; strict mode has none of that.
Verdict gradedSlow(Verdict verdict, bool past, double faultMs, Amount rows, const QueryFacts& facts,
                   const Limits& limits);
/// One of our own diagnoses warns, and fails if both a second and a share of the query are at fault.
Verdict gradedAsDiagnosis(Verdict verdict, bool past, Amount faultMs, const QueryFacts& facts, const Limits& limits);

/// The graded verdict on `rows` in `ms`, both summed over the operator's instances, against a rate of `limit`.
Verdict rateVerdict(const Operator& node, double rows, double ms, std::string_view counter, double limit,
                    const QueryFacts& facts, const Limits& limits);
inline constexpr Text rateImpact = Text::tr("An instance's time, less what its rows would take at the limit's rate.");

void addRemark(Verdict& verdict, Message remark);
Verdict unknownAs(Message why);
/// The profile has no `counter`, for the query or for one of its operators.
Verdict lacking(std::string_view counter);
Verdict lacking(std::string_view counter, const Operator& node, const QueryFacts& facts);

/// The verdict when a figure is missing, which Impala's profile and Spark's log each call by a name of their own.
Verdict lackingFigure(std::string_view impalaCounter, std::string_view sparkMetric, const Operator& node,
                      const QueryFacts& facts);

enum class Worse : std::uint8_t { Higher, Lower };
/// The worst outcome of any operator, which is then the one blamed. Nothing if the query never ran.
Outcome worstOperator(const QueryFacts& facts, const std::function<Outcome(const Operator&)>& judge,
                      Worse direction = Worse::Higher);
Outcome worstFileScan(const QueryFacts& facts, const std::function<Outcome(const Operator&)>& judge,
                      Worse direction = Worse::Higher);
/// Judges what wrote an Impala query's table, if that is in `storage`.
Outcome judgeSink(const QueryFacts& facts, Storage storage, const std::function<Verdict(const Operator&)>& judge);
/// Calls `judge` with the rows that the join held in memory and those that it streamed, and cites both.
Verdict judgeJoinSides(const Operator& join, const QueryFacts& facts,
                       const std::function<Verdict(double built, double probed)>& judge);
/// Keeps the worse of two.
void keepWorse(Outcome& worst, Outcome other, Worse direction = Worse::Higher);

/// "03:HASH JOIN" or "SortMergeJoin", and the table or folder that it reads or writes.
Message labelOf(const Operator& node, const QueryFacts& facts);
void blameTable(Evidence& evidence, const Operator& node);
Evidence evidenceOf(double value, double limit, Unit unit, std::string_view counter);
/// Adds a figure to the evidence if the profile has it.
void cite(Evidence& evidence, const char* key, Amount value, Unit unit);
/// 0 if `whole` is.
double shareOf(double part, double whole);
Amount partOf(Amount ms, double share);
/// `share` of one Impala instance's time in the scan, less its wait for runtime filters.
Amount scanningMs(const Operator& scan, double share);

/// A statement for each table, from a pattern with the table as %1.
Message statementsFor(const char* pattern, const std::vector<std::string>& tables);
/// Whether runtime filters dropped much. Kudu applies them itself, and does not count what they drop.
bool lostRowsToFilters(const Operator& scan);
/// Adds COMPUTE STATS for the tables below `node` as the fix: those without statistics, or else those whose scans
/// the planner misjudged. False if it judged them all well.
[[nodiscard]] bool suggestStatistics(Verdict& verdict, const Operator& node, const QueryFacts& facts);
/// Has the verdicts of one chain (statistics, an estimate, a join, a late runtime filter) name its other links.
void linkChains(std::vector<Verdict>& verdicts, const QueryFacts& facts);
/// The join whose runtime filter a scan waited for, and that filter. Of several, the one with the slowest right side.
struct AwaitedFilter {
    const Operator* join = nullptr;
    std::string name; ///< "RF000"
};
std::optional<AwaitedFilter> awaitedFilterOf(const Operator& scan, const QueryFacts& facts);
/// A join's build rows, once however many hosts they were sent to, and one instance's time to build.
Amount buildRowsOf(const Operator& join, const QueryFacts& facts);
Amount buildMsOf(const Operator& join);

} // namespace plumbline::querychecks
