#pragma once

#include "core/base/Statistics.h"

#include <span>

namespace plumbline {

struct Stage;

/// Turns the time that a fix would save in some stages into the wall time that their run would win back.
/// Stages are named by their position in the list that it was given.
class StageClock {
public:
    explicit StageClock(std::span<const Stage> stages);

    /// The stage's part of the wall time. Stages that ran at once share that time by how many tasks each had running,
    /// so the parts add up to `coveredMs`.
    [[nodiscard]] double wallMs(std::size_t position) const { return m_stages[position].wallMs; }
    /// The gain if the stage's tasks needed so much less time in all, evenly spread.
    [[nodiscard]] double gainOfLessWork(std::size_t position, double taskMs) const;

    struct EarlierEnd {
        std::size_t position = 0;
        double byMs = 0;
    };
    /// The gain if these stages ended earlier. Time in which another stage still had to run is no gain.
    [[nodiscard]] double gainOfEarlierEnds(std::span<const EarlierEnd> ends) const;

    /// The time in which some stage ran.
    [[nodiscard]] double coveredMs() const { return m_coveredMs; }

private:
    struct TimedStage {
        Interval interval; ///< from when its inputs were complete
        double taskMs = 0;
        double wallMs = 0;
    };

    void shareWallTime();

    std::vector<TimedStage> m_stages;
    double m_coveredMs = 0;
};

} // namespace plumbline
