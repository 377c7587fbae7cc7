#pragma once

#include "core/model/Job.h"
#include "core/model/Operator.h"

// What a batch keeps of the events of Spark SQL and of the Thrift server.

namespace plumbline::spark {

/// The values of SQL metrics, flat because there are many: an accumulator's id, its value, the next id.
using MetricValues = std::vector<std::int64_t>;

struct PlanMetric {
    /// An `Own` timer runs only while its node works, and an `Inclusive` one also while the node's inputs do.
    enum class Kind : std::uint8_t {
        Rows,
        OwnMs,
        OwnNs,
        InclusiveMs,
        InclusiveNs,
        PeakMemory,
        FileBytes,
        DiskCache,
        Other
    };
    Kind kind = Kind::Rows;
    std::int64_t accumulator = 0;
    Figure name; ///< an index of its plan's `metricNames`
    PLUMBLINE_FIELDS(kind, accumulator, name)
};

struct MetricName {
    enum class Type : std::uint8_t { Sum, Size, Millis, Nanos, Average };
    std::string text;
    Type type = Type::Sum;
    std::optional<OperatorMetric> metric;
    bool timesAll = false; ///< it times all of its node's own work
    PLUMBLINE_FIELDS(text, type, metric, timesAll)
};

/// A plan lists these parents first.
struct PlanNode {
    std::string name;
    std::string detail;
    Figure parent;
    std::vector<PlanMetric> metrics;
    std::optional<TableAccess> access;
    std::optional<OperatorKind> kind; ///< absent in a case of format 2, like all below
    std::uint64_t signature = 0;      ///< of its whole description, without the ids that differ from plan to plan
    std::optional<JoinFacts> join;
    std::optional<ScanFacts> scan;
    std::vector<std::string> functions;
    std::optional<Distribution> distribution;
    bool userRepartition = false;
    Figure reusedAccumulator; ///< one of the node that a reused exchange or subquery stands for
    PLUMBLINE_FIELDS(name, detail, parent, metrics, access, kind, signature, join, scan, functions, distribution,
                     userRepartition, reusedAccumulator)
};

struct ExecutionStart {
    std::int64_t id = 0;
    Figure root;
    Figure startMs;
    std::string text;
    bool textIsSql = false;
    std::vector<Setting> settings;
    std::string callSite; ///< in the user's code
    std::string method;   ///< the one of Spark's that the program called
    PLUMBLINE_FIELDS(id, root, startMs, text, textIsSql, settings, callSite, method)
};

struct ExecutionPlan {
    std::int64_t id = 0;
    std::vector<PlanNode> nodes;
    std::vector<MetricName> metricNames;
    PLUMBLINE_FIELDS(id, nodes, metricNames)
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

/// A step in the life of one statement that a client sent to a Thrift server.
struct ThriftOperation {
    enum class Kind : std::uint8_t { Started, Failed, Closed };
    Kind kind = Kind::Started;
    std::string id;
    Figure timeMs;
    std::string group; ///< that of its Spark jobs
    std::string user;
    std::string text; ///< the statement, or the error
    PLUMBLINE_FIELDS(kind, id, timeMs, group, user, text)
};

} // namespace plumbline::spark
