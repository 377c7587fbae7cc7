#pragma once

#include "core/model/Job.h"

// What a batch keeps of the events of Spark SQL.

namespace plumbline::spark {

/// The values of SQL metrics, flat because there are many: an accumulator's id, its value, the next id.
using MetricValues = std::vector<std::int64_t>;

struct PlanMetric {
    enum class Kind : std::uint8_t { Rows, OwnMs, OwnNs, InclusiveMs, InclusiveNs, PeakMemory, BytesRead, DiskCache };
    Kind kind = Kind::Rows;
    std::int64_t accumulator = 0;
    PLUMBLINE_FIELDS(kind, accumulator)
};

/// A plan lists these parents first.
struct PlanNode {
    std::string name;
    std::string detail;
    Figure parent;
    std::vector<PlanMetric> metrics;
    std::optional<TableAccess> access;
    PLUMBLINE_FIELDS(name, detail, parent, metrics, access)
};

struct ExecutionStart {
    std::int64_t id = 0;
    Figure root;
    Figure startMs;
    std::string text;
    bool textIsSql = false;
    std::vector<Setting> settings;
    std::string callSite;
    std::string method;
    PLUMBLINE_FIELDS(id, root, startMs, text, textIsSql, settings, callSite, method)
};

struct ExecutionPlan {
    std::int64_t id = 0;
    std::vector<PlanNode> nodes;
    PLUMBLINE_FIELDS(id, nodes)
};

struct DriverMetrics {
    std::int64_t id = 0;
    MetricValues metrics;
    PLUMBLINE_FIELDS(id, metrics)
};

struct ExecutionEnd {
    std::int64_t id = 0;
    Figure endMs;
    std::optional<std::string> error; ///< empty on success; absent before Spark 3.4
    PLUMBLINE_FIELDS(id, endMs, error)
};

struct ThriftOperation {
    std::string id;
    PLUMBLINE_FIELDS(id)
};

} // namespace plumbline::spark
