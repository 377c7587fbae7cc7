#include "core/analysis/compare/Causes.h"

#include "core/analysis/compare/TableCauses.h"
#include "core/base/Strings.h"

#include "core/analysis/compare/Places.h"
#include <algorithm>
#include <array>
#include <cmath>

namespace plumbline {
namespace {

/// Whether a setting shapes the plan, the tasks or the capacity, as opposed to logging, naming or tagging the run.
bool affectsSpeed(std::string_view setting) {
    constexpr std::array topics{"partition", "parallel",   "memory",          "mem_",      "core",      "cpus",
                                "instances", "allocation", "adaptive",        "broadcast", "join",      "shuffle",
                                "compress",  "serializer", "speculat",        "codegen",   "vectoriz",  "arrow",
                                "pushdown",  "split",      "reduce",          "sort",      "container", "java",
                                "cache",     "locality",   "queue",           "mt_dop",    "num_nodes", "filter",
                                "cbo",       "grouping",   "execution.engine"};
    std::string name = lowered(setting);
    if (name.starts_with("mapreduce."))
        name.erase(0, name.find('.'));
    return std::ranges::any_of(topics, [&name](std::string_view topic) { return name.contains(topic); });
}

class CauseList {
public:
    CauseList(RunComparison comparison, Measure measure)
        : m_comparison(std::move(comparison)), m_measure(measure),
          m_delta(m_comparison.total(measure).delta().value_or(0)) {}

    void addWhere() { add(whereDifferenceArose(m_comparison, m_measure)); }

    void addSettings() {
        constexpr std::size_t mostSettings = 3;
        const auto orUnset = [](const Message& value) { return value.empty() ? Message::tr("unset") : value; };
        const std::span settings(m_comparison.settings);
        for (const SettingDifference& setting : settings.first(std::min(settings.size(), mostSettings)))
            m_causes.push_back(Message::tr("Coincides with %1 changing from %2 to %3.")
                                   .text(setting.name)
                                   .message(orUnset(setting.before))
                                   .message(orUnset(setting.after)));
        if (settings.size() > mostSettings)
            m_causes.push_back(settings.size() == mostSettings + 1
                                   ? Message::tr("1 other setting changed.")
                                   : Message::tr("%1 other settings changed.").count(settings.size() - mostSettings));
    }

    void addVersion() {
        const std::string& before = m_comparison.before.engineVersion;
        const std::string& after = m_comparison.after.engineVersion;
        if (!before.empty() && !after.empty() && before != after)
            m_causes.push_back(
                Message::tr("Coincides with the engine's version changing from %1 to %2.").text(before).text(after));
    }

    /// Only a move in the direction that would explain the difference counts.
    void addFigures() {
        if (m_measure != Measure::Input && !addIfMoved(Measure::Input, m_delta, megabyte))
            addIfMoved(Measure::RowsRead, m_delta, 10'000);
        addIfMoved(Measure::PartitionsRead, m_delta, 10);
        addIfMoved(Measure::FilesRead, m_delta, 100);
        if (m_measure != Measure::Duration)
            return;
        if (!addIfMoved(Measure::Executors, -m_delta, 1))
            addIfMoved(Measure::Cores, -m_delta, 1);
        addIfMoved(Measure::FilesWritten, m_delta, 100);
        addIfMoved(Measure::Spill, m_delta, 100 * megabyte);
        addIfMoved(Measure::FailedAttempts, m_delta, 3);
    }

    void addNewFailures(const RunProfile& before, const RunProfile& after) {
        constexpr std::size_t mostChecks = 3;
        std::vector<Message> checks;
        for (const CheckInfo& check : catalogue(after.subject)) {
            const auto failed = after.failedChecks.find(std::string(check.id));
            if (failed == after.failedChecks.end() || before.failedChecks.contains(failed->first) ||
                checks.size() == mostChecks)
                continue;
            const std::vector<std::string_view> tables = split(failed->second, ',');
            const Message title{.pattern = check.title};
            checks.push_back(failed->second.empty() ? title
                                                    : Message::verbatim("%1 (%2)").message(title).names(
                                                          NameKind::Table, {tables.begin(), tables.end()}));
        }
        if (m_measure == Measure::Duration && m_delta > 0 && !checks.empty())
            m_causes.push_back(Message::tr("New problems: %1.").message(Message::list(std::move(checks))));
    }

    void addPlan() {
        constexpr std::size_t mostSteps = 2;
        std::vector<Message> gained;
        std::vector<Message> lost;
        for (const PlanDifference& step : m_comparison.plan) {
            std::vector<Message>& side = step.before == 0 ? gained : lost;
            if ((step.before == 0 || step.after == 0) && side.size() < mostSteps)
                side.push_back(step.step);
        }
        if (!gained.empty() && !lost.empty())
            m_causes.push_back(Message::tr("The plan changed: it now has %1, and no longer %2.")
                                   .message(Message::list(gained))
                                   .message(Message::list(lost)));
        else if (!gained.empty())
            m_causes.push_back(Message::tr("The plan changed: it now has %1.").message(Message::list(gained)));
        else if (!lost.empty())
            m_causes.push_back(Message::tr("The plan changed: it no longer has %1.").message(Message::list(lost)));
    }

    void add(const std::vector<Message>& causes) { m_causes.insert(m_causes.end(), causes.begin(), causes.end()); }
    std::vector<Message> take() { return std::move(m_causes); }

private:
    bool addIfMoved(Measure measure, double direction, double least) {
        const Difference total = m_comparison.total(measure);
        const double delta = total.delta().value_or(0);
        if (delta * direction <= 0 || std::abs(delta) < std::max(least, tellingShare * *total.before))
            return false;
        m_causes.push_back(describeTotal(total));
        return true;
    }

    RunComparison m_comparison;
    Measure m_measure;
    double m_delta;
    std::vector<Message> m_causes;
};

} // namespace

std::vector<Message> likelyCauses(Database& database, const RunProfile& before, const RunProfile& after,
                                  Measure measure) {
    CauseList causes(compareProfiles(before, after), measure);
    causes.addWhere();
    causes.addSettings();
    causes.addVersion();
    if (before.lastStartMs && before.lastStartMs < after.side.startMs)
        causes.add(tableCauses(database, after.tablesRead, *before.lastStartMs, *after.side.startMs));
    causes.addPlan();
    causes.addNewFailures(before, after);
    causes.addFigures();
    return causes.take();
}

std::vector<ChangedSetting> settingsBehindSlowdown(const RunProfile& before, const RunProfile& after) {
    constexpr std::size_t mostSettings = 3;
    const RunComparison comparison = compareProfiles(before, after);
    const double slowdown = comparison.total(Measure::Duration).share().value_or(0);
    const bool inputExplains = comparison.total(Measure::Input).share().value_or(0) >= slowdown / 2;
    if (slowdown <= 0 || inputExplains || before.side.engineVersion != after.side.engineVersion ||
        comparison.settings.size() > mostSettings)
        return {};
    const auto valueIn = [](const RunProfile& profile, const std::string& name) {
        const auto found = profile.settings->find(name);
        return found != profile.settings->end() ? std::optional(found->second) : std::nullopt;
    };
    std::vector<ChangedSetting> settings;
    for (const SettingDifference& setting : comparison.settings)
        if (affectsSpeed(setting.name))
            settings.push_back({setting.name, valueIn(before, setting.name), valueIn(after, setting.name)});
    return settings;
}

} // namespace plumbline
