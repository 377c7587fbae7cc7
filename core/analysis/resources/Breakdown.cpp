#include "core/analysis/resources/Breakdown.h"

#include "core/analysis/resources/SeriesParts.h"
#include "core/base/Strings.h"
#include "core/model/Calendar.h"
#include "core/store/analysis/SeriesRuns.h"
#include "core/store/resources/UsageScan.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace plumbline {
namespace {

constexpr std::size_t mostDeeperChildren = 12;
constexpr std::size_t mostTrendSlices = 70;

UsageLevel levelUnder(UsageLevel level) {
    return static_cast<UsageLevel>(std::min(std::to_underlying(level) + 1, +std::to_underlying(UsageLevel::Part)));
}

Message labelOfStep(Database& database, const UsageStep& step) {
    if (step.level == UsageLevel::Series) {
        const Figure id = parseFigure(step.key);
        const std::optional<SeriesInfo> series = id ? loadSeries(database, SeriesId{*id}) : std::nullopt;
        if (!series)
            return Message::tr("No series");
        if (series->environment.empty())
            return series->label();
        return Message::verbatim("%1 [%2]").message(series->label()).name(NameKind::Job, series->environment);
    }
    if (!step.key.empty())
        return Message::verbatim("%1").name(step.level == UsageLevel::User ? NameKind::User : NameKind::Job, step.key);
    return step.level == UsageLevel::Team   ? Message::tr("No team")
           : step.level == UsageLevel::Pool ? Message::tr("No pool")
                                            : Message::tr("No user");
}

/// A node while runs are being added to it.
struct GrowingNode {
    UsageSum sum;
    std::unordered_map<std::string, std::size_t, TextHash, std::equal_to<>> children; ///< places in the list of nodes
    bool awaitsChildren = false;
};

class UsageGatherer {
public:
    UsageGatherer(Database& database, const UsageQuestion& question) : m_database(database), m_question(question) {
        m_result.prices = loadPrices(database);
        m_result.teams = loadTeams(database);
        m_result.level = question.level.value_or(!question.path.empty()         ? levelUnder(question.path.back().level)
                                                 : m_result.teams.rules.empty() ? UsageLevel::Pool
                                                                                : UsageLevel::Team);
        m_first = std::to_underlying(m_result.level);
        m_end = std::min(Keys().size(), m_first + question.depth);
    }

    UsageBreakdown gather() && {
        scan([this](const UsageRow& run, const Keys& keys) { add(run, keys); });
        m_result.measure = chosenMeasure();
        if (m_deepestWaits) {
            awaitDeepest(0, m_first, m_question.mostChildren);
            scan([this](const UsageRow& run, const Keys& keys) { addToDeepest(run, keys); });
        }
        m_result.root.sum = m_nodes.front().sum;
        if (m_result.level == UsageLevel::Part) {
            m_result.root.children = partsOfRuns(m_database, m_partRuns, m_result.prices);
            keepLargest(m_result.root.children, m_question.mostChildren);
        } else {
            addChildren(m_result.root, m_nodes.front(), m_result.level, m_question.mostChildren);
        }
        for (const UsageStep& step : m_question.path)
            m_result.path.push_back(labelOfStep(m_database, step));
        makeTrend();
        return std::move(m_result);
    }

private:
    using Keys = std::array<std::string_view, 4>; ///< by UsageLevel

    /// Visits the runs under the question's path.
    void scan(const auto& visit) {
        scanUsage(m_database, m_question.filter, m_result.teams.usesNames(), [&](const UsageRow& run) {
            const std::string series = run.series ? std::to_string(std::to_underlying(*run.series)) : "";
            const Keys keys{m_result.teams.teamOf(run.user, run.pool, run.title), run.pool, run.user, series};
            if (std::ranges::all_of(m_question.path, [&keys](const UsageStep& step) {
                    return step.level == UsageLevel::Part || keys.at(std::to_underlying(step.level)) == step.key;
                }))
                visit(run, keys);
        });
    }

    [[nodiscard]] UsageSum sumOf(const UsageRow& run) const {
        UsageSum sum = UsageSum::ofRun(run.usage, m_result.prices, run.environment);
        sum.runsWithoutCores = run.canHoldCores ? 0 : 1;
        return sum;
    }

    void add(const UsageRow& run, const Keys& keys) {
        const UsageSum sum = sumOf(run);
        (run.subject == Subject::Job ? m_result.jobs : m_result.queries).push_back(run.id);
        m_nodes.front().sum += sum;
        m_deepestWaits = m_end > m_first + 1 && m_nodes.size() > m_question.mostNodesOfOneScan;
        for (std::size_t node = 0, level = m_first; level < m_end - (m_deepestWaits ? 1 : 0); ++level) {
            node = childOf(node, keys[level]);
            m_nodes[node].sum += sum;
        }
        if (!run.usage.coreMs && !run.usage.memoryMbMs)
            return;
        if (m_result.level == UsageLevel::Part)
            m_partRuns.push_back({run.id, run.subject, std::string(run.environment), run.usage});
        if (run.startMs)
            addToTrend(*run.startMs, sum);
    }

    /// Readies the kept nodes above the deepest level for the second scan. `level` is that of the node's children.
    void awaitDeepest(std::size_t place, std::size_t level, std::size_t most) {
        GrowingNode& node = m_nodes[place];
        if (level + 1 == m_end) {
            node.children.clear();
            node.awaitsChildren = true;
            return;
        }
        for (const UsageNode& child : largestChildren(node, static_cast<UsageLevel>(level), most))
            if (!child.isRest)
                awaitDeepest(node.children.at(child.step.key), level + 1, mostDeeperChildren);
    }

    void addToDeepest(const UsageRow& run, const Keys& keys) {
        std::size_t node = 0;
        for (std::size_t level = m_first; level + 1 < m_end; ++level)
            node = childOf(node, keys[level]);
        if (!m_nodes[node].awaitsChildren)
            return;
        const std::size_t deepest = childOf(node, keys[m_end - 1]);
        m_nodes[deepest].sum += sumOf(run);
    }

    std::size_t childOf(std::size_t parent, std::string_view key) {
        auto& children = m_nodes[parent].children;
        if (const auto found = children.find(key); found != children.end())
            return found->second;
        children.emplace(key, m_nodes.size());
        m_nodes.emplace_back();
        return m_nodes.size() - 1;
    }

    /// Starts are rounded down to ever longer steps, which keeps a million runs small. Each step divides the next,
    /// and any slice that the trend can then have.
    void addToTrend(std::int64_t startMs, const UsageSum& sum) {
        constexpr std::array steps{secondMs, minuteMs, hourMs, dayMs};
        const auto rounded = [&](std::int64_t ms) { return roundedDown(ms, steps.at(m_step)); };
        m_byStart[rounded(std::max<std::int64_t>(0, startMs))] += sum;
        while (m_step + 1 < steps.size() && m_byStart.rbegin()->first - m_byStart.begin()->first >
                                                static_cast<std::int64_t>(mostTrendSlices) * steps.at(m_step + 1)) {
            ++m_step;
            for (const auto& [ms, earlier] : std::exchange(m_byStart, {}))
                m_byStart[rounded(ms)] += earlier;
        }
    }

    void makeTrend() {
        if (m_byStart.empty())
            return;
        const RunSummaries ends{
            .runs = {{.startMs = m_byStart.begin()->first}, {.startMs = m_byStart.rbegin()->first}}};
        TimeSlices& slices = m_result.slices = slicesOf(ends, m_question.filter.time, mostTrendSlices);
        // Nightly work would make a comb of half days.
        if (slices.stepMs >= 6 * hourMs && slices.stepMs < dayMs)
            slices = {startOfDay(dayOf(slices.firstMs)), dayMs,
                      static_cast<std::size_t>(dayOf(slices.endMs() - 1) - dayOf(slices.firstMs) + 1)};
        m_result.trend.resize(slices.count);
        for (const auto& [ms, sum] : m_byStart)
            if (const auto slice = slices.sliceOf(ms))
                m_result.trend[*slice] += sum;
    }

    [[nodiscard]] UsageMeasure chosenMeasure() const {
        if (m_question.measure)
            return *m_question.measure;
        for (const UsageMeasure measure : valuesOf<UsageMeasure>())
            if (m_nodes.front().sum[measure].runs > 0)
                return measure;
        return UsageMeasure::Cores;
    }

    void keepLargest(std::vector<UsageNode>& children, std::size_t most) const {
        std::ranges::sort(children, [this](const UsageNode& a, const UsageNode& b) {
            return std::tuple(b.sum[m_result.measure].held(), b.sum.runs, std::string_view(a.step.key)) <
                   std::tuple(a.sum[m_result.measure].held(), a.sum.runs, std::string_view(b.step.key));
        });
        if (children.size() <= most + 1)
            return;
        UsageNode rest{.step = {.level = children.front().step.level},
                       .label = Message::tr("%1 others").count(children.size() - most),
                       .isRest = true};
        for (const UsageNode& child : std::span(children).subspan(most))
            rest.sum += child.sum;
        children.resize(most);
        children.push_back(std::move(rest));
    }

    [[nodiscard]] std::vector<UsageNode> largestChildren(const GrowingNode& grown, UsageLevel level,
                                                         std::size_t most) const {
        std::vector<UsageNode> children;
        children.reserve(grown.children.size());
        for (const auto& [key, place] : grown.children)
            children.push_back({.step = {level, key}, .sum = m_nodes[place].sum});
        keepLargest(children, most);
        children.shrink_to_fit();
        return children;
    }

    void addChildren(UsageNode& parent, const GrowingNode& grown, UsageLevel level, std::size_t most) const {
        parent.children = largestChildren(grown, level, most);
        for (UsageNode& child : parent.children) {
            if (child.isRest)
                continue;
            child.label = labelOfStep(m_database, child.step);
            addChildren(child, m_nodes[grown.children.at(child.step.key)], levelUnder(level), mostDeeperChildren);
        }
    }

    Database& m_database;
    const UsageQuestion& m_question;
    UsageBreakdown m_result;
    std::size_t m_first = 0; ///< the levels of the nodes under the root are from here to before `m_end`
    std::size_t m_end = 0;
    bool m_deepestWaits = false;
    std::vector<GrowingNode> m_nodes = std::vector<GrowingNode>(1);
    std::vector<PartedRun> m_partRuns;
    std::map<std::int64_t, UsageSum> m_byStart;
    std::size_t m_step = 0;
};

} // namespace

UsageBreakdown breakDownUsage(Database& database, const UsageQuestion& question) {
    return UsageGatherer(database, question).gather();
}

} // namespace plumbline
