#pragma once

#include "core/readers/hadoop/Reading.h"
#include "core/readers/hadoop/RunRecord.h"

namespace plumbline::mapreduce {

inline constexpr std::int64_t mapPhase = 0;
inline constexpr std::int64_t reducePhase = 1;

/// The fields that are used, of any record of any version's schema.
enum class Field : std::uint8_t {
    Type,
    JobId,
    JobName,
    UserName,
    QueueName,
    WorkflowId,
    WorkflowName,
    WorkflowNodeName,
    ApplicationAttemptId,
    TaskId,
    AttemptId,
    TrackerName,
    Hostname,
    Avataar,
    Error,
    Diagnostics,
    SubmitTime,
    LaunchTime,
    StartTime,
    FinishTime,
    ShuffleFinishTime,
    Counters,
    TotalCounters,
    MapCounters,
    ReduceCounters,
    Name,
    Counts,
    Value,
    Unused,
};
Field fieldNamed(std::string_view name);

constexpr bool holdsCounters(Field field) {
    return field >= Field::Counters && field <= Field::ReduceCounters;
}

/// One event, from either encoding. Its text lies in the decoder's buffer.
struct Event {
    struct Count {
        Field field;
        std::string_view group;
        std::string_view name;
        std::int64_t value;
    };

    std::string_view& text(Field field) { return texts[std::to_underlying(field)]; }
    Figure& number(Field field) { return numbers[std::to_underlying(field)]; }
    [[nodiscard]] std::string_view text(Field field) const { return texts[std::to_underlying(field)]; }
    [[nodiscard]] Figure time(Field field) const { return hadoop::realTime(numbers[std::to_underlying(field)]); }
    void clear();

    std::array<std::string_view, std::to_underlying(Field::Unused) + 1> texts;
    std::array<Figure, std::to_underlying(Field::Unused) + 1> numbers;
    std::vector<Count> counts;
};

/// A job's events, or a run of them.
struct History {
    std::string submittedId;
    std::string impliedId; ///< by other events, for a history that has lost its start
    hadoop::RunRecord run;

    void apply(const Event& event);
    void append(History later);
};

/// Whether `History::apply` uses events of this type.
bool isWantedEvent(std::string_view type);

/// Each reads from after the first line of the header, and calls `done` for each job: files are sometimes joined.
ReadResult readJsonEvents(InputFile& file, Workers& workers, const std::function<void(History&)>& done);
ReadResult readBinaryEvents(InputFile& file, const std::function<void(History&)>& done);

} // namespace plumbline::mapreduce
