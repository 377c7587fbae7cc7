#pragma once

#include "core/checks/Catalogue.h"
#include "core/store/Database.h"

#include <expected>

namespace plumbline {

/// What is measured of a run, a stage or an operator.
enum class Measure : std::uint8_t {
    Duration,
    Waiting,
    Planning,
    DriverOnly,
    TaskTime,
    GcTime,
    Input,
    Output,
    Shuffle,
    Spill,
    PeakMemory,
    Rows,
    Tasks,
    FailedAttempts,
    Executors,
    Cores,
    FilesRead,
    PartitionsRead,
    RowsRead,
    FilesWritten,
    CriticalPath, ///< the part of the run's duration that waited for a stage
};
constexpr auto namesOf(Measure) {
    return enumNames("duration_ms", "waiting_ms", "planning_ms", "driver_only_ms", "task_ms", "gc_ms", "input_bytes",
                     "output_bytes", "shuffle_read_bytes", "spilled_bytes", "peak_memory_bytes", "rows",
                     "task_attempts", "failed_attempts", "executors", "cores", "files_read", "partitions_read",
                     "rows_read", "files_written", "critical_path_ms");
}
Text titleOf(Measure measure);
Unit unitOf(Measure measure);

/// One figure on both sides. Either may be unknown.
struct Difference {
    Measure measure = Measure::Duration;
    std::optional<double> before;
    std::optional<double> after;

    [[nodiscard]] std::optional<double> delta() const;
    /// The delta as a share of `before`; absent if that is 0.
    [[nodiscard]] std::optional<double> share() const;
};

/// A stage or operator and its counterpart. Those that a run repeats, such as the stages of a loop, are summed.
struct PartComparison {
    Message name;
    bool isStage = false;
    std::string beforeId; ///< of the longest of them; empty if that side lacks the part
    std::string afterId;
    std::int64_t beforeCount = 0;
    std::int64_t afterCount = 0;
    std::vector<Difference> figures;

    /// "Stage 7 (save at Etl.scala:40)", with the later id.
    [[nodiscard]] Message label() const;
    [[nodiscard]] Difference figure(Measure measure) const;
    /// A side that lacks the part counts as 0.
    [[nodiscard]] double growth(Measure measure) const;
};

/// A setting with its old and its new value. An absent value is a setting that was not set.
struct ChangedSetting {
    std::string name;
    std::optional<std::string> before;
    std::optional<std::string> after;
};

struct SettingDifference {
    std::string name;
    Message before; ///< empty if it is not set
    Message after;
};

/// A step that one plan has more often than the other.
struct PlanDifference {
    Message step;
    std::int64_t before = 0;
    std::int64_t after = 0;
};

/// One run, or the medians of several.
struct ComparedSide {
    std::vector<EntityId> runs;
    std::string id; ///< the engine's; empty for a baseline
    Message name;
    std::string status; ///< as reports name it; empty for a baseline
    Figure startMs;
    std::string engineVersion;
};

/// Durations that differ by less than this share count as the same.
inline constexpr double comparisonNoise = 0.1;

/// Every list has its biggest difference first.
struct RunComparison {
    Subject subject = Subject::Job;
    ComparedSide before;
    ComparedSide after;
    std::vector<Difference> totals;
    std::vector<PartComparison> parts; ///< paired by what they do, not by id
    std::vector<SettingDifference> settings;
    std::vector<PlanDifference> plan;
    std::vector<Message> causes; ///< of the difference in duration, if that is more than noise

    [[nodiscard]] Difference total(Measure measure) const;
};

/// Two jobs or two queries.
std::expected<RunComparison, Message> compareRuns(Database& database, EntityId before, EntityId after);
/// Whether both have a start, and that of `first` is the later.
bool startsAfter(Database& database, EntityId first, EntityId second);
/// The medians of the run's baseline, against the run.
std::expected<RunComparison, Message> compareWithBaseline(Database& database, EntityId run);

/// The job or query with that engine's id. Of a job's attempts it is the last, or the one named as `<id>_<attempt>`.
std::expected<EntityId, Message> findRun(Database& database, std::string_view id);

} // namespace plumbline
