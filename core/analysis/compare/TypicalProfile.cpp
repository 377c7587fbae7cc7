#include "core/analysis/compare/RunProfile.h"
#include "core/base/Statistics.h"

#include <algorithm>

namespace plumbline {
namespace {

/// Gathers figures of many runs, for their medians.
class FigureSamples {
public:
    void add(const RunProfile::Figures& figures) {
        for (const auto& [measure, value] : figures)
            m_values[measure].push_back(value);
    }

    [[nodiscard]] RunProfile::Figures medians() const {
        RunProfile::Figures figures;
        for (const auto& [measure, values] : m_values)
            figures[measure] = medianOf(values);
        return figures;
    }

private:
    std::map<Measure, std::vector<double>> m_values;
};

using Votes = std::map<std::string, std::size_t>;

std::optional<std::string> majorityOf(const Votes& votes, std::size_t voters) {
    const auto found = std::ranges::find_if(votes, [voters](const auto& vote) { return 2 * vote.second > voters; });
    return found != votes.end() ? std::optional(found->first) : std::nullopt;
}

/// Takes runs one at a time, oldest first. Names and ids are the latest run's.
class ProfileBlender {
public:
    void add(RunProfile run) {
        m_runs.push_back(run.side.runs.front());
        m_firstStartMs = m_firstStartMs ? m_firstStartMs : run.side.startMs;
        m_totals.add(run.totals);
        ++m_versions[run.side.engineVersion];
        m_withParts += run.parts.empty() ? 0 : 1;
        for (auto& [key, part] : run.parts) {
            PartSamples& samples = m_parts[key];
            samples.figures.add(part.figures);
            samples.counts.push_back(static_cast<double>(part.count));
            samples.latest = std::move(part);
        }
        m_withPlan += run.plan.empty() ? 0 : 1;
        for (auto& [key, step] : run.plan) {
            m_plan[key].counts.push_back(static_cast<double>(step.count));
            m_plan[key].name = std::move(step.name);
        }
        if (run.settings) {
            ++m_withSettings;
            for (const auto& [name, value] : *run.settings)
                ++m_settings[name][value];
        }
        for (const auto& [check, tables] : run.failedChecks)
            ++m_failedChecks[check][tables];
        m_latest = std::move(run);
    }

    [[nodiscard]] std::optional<RunProfile> blend() const {
        if (m_runs.empty())
            return std::nullopt;
        RunProfile typical{.subject = m_latest.subject,
                           .side = {.runs = m_runs,
                                    .name = m_runs.size() == 1 ? Message::tr("Baseline (1 run)")
                                                               : Message::tr("Baseline (%1 runs)").count(m_runs.size()),
                                    .startMs = m_firstStartMs,
                                    .engineVersion = majorityOf(m_versions, m_runs.size()).value_or("")},
                           .lastStartMs = m_latest.lastStartMs,
                           .totals = m_totals.medians(),
                           .tablesRead = m_latest.tablesRead};
        for (const auto& [key, samples] : m_parts) {
            if (2 * samples.counts.size() < m_withParts)
                continue;
            RunProfile::Part& part = typical.parts[key] = samples.latest;
            part.count = wholeOf(medianOf(samples.counts));
            part.figures = samples.figures.medians();
        }
        for (const auto& [key, samples] : m_plan)
            if (2 * samples.counts.size() >= m_withPlan)
                typical.plan[key] = {samples.name, wholeOf(medianOf(samples.counts))};
        for (const auto& [check, votes] : m_failedChecks)
            if (const std::optional<std::string> tables = majorityOf(votes, m_runs.size()))
                typical.failedChecks[check] = *tables;
        if (m_withSettings > 0)
            blendSettings(typical);
        return typical;
    }

private:
    struct PartSamples {
        RunProfile::Part latest;
        FigureSamples figures;
        std::vector<double> counts;
    };
    struct StepSamples {
        Message name;
        std::vector<double> counts;
    };

    void blendSettings(RunProfile& typical) const {
        typical.settings.emplace();
        for (const auto& [name, votes] : m_settings) {
            if (const std::optional<std::string> value = majorityOf(votes, m_withSettings))
                typical.settings->emplace(name, *value);
            else if (votes.size() > 1)
                typical.unsettled.insert(name);
        }
    }

    RunProfile m_latest;
    std::vector<EntityId> m_runs;
    Figure m_firstStartMs;
    FigureSamples m_totals;
    Votes m_versions;
    std::map<std::uint64_t, PartSamples> m_parts;
    std::map<std::uint64_t, StepSamples> m_plan;
    std::map<std::string, Votes> m_settings;
    std::map<std::string, Votes> m_failedChecks;
    std::size_t m_withParts = 0;
    std::size_t m_withPlan = 0;
    std::size_t m_withSettings = 0;
};

} // namespace

std::optional<RunProfile> loadTypicalProfile(Database& database, std::span<const EntityId> runs) {
    ProfileBlender blender;
    for (const EntityId run : runs)
        if (std::optional<RunProfile> profile = loadRunProfile(database, run))
            blender.add(std::move(*profile));
    return blender.blend();
}

} // namespace plumbline
