#pragma once

#include "core/analysis/changes/Changes.h"
#include "core/analysis/findings/Findings.h"
#include "core/report/Document.h"
#include "core/report/Report.h"
#include "core/report/review/PeriodReport.h"
#include "core/store/Summary.h"

#include <optional>
#include <string>
#include <vector>

namespace plumbline {

/// Something that a report can have, and that the composer lists.
struct ReportPart {
    /// Those from `Others` on are appendices, which always come last.
    enum class Kind : std::uint8_t {
        OneFinding,
        OneChange,
        Periods,
        Fixes,
        Targets,
        Resources,
        Others,
        Sources,
        Details
    };

    Kind kind = Kind::OneFinding;
    std::string key; ///< the same in later imports; it reveals no name
    QString title;
    Placement placement = Placement::Section;
    std::size_t index = 0; ///< among the findings, or the changes
    int number = 0;        ///< of a finding's section, from 1

    [[nodiscard]] bool isAppendix() const { return kind >= Kind::Others; }
    [[nodiscard]] bool canBeLine() const { return kind <= Kind::OneChange; }
};
constexpr auto namesOf(ReportPart::Kind) {
    return enumNames("finding", "change", "periods", "fixes", "targets", "resources", "others", "sources", "details");
}

/// What a report could say, and where the user's choice and the defaults put each part of it.
struct ReportParts {
    Summary summary;
    std::vector<Finding> findings; ///< by rank, without those that are muted or fixed
    std::vector<Change> changes;
    std::optional<PeriodRequest> periods;
    std::int64_t unlistedMajor = 0; ///< findings that rank too low to be among `findings`
    std::int64_t unlistedMinor = 0;
    std::int64_t damagedSources = 0; ///< 0 for a filter or a selection
    Figure lostMs;                   ///< by all findings but those left out; absent for a filter or a selection
    std::vector<ReportPart> all;     ///< in the order of the report. A change that a finding tells of is none of them

    [[nodiscard]] TimeRange span() const { return {summary.firstStartMs, summary.lastEndMs}; }
};

ReportParts gatherParts(const Report& report, Medium medium);

/// Whether the finding began with that slowdown, in the same runs, so that the two are one story.
bool tellsOf(const Finding& finding, const Change& change);

/// The summary that Plumbline writes from the findings.
QString writtenSummary(const Report& report, const ReportParts& parts);
/// Whether the user's own summary takes its place: it was written for these runs, and no names are hidden.
bool usesOwnSummary(const Report& report, const ReportParts& parts);

} // namespace plumbline
