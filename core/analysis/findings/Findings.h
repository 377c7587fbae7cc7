#pragma once

#include "core/checks/Catalogue.h"
#include "core/model/Verdict.h"
#include "core/store/analysis/FindingMarks.h"

namespace plumbline {

/// One cause, with all the jobs, queries or tables that suffer from it.
struct Finding {
    enum class Kind : std::uint8_t { Check, Failure, Timeout, Cancel };

    /// The check's id or the kind's name, a colon and a hash of the cause. The same in every import; it reveals no
    /// name.
    std::string id;
    Kind kind = Kind::Check;
    Subject subject = Subject::Job; ///< what `items` are: `Query` for a SQL issue too
    Message title;                  ///< "Missing table statistics: sales.orders"
    /// That of the worst item, for its message, advice, fix and evidence. `check` is empty unless the kind is `Check`.
    Verdict example;
    EntityId worst{};
    /// The wall time that the fix would win back, summed over the items. Absent if none is estimated.
    Figure impactMs;
    Figure wasteCoreMs; ///< capacity held and not used, which is never added to `impactMs`
    Figure wasteMemoryMbMs;
    std::vector<std::string> symptoms; ///< the ids of the checks whose verdicts this cause explains
    bool minor = false;                ///< too small to act on: it comes after the others, and offers no setting
    std::vector<EntityId> items;       ///< in order of start, but those of a SQL issue by id
    Figure firstMs;                    ///< the first and last item's start
    Figure lastMs;
    bool muted = false;
    std::string note;
    Figure fixedMs;     ///< when the user says that it was fixed
    bool fixed = false; ///< and nothing since then has it

    bool lacksError = false;           ///< a failure of which the log tells nothing, so no fix is known
    bool followsAnother = false;       ///< another finding is its cause, and has its time
    std::vector<EntityId> keptWaiting; ///< the runs that queued behind its items, and for no other reason

    /// Such a finding comes last, and counts in no total.
    [[nodiscard]] bool setAside() const { return muted || fixed; }
};
constexpr auto namesOf(Finding::Kind) {
    return enumNames("check", "failure", "timeout", "cancel");
}

struct RankedFindings {
    std::vector<Finding>
        findings;            ///< by their share of the case's time or capacity; then the minor, then those set aside
    std::int64_t total = 0;  ///< all that are not set aside, listed or not
    std::int64_t minor = 0;  ///< of those
    std::int64_t lostMs = 0; ///< by all of those, with no moment of a run counted twice
};

/// Of the runs that started in the range, and of all tables. Lists the first `most` and all that are set aside.
RankedFindings rankFindings(Database& database, const TimeRange& range, std::size_t most);

} // namespace plumbline
