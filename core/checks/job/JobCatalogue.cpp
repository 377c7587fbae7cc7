#include "core/checks/job/JobCatalogue.h"

#include "core/checks/job/JobLimits.h"

namespace plumbline::jobchecks {
namespace {

constexpr Text dataSkewImpact = Text::tr("The task's duration less its stage's mean, summed over the flagged stages.");

std::vector<CheckInfo> baselineRows() {
    return {
        {id::baselineDuration,
         Text::tr("Duration against baseline"),
         Text::tr("Compares a run's duration with the median of the 30 successful runs before it, or of the pinned "
                  "runs. Needs three earlier runs. Warns past one limit and fails past both, in either direction."),
         Text::tr("Compare the run with its baseline to see which stage, input or setting changed."),
         Text::tr("The duration less the median. A faster run has none."),
         {limit::baselineShare, limit::baselineMs, limit::baselineFloor}},
        {id::baselineInput,
         Text::tr("Input against baseline"),
         Text::tr("Compares the bytes that a run read with the median of its baseline. Warns past one limit and "
                  "fails past both, in either direction."),
         Text::tr("More input points to a lost filter or a backfill, less to late or missing upstream data."),
         {},
         {limit::baselineShare, limit::baselineBytes, limit::baselineFloor}},
        {id::baselineOutput,
         Text::tr("Output against baseline"),
         Text::tr("Compares the bytes that a run wrote with the median of its baseline. Warns past one limit and "
                  "fails past both, in either direction."),
         Text::tr("If the input did not change as much, check joins, filters and the output's compression."),
         {},
         {limit::baselineShare, limit::baselineBytes, limit::baselineFloor}},
    };
}

std::vector<CheckInfo> resourceRows() {
    return {
        {id::retries,
         Text::tr("Task retries"),
         Text::tr("Fails when failed attempts exceed a share of the job's tasks. Killed attempts are not failures."),
         Text::tr("Fix the commonest cause first. Memory errors need larger containers or smaller tasks."),
         Text::tr("Each stage's duration times the share of its task time that failed attempts took."),
         {limit::failedShare}},
        {id::gcTime,
         Text::tr("Garbage collection"),
         Text::tr("Sums the tasks' time in garbage collection. Warns when that is long or a large share of their "
                  "run time, and fails when it is both."),
         Text::tr("Give each task more heap, or less data."),
         Text::tr("Each stage's duration times the share of its run time spent collecting."),
         {limit::gcMs, limit::gcShare, limit::gcFloor}},
        {id::spillage,
         Text::tr("Disk spills"),
         Text::tr("MapReduce and Tez: records spilled more often than sorting needs, which fails if there are many. "
                  "Spark: bytes that a stage spilled, in all and against what it read; one limit warns, both fail."),
         Text::tr("Enlarge the sort buffer, or split the data over more partitions."),
         Text::tr("The time to write and read the avoidable spills at 100 MB/s a task, as a share of task time, "
                  "times the duration."),
         {limit::spilledRecords, limit::spillRatio, limit::spilledBytes, limit::spillShare, limit::spillFloor}},
        {id::waitTime,
         Text::tr("Task wait time"),
         Text::tr("Measures how long successful attempts waited to start. Warns when a wait is long or a large share "
                  "of wait and run time, and fails when it is both. A Spark stage that only queued behind its own "
                  "tasks never fails."),
         Text::tr("Give the job more capacity, or run it when its queue is less busy."),
         Text::tr("The part of each flagged stage's worst wait in which neither it nor a stage that feeds it ran."),
         {limit::waitMs, limit::waitShare, limit::waitFloor}},
        {id::caching,
         Text::tr("RDD caching"),
         Text::tr("Spark only. Fails when an RDD marked for caching did not fit, or was never read again."),
         Text::tr("Cache only what is read twice, and let what does not fit in memory go to disk."),
         {},
         {}},
    };
}

std::vector<CheckInfo> skewRows() {
    const std::vector dataLimits{limit::deviations, limit::smallStageFactor, limit::skewBytes, limit::skewFloorBytes};
    return {
        {id::durationSkew,
         Text::tr("Task duration skew"),
         Text::tr("Finds a task that took far longer than the mean of its stage. Warns past one limit and fails past "
                  "both."),
         Text::tr("If the task read more than the others, spread the data. If not, suspect its host."),
         dataSkewImpact,
         {limit::deviations, limit::smallStageFactor, limit::skewMs, limit::skewFloorMs}},
        {id::inputSkew, Text::tr("Input data skew"),
         Text::tr("Finds a task that read far more input than the mean of its stage. Warns past one limit and fails "
                  "past both."),
         Text::tr("Use smaller splits, and files of even size in a format that can be split."), dataSkewImpact,
         dataLimits},
        {id::outputSkew, Text::tr("Output data skew"),
         Text::tr("Finds a task that wrote far more than the mean of its stage. Warns past one limit and fails past "
                  "both."),
         Text::tr("Spread the rows by a key with more values before writing them."), dataSkewImpact, dataLimits},
        {id::shuffleSkew, Text::tr("Shuffle input skew"),
         Text::tr("Finds a task that received far more shuffled data than the mean of its stage. Warns past one "
                  "limit and fails past both."),
         Text::tr("Find the frequent join or grouping key, often null or a default, and filter, salt or split it."),
         dataSkewImpact, dataLimits},
        {id::speedSkew,
         Text::tr("Processing speed skew"),
         Text::tr("Finds a task that worked through its data far more slowly than the mean of its stage. Warns past "
                  "one limit and fails past both."),
         Text::tr("Check the task's host, and look for records that are costly to process."),
         Text::tr("The task's duration less what it would take at the mean speed, summed over the flagged stages."),
         {limit::deviations, limit::skewSpeed, limit::speedFloorBytes, limit::speedFloorMs}},
    };
}

std::vector<CheckInfo> clusterRows() {
    return {
        {id::slowHost,
         Text::tr("Slow host"),
         Text::tr("Warns when most tasks on one host took a multiple of their stage's median, allowing for the data "
                  "that they read. Fails when that lost much task time."),
         Text::tr("Check the host's disks, network and other load, or take it out of the cluster."),
         Text::tr("Each stage's duration times the share of its task time that the host lost."),
         {limit::hostFactor, limit::hostLostMs, limit::hostFloorMs, limit::hostFloorTasks}},
        {id::failingHost,
         Text::tr("Failing host"),
         Text::tr("Warns when tasks failed on one host at a multiple of the other hosts' rate, and fails when a "
                  "large share of its attempts did. Lost executors and failed fetches do not count."),
         Text::tr("Read the host's logs, check its disks, and keep tasks off it until it is repaired."),
         Text::tr("Each stage's duration times the share of its task time that failed on the host."),
         {limit::hostFailureFactor, limit::hostFailureShare, limit::hostFloorFailures}},
        {id::lostExecutors,
         Text::tr("Lost executors"),
         Text::tr("Spark only. Counts executors removed by a fault, not by scaling down. Warns past one limit and "
                  "fails past both."),
         Text::tr("Raise the memory overhead if containers were killed; otherwise look for preemption or lost nodes."),
         Text::tr("Each stage's duration times the share of its task time that failed on those executors."),
         {limit::lostCount, limit::lostShare}},
        {id::idleCores,
         Text::tr("Idle cores"),
         Text::tr("Spark only. Warns when the executors' cores had no task for most of the time that they were held, "
                  "and fails when that adds up to much core time."),
         Text::tr("Ask for fewer executors, or let dynamic allocation release them."),
         {},
         {limit::idleShare, limit::idleMs, limit::idleFloor}},
    };
}

} // namespace
} // namespace plumbline::jobchecks

std::span<const plumbline::CheckInfo> plumbline::jobCatalogue() {
    static const std::vector<CheckInfo> rows = [] {
        std::vector<CheckInfo> all = jobchecks::baselineRows();
        for (const auto& more : {jobchecks::resourceRows(), jobchecks::skewRows(), jobchecks::clusterRows()})
            all.insert(all.end(), more.begin(), more.end());
        return all;
    }();
    return rows;
}
