#include "core/advice/JobAdviser.h"

#include "core/advice/HadoopAdviser.h"
#include "core/advice/SparkAdviser.h"

namespace plumbline::advice {

std::unique_ptr<JobAdviser> adviserFor(const Job& job, std::span<const Stage> stages) {
    if (job.runtime == Engine::Spark)
        return std::make_unique<SparkAdviser>(job, stages);
    return job.runtime == Engine::Tez ? tezAdviser(job) : mapReduceAdviser(job);
}

} // namespace plumbline::advice
