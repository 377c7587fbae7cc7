#pragma once

#include "core/advice/PlanAdviser.h"
#include "core/advice/SparkSettings.h"

namespace plumbline::advice {

/// It points into what it is given.
class SparkPlanAdviser final : public PlanAdviser {
public:
    SparkPlanAdviser(const Query& query, const SparkRun& run, const PlanIndex& index)
        : m_query(query), m_index(index),
          m_settings(run.settings, query.engineVersion, run.databricks, query.settings) {}

    [[nodiscard]] Remedy compactFiles(const Operator& scan, double wantedFiles) const override;
    [[nodiscard]] Remedy writeLargerFiles(const Operator& write, double wantedFiles) const override;
    [[nodiscard]] Remedy broadcast(const Operator& side, const Message& sideName, double bytes) const override;
    [[nodiscard]] Remedy stopBroadcast(const Operator& join, Amount bytes) const override;

private:
    [[nodiscard]] bool plannerKnowsSize(const Operator& side, double mostBytes) const;

    const Query& m_query;
    const PlanIndex& m_index;
    SparkSettings m_settings;
};

} // namespace plumbline::advice
