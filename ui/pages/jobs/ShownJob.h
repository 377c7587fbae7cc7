#pragma once

#include "core/analysis/time/JobQueries.h"
#include "core/analysis/time/TimeBreakdown.h"
#include "core/model/Verdict.h"
#include "core/report/Wording.h"
#include "core/store/analysis/DateNotes.h"

namespace plumbline::ui {

/// All that the tabs of a job's detail show, but for its tasks and its trend.
struct ShownJob {
    EntityId id{};
    Job job;
    std::vector<Stage> stages;
    std::vector<Verdict> verdicts;
    std::optional<TimeBreakdown> time;
    std::vector<JobQuery> queries; ///< the longest first
    bool inSeries = false;
    std::vector<DateNote> notes; ///< of the whole case, for the trends of its streams

    /// Null if the job has gone.
    static std::shared_ptr<const ShownJob> load(Database& database, EntityId id);

    /// The position of a stage's attempt, or without one of its last.
    [[nodiscard]] std::optional<std::size_t> findStage(std::string_view stageId, Figure attempt = {}) const;
    /// Null if the case lacks it.
    [[nodiscard]] const JobQuery* findQuery(std::string_view queryId) const;
    /// "Stage 3", "Stage 3, retry 1", "Map phase" or a vertex's name.
    [[nodiscard]] QString stageTitle(std::size_t position, const Wording& wording) const;
    [[nodiscard]] static QString queryTitle(const JobQuery& query, const Wording& wording);
    /// The stage's title, with what the stage does if that says more.
    [[nodiscard]] QString stageTitleAndName(std::size_t position, const Wording& wording) const;
};

} // namespace plumbline::ui
