#include "core/analysis/resources/Breakdown.h"

#include "core/analysis/resources/SeriesParts.h"
#include "core/analysis/resources/UsageTrend.h"
#include "core/base/Codec.h"
#include "core/base/Strings.h"
#include "core/store/analysis/SeriesRuns.h"
#include "core/store/resources/UsageScan.h"

#include <algorithm>
#include <deque>
#include <unordered_map>

namespace plumbline {
namespace {

constexpr std::size_t mostDeeperChildren = 12;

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

/// What a run has at one level: the number of a name, or the id of a series.
enum class GroupKey : std::int64_t { NoSeries = -1 };

/// A node while runs are being added to it.
struct GrowingNode {
    UsageSum sum;
    std::unordered_map<GroupKey, std::uint32_t> children; ///< places in the list of nodes
    bool isKept = false;
};

/// The deepest level can have a node for nearly every run, and most of them would be folded away. So a run waits in
/// this form until it is known whether its parent is kept.
struct WaitingRun {
    GroupKey key{};
    std::uint32_t parent = 0;
    NameNumber environment{};
    std::uint16_t usageBytes = 0; ///< of its encoded usage, which follows that of the run before it
    bool canHoldCores = true;
};

class UsageGatherer {
public:
    UsageGatherer(Database& database, const UsageQuestion& question) : m_database(database), m_question(question) {
        m_result.prices = loadPrices(database);
        m_result.teams = loadTeams(database);
        m_teamsUseNames = m_result.teams.usesNames();
        m_result.level = question.level.value_or(!question.path.empty()         ? levelUnder(question.path.back().level)
                                                 : m_result.teams.rules.empty() ? UsageLevel::Pool
                                                                                : UsageLevel::Team);
        m_first = std::to_underlying(m_result.level);
        m_end = std::min(Keys().size(), m_first + question.depth);
        for (const UsageStep& step : question.path)
            if (step.level != UsageLevel::Part)
                m_path.emplace_back(std::to_underlying(step.level), keyOf(step));
    }

    UsageBreakdown gather() && {
        scanUsage(m_database, m_question.filter, m_teamsUseNames, m_names, [this](const UsageRow& run) { add(run); });
        sumUp(m_nodes.front());
        m_result.root.sum = m_nodes.front().sum;
        m_result.measure = chosenMeasure();
        if (m_result.level == UsageLevel::Part) {
            m_result.root.children = partsOfRuns(m_database, m_partRuns, m_result.prices);
            keepLargest(m_result.root.children, m_question.mostChildren);
        } else {
            markKept(m_nodes.front(), m_first, m_question.mostChildren);
            addWaitingRuns();
            addChildren(m_result.root, m_nodes.front(), m_result.level, m_question.mostChildren);
        }
        for (const UsageStep& step : m_question.path)
            m_result.path.push_back(labelOfStep(m_database, step));
        m_result.slices = m_trend.slicesIn(m_question.filter.time);
        m_result.trend = m_trend.sumsOf(m_result.slices);
        return std::move(m_result);
    }

private:
    using Keys = std::array<GroupKey, 4>; ///< by UsageLevel

    static GroupKey keyOf(NameNumber name) { return GroupKey{std::to_underlying(name)}; }

    GroupKey keyOf(const UsageStep& step) {
        if (step.level != UsageLevel::Series)
            return keyOf(m_names.numberOf(step.key));
        const Figure series = parseFigure(step.key);
        return series ? GroupKey{*series} : GroupKey::NoSeries;
    }

    [[nodiscard]] UsageStep stepOf(UsageLevel level, GroupKey key) const {
        if (level != UsageLevel::Series)
            return {level, m_names[static_cast<NameNumber>(key)]};
        return {level, key == GroupKey::NoSeries ? "" : std::to_string(std::to_underlying(key))};
    }

    NameNumber teamOf(const UsageRow& run) {
        if (m_result.teams.rules.empty())
            return m_noTeam;
        const auto byRules = [&] {
            return m_names.numberOf(m_result.teams.teamOf(m_names[run.user], m_names[run.pool], run.title));
        };
        if (m_teamsUseNames)
            return byRules();
        const auto [team, isNew] = m_teamOfOwners.try_emplace(std::uint64_t{std::to_underlying(run.user)} << 32U |
                                                              std::to_underlying(run.pool));
        if (isNew)
            team->second = byRules();
        return team->second;
    }

    [[nodiscard]] UsageSum sumOf(const RunUsage& usage, NameNumber environment, bool canHoldCores) const {
        UsageSum sum = UsageSum::ofRun(usage, m_result.prices, m_names[environment]);
        sum.runsWithoutCores = canHoldCores ? 0 : 1;
        return sum;
    }

    /// Adds it to the lowest node above the deepest level, if it is under the question's path.
    void add(const UsageRow& run) {
        const Keys keys{keyOf(teamOf(run)), keyOf(run.pool), keyOf(run.user),
                        run.series ? GroupKey{std::to_underlying(*run.series)} : GroupKey::NoSeries};
        for (const auto& [level, key] : m_path)
            if (keys.at(level) != key)
                return;
        (run.subject == Subject::Job ? m_result.jobs : m_result.queries).push_back(run.id);
        std::uint32_t node = 0;
        for (std::size_t level = m_first; level + 1 < m_end; ++level)
            node = childOf(node, keys.at(level));
        if (m_first < m_end) {
            const std::string usage = run.usage ? encode(*run.usage) : std::string();
            m_waitingUsage += usage;
            m_waiting.push_back({keys.at(m_end - 1), node, run.environment, static_cast<std::uint16_t>(usage.size()),
                                 run.canHoldCores});
        }
        if (!run.usage) {
            ++m_nodes[node].sum.runs;
            m_nodes[node].sum.runsWithoutCores += run.canHoldCores ? 0 : 1;
            return;
        }
        const UsageSum sum = sumOf(*run.usage, run.environment, run.canHoldCores);
        m_nodes[node].sum += sum;
        if (!run.usage->coreMs && !run.usage->memoryMbMs)
            return;
        if (m_result.level == UsageLevel::Part)
            m_partRuns.push_back({run.id, run.subject, m_names[run.environment], *run.usage});
        if (run.startMs)
            m_trend.add(*run.startMs, sum);
    }

    const UsageSum& sumUp(GrowingNode& node) {
        for (const auto& [key, child] : node.children)
            node.sum += sumUp(m_nodes[child]);
        return node.sum;
    }

    /// `level` is that of the node's children.
    void markKept(GrowingNode& node, std::size_t level, std::size_t most) {
        node.isKept = true;
        for (const UsageNode& child : largestChildren(node, static_cast<UsageLevel>(level), most))
            if (!child.isRest)
                markKept(m_nodes[node.children.at(keyOf(child.step))], level + 1, mostDeeperChildren);
    }

    void addWaitingRuns() {
        std::size_t offset = 0;
        for (const WaitingRun& run : m_waiting) {
            if (m_nodes[run.parent].isKept) {
                const auto usage = decode<RunUsage>(std::string_view(m_waitingUsage).substr(offset, run.usageBytes));
                const std::uint32_t node = childOf(run.parent, run.key);
                m_nodes[node].sum += sumOf(usage, run.environment, run.canHoldCores);
            }
            offset += run.usageBytes;
        }
    }

    std::uint32_t childOf(std::uint32_t parent, GroupKey key) {
        const auto [child, isNew] = m_nodes[parent].children.try_emplace(key, m_nodes.size());
        const std::uint32_t place = child->second;
        if (isNew)
            m_nodes.emplace_back();
        return place;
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
        const auto sorted = static_cast<std::ptrdiff_t>(std::min(children.size(), most + 1));
        std::ranges::partial_sort(children, children.begin() + sorted, [this](const UsageNode& a, const UsageNode& b) {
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
            children.push_back({.step = stepOf(level, key), .sum = m_nodes[place].sum});
        keepLargest(children, most);
        children.shrink_to_fit();
        return children;
    }

    void addChildren(UsageNode& parent, const GrowingNode& grown, UsageLevel level, std::size_t most) {
        parent.children = largestChildren(grown, level, most);
        for (UsageNode& child : parent.children) {
            if (child.isRest)
                continue;
            child.label = labelOfStep(m_database, child.step);
            addChildren(child, m_nodes[grown.children.at(keyOf(child.step))], levelUnder(level), mostDeeperChildren);
        }
    }

    Database& m_database;
    const UsageQuestion& m_question;
    UsageBreakdown m_result;
    std::size_t m_first = 0; ///< the levels of the nodes under the root are from here to before `m_end`
    std::size_t m_end = 0;
    NameNumbers m_names;
    NameNumber m_noTeam = m_names.numberOf({});
    bool m_teamsUseNames = false;
    std::unordered_map<std::uint64_t, NameNumber> m_teamOfOwners; ///< by user and pool
    std::vector<std::pair<std::size_t, GroupKey>> m_path;         ///< the question's, with each step's level
    std::vector<GrowingNode> m_nodes = std::vector<GrowingNode>(1);
    std::deque<WaitingRun> m_waiting;
    std::string m_waitingUsage;
    std::vector<PartedRun> m_partRuns;
    UsageTrend m_trend;
};

} // namespace

UsageBreakdown breakDownUsage(Database& database, const UsageQuestion& question) {
    return UsageGatherer(database, question).gather();
}

} // namespace plumbline
