#pragma once

#include "core/demo/SparkLog.h"

#include <string>
#include <string_view>
#include <vector>

namespace plumbline::demo {

/// The ids that an application has not yet given out.
struct SparkIds {
    std::int64_t accumulator = 0;
    std::int64_t rdd = 0;
};

/// One execution's plan as the log holds it: the tree, each stage's RDDs, and the values of its metrics.
class SparkPlanJson {
public:
    /// It points into `execution`.
    SparkPlanJson(const SparkExecution& execution, SparkIds& ids);

    [[nodiscard]] const std::string& tree() const { return m_tree; }
    /// These give the items of a JSON array. `stage` is a place in the execution's stages.
    [[nodiscard]] std::string rdds(std::size_t stage) const;
    [[nodiscard]] std::string accumulables(std::size_t stage, std::int64_t runMs) const;
    [[nodiscard]] std::string driverUpdates(std::size_t stage) const;
    [[nodiscard]] const std::vector<std::size_t>& parentsOf(std::size_t stage) const { return m_stages[stage].parents; }

private:
    struct NumberedMetric {
        std::int64_t id = 0;
        const SparkMetric* metric = nullptr;
    };
    struct StageParts {
        std::vector<NumberedMetric> metrics;
        std::vector<std::string> rdds;
        std::vector<std::size_t> parents;
    };
    struct Written {
        std::string json;
        std::vector<std::string> rddIds; ///< of the RDDs that give its rows
    };

    Written write(const SparkNode& node, std::size_t stage, std::size_t readingStage);
    Written writeInput(std::size_t from, std::size_t stage);
    void addRdd(Written& written, const SparkNode& node, std::string_view kind, std::size_t stage);

    const SparkExecution& m_execution;
    SparkIds& m_ids;
    std::vector<StageParts> m_stages;
    std::string m_tree;
};

} // namespace plumbline::demo
