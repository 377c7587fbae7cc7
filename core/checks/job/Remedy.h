#pragma once

#include "core/model/Job.h"
#include "core/model/Verdict.h"

namespace plumbline::jobchecks {

/// Builds a verdict's advice and its fix, in the syntax of the job's engine and from its current settings.
class Remedy {
public:
    explicit Remedy(const Job& job) : m_job(job) {}

    Remedy& say(Message advice);
    /// Proposes a value, unless the job has it already.
    Remedy& set(std::string_view setting, std::string_view value);
    Remedy& set(std::string_view setting, std::int64_t value);
    /// Doubles the memory of an executor or, in that stage, of a container.
    Remedy& moreMemory(std::string_view stageId);
    /// Doubles what Spark allows an executor beyond its heap.
    Remedy& moreMemoryOverhead();
    Remedy& largerSortBuffer();
    /// Splits of about this size, or half the current size if that is smaller.
    Remedy& smallerSplits(double bytes);
    Remedy& speculate(std::string_view stageId);
    Remedy& splitFrequentKeys();

    void applyTo(Verdict& verdict);

private:
    [[nodiscard]] std::int64_t megabytes(std::string_view setting, std::int64_t byDefault) const;

    const Job& m_job;
    std::vector<Message> m_advice;
    std::vector<Message> m_current;
    std::vector<Message> m_fix;
};

/// Empty if the job does not record it.
std::string_view settingOf(const Job& job, std::string_view name);
/// Whether an engine's error text speaks of running out of memory.
bool blamesMemory(std::string_view error);

} // namespace plumbline::jobchecks
