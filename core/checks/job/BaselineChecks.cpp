#include "core/checks/job/BaselineChecks.h"

#include "core/base/Statistics.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

constexpr Limit baselineShare{"share", 0.25, Unit::Share, Text::tr("Share of the median")};
constexpr Limit baselineMs{"difference-ms", 5 * minuteMs, Unit::Millis, Text::tr("Difference")};
constexpr Limit baselineBytes{"difference-bytes", 100 * megabyte, Unit::Bytes, Text::tr("Difference")};
constexpr Limit baselineFloor{"floor-share", 0.10, Unit::Share, Text::tr("Noise floor")};

Message baselinePattern(Metric metric, bool grew) {
    switch (metric) {
    case Metric::Duration:
        return grew ? Message::tr("The run took %1, %2 longer than %3.")
                    : Message::tr("The run took %1, %2 less than %3.");
    case Metric::Input:
        return grew ? Message::tr("The run read %1, %2 more than %3.")
                    : Message::tr("The run read %1, %2 less than %3.");
    case Metric::Output: break;
    }
    return grew ? Message::tr("The run wrote %1, %2 more than %3.") : Message::tr("The run wrote %1, %2 less than %3.");
}

} // namespace

std::span<const CheckInfo> baselineRows() {
    constexpr CheckRole role{.grouping = Grouping::Series, .evidence = EvidenceView::Trend};
    static const std::vector<CheckInfo> rows{
        {"baseline-duration",
         Text::tr("Duration against baseline"),
         Text::tr("Compares a run's duration with the median of the 30 successful runs before it, or of the pinned "
                  "runs. Needs three earlier runs. Warns past one limit and fails past both, in either direction."),
         Text::tr("Compare the run with its baseline to see which stage, input or setting changed."),
         Text::tr("The duration less the median. A faster run has none."),
         {baselineShare, baselineMs, baselineFloor},
         {.shows = Symptom::SlowRun, .grouping = role.grouping, .evidence = role.evidence}},
        {"baseline-input-size",
         Text::tr("Input against baseline"),
         Text::tr("Compares the bytes that a run read with the median of its baseline. Warns past one limit and "
                  "fails past both, in either direction."),
         Text::tr("More input points to a lost filter or a backfill, less to late or missing upstream data."),
         {},
         {baselineShare, baselineBytes, baselineFloor},
         role},
        {"baseline-output-size",
         Text::tr("Output against baseline"),
         Text::tr("Compares the bytes that a run wrote with the median of its baseline. Warns past one limit and "
                  "fails past both, in either direction."),
         Text::tr("If the input did not change as much, check joins, filters and the output's compression."),
         {},
         {baselineShare, baselineBytes, baselineFloor},
         role},
    };
    return rows;
}

std::string_view baselineCheckId(Metric metric) {
    return baselineRows()[std::to_underlying(metric)].id;
}

BaselineCheck::BaselineCheck(Metric metric, const Thresholds& thresholds)
    : m_metric(metric), m_strict(thresholds.strict) {
    const Limits limits = thresholds.limitsOf(baselineCheckId(metric));
    m_share = limits[baselineShare];
    m_difference = limits[metric == Metric::Duration ? baselineMs : baselineBytes];
    m_floor = m_strict ? 0 : limits[baselineFloor];
}

Result BaselineCheck::judge(Figure value, const Baseline& baseline) const {
    if (!value || !baseline.median)
        return Result::Unknown;
    const double difference = std::abs(static_cast<double>(*value) - *baseline.median);
    const double share = *baseline.median > 0 ? difference / *baseline.median : INFINITY;
    const bool pastShare = share >= m_share;
    const bool pastDifference = difference >= m_difference;
    if (difference == 0 || share < m_floor || (!pastShare && !pastDifference))
        return Result::Pass;
    return (pastShare && pastDifference) || m_strict ? Result::Fail : Result::Warn;
}

double BaselineCheck::tolerance(double median) const {
    return std::max(m_floor * median, std::min(m_share * median, m_difference));
}

Verdict BaselineCheck::unknown(Message why) const {
    return {.check = std::string(baselineCheckId(m_metric)), .result = Result::Unknown, .message = std::move(why)};
}

Verdict BaselineCheck::verdict(Figure value, const Baseline& baseline) const {
    if (!value)
        return unknown(Message::tr("The log does not record this figure for the run."));
    if (!baseline.median)
        return unknown(Message::tr("A baseline needs %1 earlier successful runs, and there are %2.")
                           .count(leastBaselineRuns)
                           .count(baseline.runs));
    const Unit unit = m_metric == Metric::Duration ? Unit::Millis : Unit::Bytes;
    const double median = *baseline.median;
    const auto measured = static_cast<double>(*value);
    const bool grew = measured >= median;
    Message against = (!baseline.pinned     ? Message::tr("the median of %1 over %2 earlier runs")
                       : baseline.runs == 1 ? Message::tr("the pinned baseline of %1 (1 run)")
                                            : Message::tr("the pinned baseline of %1 (%2 runs)"))
                          .number(median, unit)
                          .count(baseline.runs);
    Message by = median > 0 ? Message::verbatim("%1").share(std::abs(measured - median) / median)
                            : Message::verbatim("%1").number(measured, unit);
    Verdict verdict{.check = std::string(baselineCheckId(m_metric)),
                    .result = judge(value, baseline),
                    .message = measured == median ? Message::tr("The run matches %1.").message(std::move(against))
                                                  : baselinePattern(m_metric, grew)
                                                        .number(measured, unit)
                                                        .message(std::move(by))
                                                        .message(std::move(against)),
                    .evidence = {.value = measured,
                                 .limit = std::max(0.0, median + (grew ? 1 : -1) * tolerance(median)),
                                 .unit = unit,
                                 .more = {{"median", median, unit}, {"runs", static_cast<double>(baseline.runs)}}}};
    if (!isFlagged(verdict.result))
        return verdict;
    verdict.advice = advice(grew);
    if (m_metric == Metric::Duration && grew)
        verdict.impactMs = wholeOf(measured - median);
    return verdict;
}

Message BaselineCheck::advice(bool grew) const {
    switch (m_metric) {
    case Metric::Duration:
        return grew ? Message::tr("Compare the run with its baseline to see which stage, input or setting changed.")
                    : Message::tr("If nothing was tuned, check that the run did all its work.");
    case Metric::Input:
        return grew ? Message::tr("Look for a lost partition filter, a backfill or duplicated upstream data.")
                    : Message::tr("Check that the upstream data was complete when the run started.");
    case Metric::Output: break;
    }
    return grew ? Message::tr("If the input did not grow as much, look for a join that multiplies rows, or lost "
                              "compression.")
                : Message::tr("If the input did not shrink as much, look for a filter or join that drops rows.");
}

} // namespace plumbline
