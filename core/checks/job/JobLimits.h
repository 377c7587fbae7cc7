#pragma once

#include "core/checks/Catalogue.h"

// The ids and limits of the job checks, shared by the catalogue and the checks themselves.

namespace plumbline::jobchecks {

namespace id {
inline constexpr std::string_view baselineDuration = "baseline-duration";
inline constexpr std::string_view baselineInput = "baseline-input-size";
inline constexpr std::string_view baselineOutput = "baseline-output-size";
inline constexpr std::string_view retries = "task-retries";
inline constexpr std::string_view gcTime = "task-gc-time";
inline constexpr std::string_view spillage = "disk-spillage";
inline constexpr std::string_view waitTime = "task-wait-time";
inline constexpr std::string_view caching = "rdd-caching";
inline constexpr std::string_view durationSkew = "skew-task-duration";
inline constexpr std::string_view inputSkew = "skew-input-data";
inline constexpr std::string_view outputSkew = "skew-output-data";
inline constexpr std::string_view shuffleSkew = "skew-shuffle-input";
inline constexpr std::string_view speedSkew = "skew-processing-speed";
inline constexpr std::string_view slowHost = "slow-host";
inline constexpr std::string_view failingHost = "failing-host";
inline constexpr std::string_view lostExecutors = "lost-executors";
inline constexpr std::string_view idleCores = "idle-cores";
} // namespace id

namespace limit {
inline constexpr Limit baselineShare{"share", 0.25, Unit::Share, Text::tr("Share of the median")};
inline constexpr Limit baselineMs{"difference-ms", 5 * minuteMs, Unit::Millis, Text::tr("Difference")};
inline constexpr Limit baselineBytes{"difference-bytes", 100 * megabyte, Unit::Bytes, Text::tr("Difference")};
inline constexpr Limit baselineFloor{"floor-share", 0.10, Unit::Share, Text::tr("Noise floor")};

inline constexpr Limit failedShare{"failed-share", 0.10, Unit::Share, Text::tr("Failed attempts per task")};

inline constexpr Limit gcMs{"gc-ms", 10 * minuteMs, Unit::Millis, Text::tr("Time in garbage collection")};
inline constexpr Limit gcShare{"share", 0.10, Unit::Share, Text::tr("Share of run time")};
inline constexpr Limit gcFloor{"floor-ms", minuteMs, Unit::Millis, Text::tr("Noise floor")};

inline constexpr Limit spilledRecords{"records", 1000, Unit::Count, Text::tr("Spilled records")};
inline constexpr Limit spillRatio{"ratio", 3, Unit::Factor, Text::tr("Spills per output record")};
inline constexpr Limit spilledBytes{"bytes", 100 * megabyte, Unit::Bytes, Text::tr("Spark: spilled in a stage")};
inline constexpr Limit spillShare{"share", 0.25, Unit::Share, Text::tr("Spark: share of the data read")};
inline constexpr Limit spillFloor{"floor-bytes", 10 * megabyte, Unit::Bytes, Text::tr("Spark: noise floor")};

inline constexpr Limit waitMs{"wait-ms", 15 * minuteMs, Unit::Millis, Text::tr("Wait")};
inline constexpr Limit waitShare{"share", 0.40, Unit::Share, Text::tr("Share of wait and run time")};
inline constexpr Limit waitFloor{"floor-ms", 90 * secondMs, Unit::Millis, Text::tr("Noise floor")};

inline constexpr Limit deviations{"deviations", 2, Unit::Count, Text::tr("Standard deviations")};
inline constexpr Limit smallStageFactor{"small-stage-factor", 2, Unit::Factor,
                                        Text::tr("Up to 5 tasks: multiple of the others' median")};
inline constexpr Limit skewMs{"difference-ms", 5 * minuteMs, Unit::Millis, Text::tr("Distance from the mean")};
inline constexpr Limit skewBytes{"difference-bytes", 100 * megabyte, Unit::Bytes, Text::tr("Distance from the mean")};
inline constexpr Limit skewSpeed{"difference-bytes-per-second", megabyte, Unit::BytesPerSecond,
                                 Text::tr("Distance from the mean")};
inline constexpr Limit skewFloorMs{"floor-ms", 30 * secondMs, Unit::Millis, Text::tr("Noise floor")};
inline constexpr Limit skewFloorBytes{"floor-bytes", 10 * megabyte, Unit::Bytes, Text::tr("Noise floor")};
inline constexpr Limit speedFloorMs{"floor-ms", 30 * secondMs, Unit::Millis, Text::tr("Noise floor: time lost")};
inline constexpr Limit speedFloorBytes{"floor-bytes", megabyte, Unit::Bytes, Text::tr("Noise floor: data read")};

inline constexpr Limit hostFactor{"factor", 2, Unit::Factor, Text::tr("Multiple of the expected time")};
inline constexpr Limit hostLostMs{"lost-ms", 10 * minuteMs, Unit::Millis, Text::tr("Task time lost")};
inline constexpr Limit hostFloorMs{"floor-ms", 2 * minuteMs, Unit::Millis, Text::tr("Noise floor: time lost")};
inline constexpr Limit hostFloorTasks{"floor-tasks", 5, Unit::Count, Text::tr("Noise floor: tasks")};

inline constexpr Limit hostFailureFactor{"factor", 5, Unit::Factor, Text::tr("Multiple of the other hosts' rate")};
inline constexpr Limit hostFailureShare{"share", 0.25, Unit::Share, Text::tr("Share of the host's attempts")};
inline constexpr Limit hostFloorFailures{"floor-tasks", 3, Unit::Count, Text::tr("Noise floor: tasks")};

inline constexpr Limit lostCount{"executors", 3, Unit::Count, Text::tr("Executors lost")};
inline constexpr Limit lostShare{"share", 0.10, Unit::Share, Text::tr("Share of all executors")};

inline constexpr Limit idleShare{"share", 0.75, Unit::Share, Text::tr("Idle share of core time")};
inline constexpr Limit idleMs{"idle-ms", 100 * hourMs, Unit::Millis, Text::tr("Idle core time")};
inline constexpr Limit idleFloor{"floor-ms", 10 * hourMs, Unit::Millis, Text::tr("Noise floor")};
} // namespace limit

} // namespace plumbline::jobchecks
