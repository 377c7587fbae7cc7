#include "core/readers/spark/Digest.h"

#include "core/base/Codec.h"

#include <algorithm>

namespace plumbline::spark {

void Properties::updateFrom(const Properties& later) {
    for (const auto text :
         {&Properties::appId, &Properties::appName, &Properties::yarnQueue, &Properties::kubernetesNamespace,
          &Properties::masterKind, &Properties::databricksCluster, &Properties::databricksOrganisation,
          &Properties::databricksJob, &Properties::databricksUser})
        if (!(later.*text).empty())
            this->*text = later.*text;
    for (const auto& [name, value] : later.settings)
        settings[name] = value;
    service = std::max(service, later.service);
    isLocalCluster = isLocalCluster || later.isLocalCluster;
}

void ApplicationFacts::noteTime(Figure timeMs) {
    if (!timeMs)
        return;
    earliestMs = std::min(earliestMs.value_or(*timeMs), *timeMs);
    latestMs = std::max(latestMs, timeMs);
}

void ApplicationFacts::noteLaunch(const TaskLaunch& launch) {
    if (!firstTask || launch.taskId < firstTask->taskId)
        firstTask = launch;
    if (!lastTask || launch.taskId > lastTask->taskId)
        lastTask = launch;
}

void ApplicationFacts::updateFrom(const ApplicationFacts& later) {
    if (!later.version.empty())
        version = later.version;
    if (!start)
        start = later.start;
    if (later.environment)
        environment = later.environment;
    ofJobs.updateFrom(later.ofJobs);
    if (later.ended) {
        ended = true;
        endMs = later.endMs;
        exitCode = later.exitCode;
    }
    logsBlockUpdates = logsBlockUpdates || later.logsBlockUpdates;
    noteTime(later.earliestMs);
    noteTime(later.latestMs);
    for (const std::optional<TaskLaunch>& launch : {later.firstTask, later.lastTask})
        if (launch)
            noteLaunch(*launch);
    events += later.events;
}

Properties ApplicationFacts::properties() const {
    Properties all = environment.value_or(Properties{});
    all.updateFrom(ofJobs);
    return all;
}

std::string encodeBatch(const Batch& batch) {
    return encode(batch);
}

Batch decodeBatch(std::string_view bytes) {
    return decode<Batch>(bytes);
}

std::string encodeSummary(const Summary& summary) {
    return encode(summary);
}

Summary decodeSummary(std::string_view bytes) {
    return decode<Summary>(bytes);
}

std::uint32_t LabelIndex::indexIn(std::vector<std::string>& labels, std::string_view label) {
    if (label.empty())
        return 0;
    if (const auto known = m_indices.find(label); known != m_indices.end())
        return known->second;
    const auto index = static_cast<std::uint32_t>(labels.size());
    m_indices.emplace(labels.emplace_back(label), index);
    return index;
}

} // namespace plumbline::spark
