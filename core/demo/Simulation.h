#pragma once

#include "core/base/JsonText.h"
#include "core/model/Task.h"

#include <concepts>

namespace plumbline::demo {

/// The same sequence on every platform, which the standard distributions do not promise.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_state(seed) {}

    /// From `low` to `high`, both included.
    std::int64_t between(std::int64_t low, std::int64_t high);
    /// Within `percent` of `value`, and no further from it than `most`.
    std::int64_t around(std::int64_t value, std::int64_t percent, std::int64_t most = INT64_MAX);
    std::string hex(int digits);
    std::string uuid();

private:
    std::uint64_t m_state;
};

/// A text or a number for `fill`.
struct Filling {
    Filling(std::string_view value) : text(value) {}
    Filling(std::string value) : text(std::move(value)) {}
    Filling(const char* value) : text(value) {}
    Filling(std::integral auto value) : text(std::to_string(value)) {}
    Filling(Figure value) : Filling(value.value_or(0)) {}
    std::string text;
};

/// Puts the values in place of each `$`, in order.
std::string fill(std::string_view pattern, std::initializer_list<Filling> values);
std::string zeroPadded(std::int64_t number, std::size_t digits);
/// `format` is QDateTime's.
std::string formatTime(std::int64_t epochMs, const char* format = "yyyy-MM-dd");
std::string hostName(std::int64_t index);
/// Such as "1771402467318_0042". Numbers rise with time; `engine`, below 4, keeps those of a quarter hour apart.
std::string yarnId(std::int64_t startMs, int engine);

/// A stage's work. Sizes are the whole stage's, and times a typical task's.
struct Work {
    std::int64_t tasks = 1;
    std::int64_t taskMs = 0;
    std::int64_t inputBytes = 0;
    std::int64_t shuffleReadBytes = 0;
    std::int64_t shuffleWriteBytes = 0;
    std::int64_t outputBytes = 0;
    std::int64_t spilledBytes = 0;
    std::int64_t gcPerMille = 6;
    std::int64_t hotFactor = 1; ///< one task gets this many times its share
};

/// Runs a stage on so many cores from `startMs`. A task's `executor` is the number of its core.
std::vector<Task> simulate(Dice& dice, const Work& work, std::int64_t startMs, std::int64_t cores);
std::int64_t lastEndMs(const std::vector<Task>& tasks);

} // namespace plumbline::demo
