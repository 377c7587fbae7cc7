#pragma once

#include "core/checks/Catalogue.h"
#include "core/model/CalendarPeriod.h"
#include "core/model/Source.h"
#include "core/model/Verdict.h"

#include <expected>

namespace plumbline::cli {

enum class ExitStatus : std::uint8_t { Done = 0, FailOnTripped = 1, WrongUsage = 2, InputFailed = 3 };

/// Why a command stops early. The message is empty if all has been said.
struct Stop {
    ExitStatus status = ExitStatus::InputFailed;
    Message message;
};

using Outcome = std::expected<ExitStatus, Stop>;

enum class Command : std::uint8_t { Import, Report, Sql, Compare, RewriteMerge, History, TableChanges, Checks };
constexpr auto namesOf(Command) {
    return enumNames("import", "report", "sql", "compare", "rewrite-merge", "history", "table-changes", "checks");
}

enum class Format : std::uint8_t { Text, Json, Csv, Html, Markdown, Pdf, Slides };
constexpr auto namesOf(Format) {
    return enumNames("text", "json", "csv", "html", "markdown", "pdf", "slides");
}

/// What `report` is told about its text, HTML or PDF, beyond what the case keeps.
struct ReportFlags {
    std::optional<PeriodLength> period;
    std::string title;
    std::string customer;
    bool details = false;
    bool standard = false; ///< ignore what the case keeps
};

struct Arguments {
    Command command = Command::Report;
    std::vector<std::string> paths; ///< also the one FILE or TABLE
    std::string cache;
    Format format = Format::Text;
    std::string output;
    int threads = 0;
    ImportOptions options;
    std::optional<Thresholds> thresholds; ///< from --thresholds
    std::string thresholdsFile;
    bool strict = false;
    std::optional<Result> failOn;
    TimeRange range;
    bool redact = false;
    std::string redactionKey; ///< where to write the key from pseudonyms to names
    bool demo = false;
    std::string sql;
    std::string firstId;
    std::string secondId;
    std::int64_t firstVersion = 0;
    Figure lastVersion;
    ReportFlags report;
};

/// Help, the version and mistakes in usage are printed here, and give a Stop.
std::expected<Arguments, Stop> parseArguments(const std::vector<std::string>& words);

/// Epoch milliseconds, or an ISO 8601 date or time, in `timeZone` (or UTC) unless it has an offset.
Figure parseTime(const std::string& text, const std::string& timeZone);

} // namespace plumbline::cli
