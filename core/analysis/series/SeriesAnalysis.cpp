#include "core/analysis/series/SeriesAnalysis.h"

#include "core/analysis/changes/Detection.h"
#include "core/analysis/series/Baselines.h"
#include "core/base/Strings.h"
#include "core/store/Pending.h"
#include "core/store/Verdicts.h"

namespace plumbline {
namespace {

/// Judges the runs of job series against their baselines.
class RunJudge {
public:
    explicit RunJudge(const Thresholds& thresholds) {
        Thresholds strict = thresholds;
        strict.strict = true;
        for (const Metric metric : valuesOf<Metric>()) {
            m_chosen[metric].emplace(metric, thresholds);
            m_strict[metric].emplace(metric, strict);
        }
    }

    /// Writes only the verdicts that differ from the stored ones.
    void judge(Database& database, std::span<const SeriesRun> runs) const {
        const auto baselines = baselinesOf(runs, Matching::WholeSeries);
        const auto strictBaselines = baselinesOf(runs, Matching::NamesAsWritten);
        for (std::size_t i = 0; i < runs.size(); ++i) {
            const Inputs inputs{runs[i], baselines[i], strictBaselines[i]};
            const std::int64_t digest = digestOf(inputs);
            if (runs[i].baselineDigest == digest)
                continue;
            saveVerdicts(database, runs[i].id, VerdictSet::Baselines, verdictsOf(inputs));
            saveBaselineDigest(database, runs[i].id, digest);
        }
    }

private:
    struct Inputs {
        const SeriesRun& run;
        const ByMetric<Baseline>& baseline;
        const ByMetric<Baseline>& strictBaseline;
    };

    [[nodiscard]] bool failsStrictly(const Inputs& inputs, Metric metric) const {
        return m_strict[metric]->judge(inputs.run.values[metric], inputs.strictBaseline[metric]) == Result::Fail;
    }

    [[nodiscard]] std::int64_t digestOf(const Inputs& inputs) const {
        std::string bytes{static_cast<char>(inputs.run.ended), static_cast<char>(inputs.run.startMs.has_value()),
                          static_cast<char>(inputs.run.lacksTaskEvents)};
        for (const Metric metric : valuesOf<Metric>()) {
            const Baseline& baseline = inputs.baseline[metric];
            const Figure value = inputs.run.values[metric];
            const std::array figures{static_cast<double>(value.value_or(-1)),
                                     baseline.median.value_or(-1),
                                     static_cast<double>(baseline.pinned ? -baseline.runs : baseline.runs),
                                     m_chosen[metric]->tolerance(baseline.median.value_or(0)),
                                     static_cast<double>(m_chosen[metric]->judge(value, baseline)),
                                     static_cast<double>(failsStrictly(inputs, metric))};
            bytes.append(reinterpret_cast<const char*>(figures.data()), sizeof figures);
        }
        return static_cast<std::int64_t>(hashOf(bytes));
    }

    [[nodiscard]] std::vector<Verdict> verdictsOf(const Inputs& inputs) const {
        std::vector<Verdict> verdicts;
        for (const Metric metric : valuesOf<Metric>()) {
            const BaselineCheck& check = *m_chosen[metric];
            if (!inputs.run.ended) {
                verdicts.push_back(check.unknown(Message::tr("The run is incomplete.")));
            } else if (!inputs.run.startMs) {
                verdicts.push_back(check.unknown(Message::tr("The log does not say when the run started.")));
            } else if (inputs.run.lacksTaskEvents && metric != Metric::Duration) {
                verdicts.push_back(
                    check.unknown(Message::tr("The log lacks some task events, so its totals are too low.")));
            } else {
                verdicts.push_back(check.verdict(inputs.run.values[metric], inputs.baseline[metric]));
                verdicts.back().failsInStrictMode = failsStrictly(inputs, metric);
            }
        }
        return verdicts;
    }

    ByMetric<std::optional<BaselineCheck>> m_chosen;
    ByMetric<std::optional<BaselineCheck>> m_strict;
};

void analyseOneSeries(Database& database, SeriesId id, const RunJudge& judge) {
    const std::optional<SeriesInfo> series = loadSeries(database, id);
    if (!series)
        return;
    const std::vector<SeriesRun> runs = loadSeriesRuns(database, *series);
    if (runs.empty() && !hasRuns(database, *series)) {
        removeSeries(database, id);
        return;
    }
    if (series->subject == Subject::Job)
        judge.judge(database, runs);
    saveChanges(database, id, detectChanges(runs, series->subject));
}

} // namespace

void analyseSeries(AnalysisContext& context) {
    constexpr std::int64_t batchSeries = 16;
    const RunJudge judge(context.thresholds);
    for (;;) {
        const std::vector<std::int64_t> ids = takePending(context.database, Work::Series, batchSeries);
        if (ids.empty())
            return;
        for (const std::int64_t id : ids)
            analyseOneSeries(context.database, SeriesId{id}, judge);
        context.endBatch();
    }
}

} // namespace plumbline
