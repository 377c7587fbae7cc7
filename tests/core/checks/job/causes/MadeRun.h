#pragma once

#include "core/model/Verdict.h"
#include "tests/support/MadeJob.h"

#include <QString>

namespace plumbline::test {

/// What each task of a stage does.
struct EvenWork {
    int tasks = 1;
    std::int64_t ms = secondMs;
    std::int64_t overheadMs = 0; ///< the part of `ms` outside its run
    std::int64_t inputRows = 0;
    std::int64_t inputBytes = 0;
    std::int64_t shuffleRows = 0;
    std::int64_t shuffleBytes = 0;
    std::int64_t resultBytes = 0;
};

/// A job on one executor, built from its start to its end.
class MadeRun : public MadeJob {
public:
    explicit MadeRun(int cores = 8, Engine runtime = Engine::Spark);

    /// Runs a stage of a query of its own on all the cores, once all before it is over.
    Stage& run(const EvenWork& work, const std::string& callSite = "collect at etl.py:12");
    MadeRun& idle(std::int64_t ms);
    /// Lets the run last until `endMs`, with every core busy.
    MadeRun& busyUntil(std::int64_t endMs);

    /// The check must apply to the job.
    [[nodiscard]] Verdict verdict(std::string_view check) const;
    /// "pass", "warn", "fail" or "unknown", or "none" if the check does not apply.
    [[nodiscard]] QByteArray result(std::string_view check) const;

private:
    [[nodiscard]] std::optional<Verdict> find(std::string_view check) const;

    int m_cores;
};

StageOperator scanOf(const std::string& table, std::int64_t files, std::int64_t bytes);
/// The message, the advice and the fix, in English.
QString wordsOf(const Verdict& verdict);

} // namespace plumbline::test
