#include "core/advice/sizing/WhatIf.h"

#include "core/advice/SparkAdviser.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace plumbline::advice {
namespace {

constexpr std::int64_t largestFactor = 4;

std::set<std::int64_t> taskSizesOf(const Job& job) {
    std::set<std::int64_t> sizes;
    for (const Executor& executor : job.detail.executors)
        if (executor.cores > 0)
            sizes.insert(std::clamp<std::int64_t>(executor.taskCpus.value_or(1), 1, INT16_MAX));
    return sizes;
}

Message whyNotTrusted(double replayedMs, double realMs) {
    return Message::sentences(
        {Message::tr("Replayed on its own cores, the job takes %1, and it really took %2. That is more than %3 off.")
             .millis(replayedMs)
             .millis(realMs)
             .share(WhatIf::mostReplayError),
         replayedMs < realMs
             ? Message::tr("Its tasks waited while cores were free, as they do for data locality or a busy driver.")
             : Message::tr("Its log shows more tasks at once than it had cores, as happens when tasks are very short "
                           "or their results are slow to fetch.")});
}

Message wordsForChange(double ratio, Message more, Message less, Message same) {
    constexpr double leastShown = 0.01;
    if (std::abs(ratio - 1) < leastShown)
        return same;
    return std::move(ratio > 1 ? more : less).share(std::round(std::abs(ratio - 1) * 100) / 100);
}

} // namespace

Message whyNotReplayable(const Job& job) {
    if (job.runtime != Engine::Spark)
        return Message::tr("Only Spark jobs can be replayed.");
    if (!job.detail.streams.empty())
        return Message::tr("The job ran a stream, which lasts until it is stopped, on any number of cores.");
    if (job.durationMs().value_or(0) <= 0)
        return Message::tr("The log lacks the job's start or end.");
    if (job.status != JobStatus::Succeeded)
        return Message::tr("The job did not succeed, so its log does not show all of its work.");
    if (job.detail.lacksTaskEvents)
        return Message::tr("The log lacks some of the job's tasks.");
    const std::size_t taskSizes = taskSizesOf(job).size();
    if (job.detail.resources.peakCores <= 0 || job.detail.resources.coreMsHeld <= 0 || taskSizes == 0)
        return Message::tr("The log does not say how many cores the executors had.");
    if (taskSizes > 1)
        return Message::tr("The job's resource profiles give its tasks different numbers of cores.");
    return {};
}

WhatIf::WhatIf(const Job& job, std::span<const Stage> stages, const AttemptLoader& loadAttempts)
    : m_job(job), m_stages(stages), m_whySilent(whyNotReplayable(job)) {
    if (!hasEstimates())
        return;
    m_coresPerTask = *taskSizesOf(job).begin();
    m_coreStep = std::max(m_coresPerTask, SparkAdviser(job, stages).coreStep());
    const TaskReplay& replay = m_replay.emplace(job, stages, loadAttempts, m_coresPerTask);
    if (!replay.hasTasks()) {
        m_whySilent = Message::tr("The job ran no tasks.");
        return;
    }
    m_actual = {.cores = *job.detail.resources.peakCores,
                .durationMs = static_cast<double>(*job.durationMs()),
                .coreMsHeld = static_cast<double>(*job.detail.resources.coreMsHeld)};
    const TaskReplay::Times own = replay.on(m_actual.cores);
    m_replayError = (own.durationMs - m_actual.durationMs) / m_actual.durationMs;
    if (std::abs(*m_replayError) > mostReplayError) {
        m_whySilent = whyNotTrusted(own.durationMs, m_actual.durationMs);
        return;
    }
    m_scale = m_actual.durationMs / own.durationMs;
    m_actual.stagesMs = own.stagesMs * m_scale;
}

SizeEstimate WhatIf::on(std::int64_t cores) const {
    if (cores == m_actual.cores)
        return m_actual;
    const TaskReplay::Times times = m_replay.value().on(cores);
    SizeEstimate size{.cores = cores, .durationMs = times.durationMs * m_scale, .stagesMs = times.stagesMs * m_scale};
    // Executors come and go as they did, up to the new number. Time is gained or lost while all of them are there.
    const auto count = static_cast<double>(cores);
    const double asRecordedMs = cores < m_actual.cores
                                    ? m_replay.value().held().coreMs({-HUGE_VAL, HUGE_VAL}, count)
                                    : m_actual.coreMsHeld * count / static_cast<double>(m_actual.cores);
    const double usedMs =
        std::min(static_cast<double>(m_job.detail.resources.coreMsUsed.value_or(0)), m_actual.coreMsHeld);
    size.coreMsHeld = std::max(usedMs, asRecordedMs + count * (size.durationMs - m_actual.durationMs));
    return size;
}

std::int64_t WhatIf::coresTimes(double factor, std::int64_t step) const {
    return step * std::max<std::int64_t>(1, wholeOf(static_cast<double>(m_actual.cores) * factor) / step);
}

std::vector<SizeEstimate> WhatIf::standardSizes() const {
    const std::int64_t own = m_actual.cores;
    return onEach({std::max(m_coresPerTask, own / largestFactor), std::max(m_coresPerTask, own / 2), own * 2,
                   own * largestFactor});
}

std::vector<SizeEstimate> WhatIf::curve() const {
    // A job with few executors would have no points to the left of its own.
    const std::int64_t step = m_actual.cores >= largestFactor * m_coreStep ? m_coreStep : m_coresPerTask;
    std::set<std::int64_t> counts{m_actual.cores};
    for (const double factor : {0.125, 0.25, 0.375, 0.5, 0.75, 1.5, 2.0, 3.0, 4.0})
        counts.insert(coresTimes(factor, step));
    return onEach(counts);
}

std::vector<SizeEstimate> WhatIf::onEach(const std::set<std::int64_t>& counts) const {
    std::vector<SizeEstimate> sizes(counts.size());
    std::ranges::transform(counts, sizes.begin(), [this](std::int64_t cores) { return on(cores); });
    return sizes;
}

std::optional<SizeEstimate> WhatIf::smallerSize() const {
    std::optional<SizeEstimate> best;
    for (std::int64_t low = 1, high = (m_actual.cores - 1) / m_coreStep; low <= high;) {
        const std::int64_t middle = low + (high - low) / 2;
        if (const SizeEstimate size = on(middle * m_coreStep);
            size.durationMs <= (1 + tolerance) * m_actual.durationMs) {
            best = size;
            high = middle - 1;
        } else {
            low = middle + 1;
        }
    }
    return best && best->coreMsHeld <= (1 - tolerance) * m_actual.coreMsHeld ? best : std::nullopt;
}

std::optional<SizeEstimate> WhatIf::largerSize() const {
    if (!SparkAdviser(m_job, m_stages).couldGetMoreCores())
        return std::nullopt;
    // Tasks share disks and the network, which the replay leaves out. So it is trusted up to twice the cores only.
    for (const double factor : {2.0, 1.5}) {
        const SizeEstimate size = on(coresTimes(factor, m_coreStep));
        if (size.cores > m_actual.cores && size.coreMsHeld <= (1 + tolerance) * m_actual.coreMsHeld &&
            size.durationMs <= (1 - tolerance) * m_actual.durationMs)
            return size;
    }
    return std::nullopt;
}

std::optional<SizeEstimate> WhatIf::recommendedSize() const {
    return smallerSize().or_else([this] { return largerSize(); });
}

Message WhatIf::describe(const SizeEstimate& size) const {
    const std::int64_t own = m_actual.cores;
    Message words = 2 * size.cores == own   ? Message::tr("Half the cores (%1 in place of %2): %3, %4.")
                    : size.cores == 2 * own ? Message::tr("Twice the cores (%1 in place of %2): %3, %4.")
                    : size.cores == 1       ? Message::tr("%1 core in place of %2: %3, %4.")
                                            : Message::tr("%1 cores in place of %2: %3, %4.");
    return std::move(words)
        .count(size.cores)
        .count(own)
        .message(wordsForChange(size.durationMs / m_actual.durationMs, Message::tr("%1 longer"),
                                Message::tr("%1 shorter"), Message::tr("the same duration")))
        .message(wordsForChange(size.coreMsHeld / m_actual.coreMsHeld, Message::tr("%1 more expensive"),
                                Message::tr("%1 cheaper"), Message::tr("the same cost")));
}

Remedy WhatIf::remedyFor(const SizeEstimate& size) const {
    Remedy remedy = SparkAdviser(m_job, m_stages).runOn(size.cores);
    if (size.cores > m_actual.cores)
        return remedy.say(Message::tr("This holds only if its storage and the systems that it calls can serve that "
                                      "many tasks at once."));
    // A session that is mostly idle hardly gets longer, although each of its queries does.
    constexpr double noticeably = 1.25;
    if (size.stagesMs >= noticeably * m_actual.stagesMs && size.stagesMs - m_actual.stagesMs >= secondMs)
        remedy.say(Message::tr("Its stages would run for %1 in place of %2, which matters if people wait for them.")
                       .millis(size.stagesMs)
                       .millis(m_actual.stagesMs));
    if (!m_job.detail.cachedDatasets.empty() && m_job.detail.clusterManager != ClusterManager::Local)
        remedy.say(Message::tr("The job caches data, so check that it still fits in the executors that remain."));
    return remedy;
}

} // namespace plumbline::advice
