#pragma once

#include "core/advice/PlanAdviser.h"
#include "core/advice/RunSettings.h"

namespace plumbline::advice {

/// Knows what a query's options come to, and which would act on its version of Impala. It points into what it is given.
class ImpalaAdviser final : public PlanAdviser {
public:
    ImpalaAdviser(const Query& query, const ImpalaRun& run, const std::vector<Operator>& operators)
        : m_query(query), m_run(run), m_operators(operators), m_options(query.settings, query.engineVersion) {}

    [[nodiscard]] Remedy compactFiles(const Operator& scan, double wantedFiles) const override;
    [[nodiscard]] Remedy writeLargerFiles(const Operator& write, double wantedFiles) const override;
    [[nodiscard]] Remedy broadcast(const Operator& side, const Message& sideName, double bytes) const override;
    [[nodiscard]] Remedy stopBroadcast(const Operator& join, Amount bytes) const override;

    /// Absent if the query set none.
    [[nodiscard]] Figure memoryLimit() const { return m_options.bytes("MEM_LIMIT"); }
    [[nodiscard]] Remedy endSpill() const;
    /// So that admission control reserves what the query needs, and not what the planner expects.
    [[nodiscard]] Remedy reserveThePeak() const;

    [[nodiscard]] Message cacheRemoteData(const Operator& scan) const;
    /// These two are empty unless the statement is COMPUTE STATS, or one of the queries that it runs.
    [[nodiscard]] Message readFewerColumns() const;
    [[nodiscard]] Message storeFewerStatistics() const;
    [[nodiscard]] Remedy spreadReads(const Operator& scan) const;
    /// For a wait of `waitMs` that brought the scan nothing.
    [[nodiscard]] Remedy waitLessForFilters(double waitMs) const;
    [[nodiscard]] Remedy generateLessCode() const;
    [[nodiscard]] Remedy endIdleQueries(double idleMs) const;
    [[nodiscard]] Remedy shortenQueue() const;

private:
    void propose(Remedy& remedy, std::string_view option, std::string_view value) const;
    void proposeMemoryLimit(Remedy& remedy, double bytes) const;
    /// A pool with limits for each query holds it to this.
    [[nodiscard]] Amount admittedHostBytes() const;
    [[nodiscard]] bool isOn(std::string_view option) const;
    [[nodiscard]] bool hasHint(std::string_view hint) const;

    const Query& m_query;
    const ImpalaRun& m_run;
    const std::vector<Operator>& m_operators;
    RunSettings m_options;
};

} // namespace plumbline::advice
