#pragma once

#include "core/readers/spark/SqlRecords.h"

#include <unordered_map>

namespace plumbline::spark {

/// Numbers the names of one plan's SQL metrics, and tells what each measures.
class MetricNames {
public:
    /// `type` is Spark's "metricType", such as "nsTiming".
    PlanMetric metricOf(std::string_view name, std::string_view type, std::int64_t accumulator);
    /// Photon and GPU nodes time all their work, and parts of it again. This leaves the one timer of the whole.
    void dropPartTimers(std::vector<PlanMetric>& metrics) const;
    std::vector<MetricName> take() { return std::move(m_names); }

private:
    std::vector<MetricName> m_names;
    std::vector<PlanMetric::Kind> m_kinds;
    /// The views are those of the line that is being read.
    std::unordered_multimap<std::string_view, std::size_t> m_places;
};

} // namespace plumbline::spark
