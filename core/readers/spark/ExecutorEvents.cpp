#include "core/base/Strings.h"
#include "core/readers/common/Secrets.h"
#include "core/readers/spark/EventJson.h"
#include "core/readers/spark/Events.h"

#include <algorithm>

namespace plumbline::spark {
namespace {

/// YARN and Kubernetes say what killed a container only after several lines that name it.
std::string keepableReason(std::string_view reason) {
    constexpr std::size_t keptBytes = 800;
    return std::string(shortened(keepableError(reason), keptBytes));
}

/// Calls `visit(resource, amount)` for each request of a resource profile.
template <class Visit> void eachRequest(JsonValue& requests, Visit visit) {
    eachField(requests, [&](std::string_view resource, JsonValue& request) {
        eachField(request, [&](std::string_view key, JsonValue& value) {
            constexpr std::int64_t largest = std::int64_t{1} << 32;
            if (const Figure amount = key == "Amount" ? figureOf(value) : std::nullopt; amount > 0)
                visit(resource, std::min(*amount, largest));
        });
    });
}

void readPeaks(JsonValue& metrics, MemoryPeaks& peaks) {
    eachField(metrics, [&](std::string_view key, JsonValue& value) {
        // Spark writes 0 for what it did not sample.
        const Figure bytes = figureOf(value);
        if (bytes <= 0)
            return;
        if (key == "JVMHeapMemory")
            peaks.heapBytes = bytes;
        else if (key == "OnHeapExecutionMemory")
            peaks.executionBytes = bytes;
        else if (key == "OnHeapStorageMemory")
            peaks.storageBytes = bytes;
        else if (key == "ProcessTreePythonRSSMemory")
            peaks.pythonBytes = bytes;
        if (key.starts_with("ProcessTree") && key.ends_with("RSSMemory"))
            accumulate(peaks.processBytes, bytes);
    });
}

} // namespace

void readExecutorAdded(EventLine& line, Piece& piece) {
    Executor executor;
    const auto readInfo = [&](std::string_view key, JsonValue& value) {
        if (key == "Host")
            executor.host = textOf(value);
        else if (key == "Total Cores")
            executor.cores = figureOf(value);
        else if (key == "Resource Profile Id")
            executor.resourceProfile = figureOf(value);
    };
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "Executor ID")
            executor.id = textOf(value);
        else if (key == "Timestamp")
            executor.addedMs = timeOf(value);
        else if (key == "Executor Info")
            eachField(value, readInfo);
    });
    piece.application.noteTime(executor.addedMs);
    piece.batch.executors.push_back(std::move(executor));
}

void readExecutorRemoved(EventLine& line, Piece& piece) {
    Executor executor;
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "Executor ID")
            executor.id = textOf(value);
        else if (key == "Timestamp")
            executor.removedMs = timeOf(value);
        else if (key == "Removed Reason")
            executor.removedReason = keepableReason(textOf(value));
    });
    piece.application.noteTime(executor.removedMs);
    piece.batch.executors.push_back(std::move(executor));
}

void readResourceProfile(EventLine& line, Piece& piece) {
    ResourceProfile profile;
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "Resource Profile Id")
            profile.id = figureOf(value).value_or(0);
        else if (key == "Executor Resource Requests" || key == "Task Resource Requests")
            eachRequest(value, [&](std::string_view resource, std::int64_t amount) {
                if (resource == "memory")
                    profile.heapBytes = amount * megabyte;
                else if (resource == "memoryOverhead")
                    profile.overheadBytes = amount * megabyte;
                else if (resource == "cpus")
                    profile.taskCpus = amount;
            });
    });
    piece.batch.resourceProfiles.push_back(profile);
}

void readStageExecutorMetrics(EventLine& line, Piece& piece) {
    std::string executor;
    MemoryPeaks peaks;
    line.read([&](std::string_view key, JsonValue& value) {
        if (key == "Executor ID")
            executor = textOf(value);
        else if (key == "Executor Metrics")
            readPeaks(value, peaks);
    });
    piece.batch.peaks[executor].raiseTo(peaks);
}

} // namespace plumbline::spark
