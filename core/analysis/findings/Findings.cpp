#include "core/analysis/findings/Findings.h"

#include "core/advice/Conflicts.h"
#include "core/analysis/findings/Collector.h"
#include "core/analysis/findings/Failures.h"
#include "core/analysis/findings/Marks.h"
#include "core/analysis/findings/Queues.h"
#include "core/analysis/findings/Slowdowns.h"
#include "core/analysis/findings/TableJoins.h"
#include "core/analysis/statements/StatementReviewer.h"
#include "core/store/CaseFile.h"
#include "core/store/Queries.h"
#include "core/store/Verdicts.h"

#include <algorithm>

namespace plumbline {
namespace {

/// The larger of the share of time that a finding lost and the share of capacity that it wasted.
double shareOf(const Finding& finding, const TimeAndCapacity& totals) {
    const auto share = [](Figure part, double whole) {
        return whole > 0 ? static_cast<double>(part.value_or(0)) / whole : 0;
    };
    return std::max({share(finding.impactMs, totals.runMs), share(finding.wasteCoreMs, totals.coreMsHeld),
                     share(finding.wasteMemoryMbMs, totals.memoryMbMsHeld)});
}

bool isMinor(const OpenFinding& open) {
    constexpr double leastShare = 0.05;
    const Finding& finding = open.finding;
    if (open.endedRuns)
        return false;
    if (finding.subject == Subject::Table)
        return open.result != Result::Fail;
    // A plan that has not been run has no time to lose yet, which does not make its fault small.
    if (open.result == Result::Fail && finding.subject == Subject::Query && open.concerned.runMs <= 0)
        return false;
    const bool underASecond = finding.impactMs.value_or(0) < secondMs && finding.wasteCoreMs.value_or(0) < secondMs &&
                              finding.wasteMemoryMbMs.value_or(0) < 1024 * secondMs;
    // A run that has not ended has no duration to hold the loss against.
    return underASecond || (open.concerned.runMs > 0 && shareOf(finding, open.concerned) < leastShare);
}

void sortByRank(std::vector<OpenFinding*>& findings, const TimeAndCapacity& totals) {
    std::ranges::sort(findings, [&totals](const OpenFinding* a, const OpenFinding* b) {
        const auto weight = [&totals](const OpenFinding* open) {
            const Finding& finding = open->finding;
            const CheckRole role = finding.subject == Subject::Table ? roleOf(finding.example.check) : CheckRole();
            return std::tuple(!finding.setAside(), !finding.minor, shareOf(finding, totals),
                              finding.impactMs.value_or(0), open->result,
                              finding.items.size() + open->itemsByStart.size(), role.stake == Stake::Data,
                              open->tableBytes, role.stake, role.explains.contains(Symptom::SmallFiles));
        };
        const auto first = weight(a);
        const auto second = weight(b);
        return first != second ? first > second : a->finding.id < b->finding.id;
    });
}

/// Gives the listed findings their words.
class FindingWriter {
public:
    FindingWriter(Database& database, Slowdowns slowdowns)
        : m_database(database), m_reviewer(database, loadThresholds(database)), m_slowdowns(std::move(slowdowns)) {}

    Finding worded(OpenFinding& open) {
        Finding finding = std::move(open.finding);
        std::ranges::stable_sort(open.itemsByStart, {}, [](const auto& item) { return item.first; });
        for (const auto& [startMs, id] : open.itemsByStart)
            finding.items.push_back(id);
        finding.symptoms.assign(open.symptoms.begin(), open.symptoms.end());
        if (finding.kind == Finding::Kind::Check)
            describeCheck(open, finding);
        else
            describeFailures(m_database, finding, open.status, open.error, open.engine);
        finding.example.result = open.result;
        if (!open.causeLabel.empty())
            finding.title = Message::verbatim("%1: %2").message(finding.title).message(std::move(open.causeLabel));
        if (finding.minor && !finding.example.settings.empty()) {
            finding.example.advice = Message::tr("It costs too little to be worth changing a setting for.");
            finding.example.fix = {};
            finding.example.settings.clear();
        }
        return finding;
    }

private:
    [[nodiscard]] Verdict exampleOf(const Finding& finding) {
        const std::string& check = finding.example.check;
        std::vector<Verdict> verdicts;
        if (const auto issues = catalogue(Subject::Sql);
            std::ranges::find(issues, check, &CheckInfo::id) == issues.end())
            verdicts = loadVerdicts(m_database, finding.worst);
        else if (const std::optional<Query> query = loadQuery(m_database, finding.worst))
            for (SqlIssue& issue : m_reviewer.review(*query).issues)
                verdicts.push_back(std::move(issue.verdict));
        const auto found = std::ranges::find(verdicts, check, &Verdict::check);
        return found != verdicts.end() ? *found : finding.example;
    }

    void describeCheck(const OpenFinding& open, Finding& finding) {
        const CheckInfo* check = findCheck(finding.example.check);
        finding.title = check ? Message{.pattern = check->title} : Message::verbatim("%1").text(finding.example.check);
        finding.example = exampleOf(finding);
        if (finding.example.advice.empty() && check)
            finding.example.advice = {.pattern = check->advice};
        if (const auto slowdown = m_slowdowns.find(&open); slowdown != m_slowdowns.end())
            describeSlowdown(m_database, slowdown->second, finding);
        else if (check && check->role.shows == Symptom::SlowRun && !finding.minor)
            compareWithItsBaseline(finding);
    }

    /// No check explains why the run was slow, so this says what was different about it.
    void compareWithItsBaseline(Finding& finding) {
        // Each comparison loads up to thirty runs, so only the first few findings get one.
        constexpr int mostComparisons = 5;
        if (++m_comparisons > mostComparisons)
            return;
        if (const auto comparison = compareWithBaseline(m_database, finding.worst);
            comparison && !comparison->causes.empty())
            finding.example.advice = Message::sentences(comparison->causes);
    }

    Database& m_database;
    StatementReviewer m_reviewer;
    Slowdowns m_slowdowns;
    int m_comparisons = 0;
};

/// One series gets one value for a setting. What keeps a run from failing is served first, and then the larger gain.
void reconcileSettings(std::span<Finding> findings, std::span<OpenFinding* const> opened) {
    std::map<std::pair<std::optional<SeriesId>, EntityId>, advice::ProposedSettings> proposed;
    for (const bool endedRuns : {true, false}) {
        for (std::size_t i = 0; i < findings.size(); ++i) {
            const OpenFinding& open = *opened[i];
            if (open.endedRuns == endedRuns && !findings[i].setAside() && !findings[i].example.settings.empty())
                proposed[{open.series, open.series ? EntityId{} : open.run}].reconcile(findings[i].example,
                                                                                       findings[i].title);
        }
    }
}

} // namespace

RankedFindings rankFindings(Database& database, const TimeRange& range, std::size_t most) {
    FindingCollector collector(database);
    forEachTroubledRun(database, range, [&collector](const TroubledRun& run) { collector.addRun(run); });
    std::vector<IssueSpread> spreads = loadIssueSpreads(database, range);
    for (std::size_t i = 0; i < spreads.size(); ++i)
        if (!spreads[i].queries.empty())
            collector.addIssue(catalogue(Subject::Sql)[i].id, std::move(spreads[i]));
    for (const TableFlag& table : loadTableFlags(database))
        collector.addTable(table);

    std::vector<OpenFinding*> all = collector.findings();
    FindingWriter writer(database, creditSlowdowns(database, range, all));
    const QueueBlame queues(database, all);
    applyMarks(database, collector.marks(), all);
    for (OpenFinding* open : all)
        open->finding.minor = isMinor(*open);
    const TableJoins tables(database, all);
    RankedFindings ranked;
    Figure lostMs = -collector.overlapMs();
    for (const OpenFinding* open : all) {
        const Finding& finding = open->finding;
        if (finding.setAside())
            continue;
        ++ranked.total;
        ranked.minor += finding.minor ? 1 : 0;
        accumulate(lostMs, finding.impactMs);
    }
    ranked.lostMs = std::max<std::int64_t>(0, *lostMs);

    sortByRank(all, loadRunTotals(database, range));
    std::vector<OpenFinding*> listed;
    for (OpenFinding* open : all) {
        if (open->finding.setAside() || listed.size() < most) {
            listed.push_back(open);
            ranked.findings.push_back(writer.worded(*open));
            tables.describe(*open, ranked.findings.back());
            queues.describe(*open, ranked.findings.back());
        }
    }
    reconcileSettings(ranked.findings, listed);
    return ranked;
}

} // namespace plumbline
