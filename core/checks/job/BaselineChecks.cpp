#include "core/checks/job/BaselineChecks.h"

#include "core/base/Statistics.h"
#include "core/checks/job/JobLimits.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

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

std::string_view baselineCheckId(Metric metric) {
    return ByMetric<std::string_view>{
        {jobchecks::id::baselineDuration, jobchecks::id::baselineInput, jobchecks::id::baselineOutput}}[metric];
}

BaselineCheck::BaselineCheck(Metric metric, const Thresholds& thresholds)
    : m_metric(metric), m_strict(thresholds.strict) {
    const Limits limits = thresholds.limitsOf(baselineCheckId(metric));
    m_share = limits[jobchecks::limit::baselineShare];
    m_difference = limits[metric == Metric::Duration ? jobchecks::limit::baselineMs : jobchecks::limit::baselineBytes];
    m_floor = m_strict ? 0 : limits[jobchecks::limit::baselineFloor];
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
    Message against = (baseline.pinned ? Message::tr("the pinned baseline of %1 (runs: %2)")
                                       : Message::tr("the median of %1 over %2 earlier runs"))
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
