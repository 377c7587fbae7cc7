#include "core/analysis/resources/SeriesParts.h"

#include "core/model/Plan.h"
#include "core/store/Queries.h"
#include "core/store/resources/RunUsage.h"

#include <algorithm>
#include <functional>
#include <map>

namespace plumbline {
namespace {

/// Reading a plan means reading its whole profile.
constexpr std::size_t mostPlansRead = 20;

using PartsByKey = std::map<std::string, UsageNode>;

UsageNode& partNamed(PartsByKey& parts, const std::string& key, const Message& label) {
    UsageNode& part = parts[key];
    if (part.label.empty())
        part = {.step = {UsageLevel::Part, key}, .label = label};
    return part;
}

void addUnsplit(PartsByKey& parts, const UsageSum& sum) {
    partNamed(parts, "unsplit", Message::tr("No stages or operators in the log")).sum += sum;
}

void addStagesOf(Database& database, const PartedRun& job, const Prices& prices, PartsByKey& parts) {
    const std::vector<StageUsage> stages = loadStageUsage(database, job.id);
    if (stages.empty())
        addUnsplit(parts, UsageSum::ofRun(job.usage, prices, job.environment));
    for (const StageUsage& stage : stages) {
        UsageNode& part = partNamed(parts, stage.key, stage.label);
        part.sum += UsageSum::ofRun(stage.usage, prices, job.environment);
        if (!part.place && !stage.stage.empty())
            part.place = UsagePlace{.run = job.id, .stage = stage.stage};
    }
}

Message labelOfOperator(const Operator& node) {
    Message label = Message::tr("Operator %1: %2").plain(node.id).text(node.title);
    return node.table.empty() ? label : Message::verbatim("%1 · %2").message(label).name(NameKind::Table, node.table);
}

/// Memory is admitted for a whole query, so it is shared out by the operators' peaks in the largest runs.
void addOperatorsOf(Database& database, std::span<const PartedRun* const> largestFirst, const UsageSum& whole,
                    PartsByKey& parts) {
    std::map<std::string, double> peaks;
    double allPeaks = 0;
    for (const PartedRun* query : largestFirst.first(std::min(largestFirst.size(), mostPlansRead))) {
        for (const Operator& node : loadPlan(database, query->id).operators) {
            if (!(node.peakMemoryBytes > 0))
                continue;
            const std::string key = "operator " + std::to_string(node.id) + ' ' + node.title;
            UsageNode& part = partNamed(parts, key, labelOfOperator(node));
            if (!part.place)
                part.place = UsagePlace{.run = query->id, .operatorId = node.id};
            const double bytes = *node.peakMemoryBytes * std::max(1.0, node.impala.hosts.value_or(1));
            peaks[key] += bytes;
            allPeaks += bytes;
        }
    }
    if (peaks.empty())
        addUnsplit(parts, whole);
    for (const auto& [key, bytes] : peaks) {
        UsageSum& sum = parts[key].sum = {.totals = whole.totals, .runs = whole.runs};
        for (UsageTotal& total : sum.totals)
            for (double& part : total.parts.parts)
                part *= bytes / allPeaks;
    }
}

} // namespace

std::vector<UsageNode> partsOfRuns(Database& database, std::span<const PartedRun> runs, const Prices& prices) {
    std::vector<const PartedRun*> largestFirst;
    largestFirst.reserve(runs.size());
    for (const PartedRun& run : runs)
        largestFirst.push_back(&run);
    std::ranges::stable_sort(largestFirst, std::greater(), [](const PartedRun* run) {
        return std::pair(run->usage.coreMs.transform(&HeldTime::held),
                         run->usage.memoryMbMs.transform(&HeldTime::held));
    });
    PartsByKey parts;
    std::vector<const PartedRun*> queries;
    UsageSum ofQueries;
    for (const PartedRun* run : largestFirst) {
        if (run->subject == Subject::Job) {
            addStagesOf(database, *run, prices, parts);
        } else {
            queries.push_back(run);
            ofQueries += UsageSum::ofRun(run->usage, prices, run->environment);
        }
    }
    if (!queries.empty())
        addOperatorsOf(database, queries, ofQueries, parts);
    std::vector<UsageNode> nodes;
    nodes.reserve(parts.size());
    for (auto& [key, part] : parts)
        nodes.push_back(std::move(part));
    return nodes;
}

} // namespace plumbline
