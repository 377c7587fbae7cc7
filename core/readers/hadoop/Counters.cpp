#include "core/readers/hadoop/Counters.h"

#include "core/readers/hadoop/KeptText.h"

#include <algorithm>

namespace plumbline::hadoop {
namespace {

struct TaskCounter {
    std::string_view name;
    Figure Measures::* measure;
};

constexpr std::array taskCounters{
    TaskCounter{"GC_TIME_MILLIS", &Measures::gcMs},
    TaskCounter{"SPILLED_RECORDS", &Measures::spilledRecords},
    TaskCounter{"CPU_MILLISECONDS", &Measures::cpuMs},
    TaskCounter{"REDUCE_INPUT_RECORDS", &Measures::shuffleReadRows},
    TaskCounter{"REDUCE_INPUT_GROUPS", &Measures::reduceKeys},
    // MapReduce
    TaskCounter{"MAP_INPUT_RECORDS", &Measures::inputRows},
    TaskCounter{"REDUCE_SHUFFLE_BYTES", &Measures::shuffleReadBytes},
    TaskCounter{"MAP_OUTPUT_MATERIALIZED_BYTES", &Measures::shuffleWriteBytes},
    TaskCounter{"MAP_OUTPUT_RECORDS", &Measures::outputRecords},
    // Tez
    TaskCounter{"SHUFFLE_PHASE_TIME", &Measures::shufflePhaseMs},
    TaskCounter{"LAST_EVENT_RECEIVED", &Measures::lastInputMs},
    TaskCounter{"SHUFFLE_BYTES", &Measures::shuffleReadBytes},
    TaskCounter{"OUTPUT_BYTES_PHYSICAL", &Measures::shuffleWriteBytes},
    TaskCounter{"OUTPUT_RECORDS", &Measures::outputRecords},
    TaskCounter{"ADDITIONAL_SPILLS_BYTES_WRITTEN", &Measures::spilledBytes},
};

// Not FILE, which is local disk, nor VIEWFS, which repeats the store beneath it.
constexpr std::array<std::string_view, 13> dataStores{"HDFS", "S3A",   "S3",  "S3N",    "GS",  "ABFS", "ABFSS",
                                                      "WASB", "WASBS", "ADL", "MAPRFS", "OFS", "O3FS"};

Figure Measures::* measureOf(std::string_view group, std::string_view name) {
    // User code may reuse a counter's name in a group of its own.
    if (group.ends_with(".TaskCounter")) {
        const auto* counter = std::ranges::find(taskCounters, name, &TaskCounter::name);
        return counter == taskCounters.end() ? nullptr : counter->measure;
    }
    if (!group.ends_with(".FileSystemCounter"))
        return nullptr;
    const std::string_view store = name.substr(0, name.find('_'));
    const std::string_view what = name.substr(store.size());
    const bool isRead = what == "_BYTES_READ";
    if ((!isRead && what != "_BYTES_WRITTEN") || std::ranges::find(dataStores, store) == dataStores.end())
        return nullptr;
    return isRead ? &Measures::inputBytes : &Measures::outputBytes;
}

} // namespace

void measure(Measures& measures, std::string_view group, std::string_view name, std::int64_t value) {
    // The first is sampled as the attempt ends. Hadoop 3 also keeps the peak, as MAP_PHYSICAL_MEMORY_BYTES_MAX.
    if (group.ends_with(".TaskCounter") && name.contains("PHYSICAL_MEMORY_BYTES") && value > 0)
        measures.physicalMemoryBytes = std::max(measures.physicalMemoryBytes, Figure(value));
    if (const auto member = measureOf(group, name); member && value >= 0)
        accumulate(measures.*member, value);
}

void listCounter(std::vector<Counter>& counters, std::string_view group, std::string_view name, std::int64_t value) {
    constexpr std::size_t maxCounters = 2000;
    if (counters.size() >= maxCounters || group.starts_with("TaskCounter_")) // those repeat the totals for each edge
        return;
    if (group.starts_with("org.apache."))
        group.remove_prefix(group.rfind('.') + 1);
    counters.push_back({keptWord(group), keptWord(name), value});
}

} // namespace plumbline::hadoop
