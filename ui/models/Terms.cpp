#include "ui/models/Terms.h"

#include <QCoreApplication>

#include <bit>

namespace plumbline::ui {
namespace {

class Terms {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::Terms)
};

Cell marked(const QString& text, Result result) {
    return {.text = text, .tone = toneOf(result), .icon = toQString(nameOf(result))};
}

} // namespace

Cell cellOf(Result result) {
    const std::array words{Terms::tr("Passed"), Terms::tr("Warning"), Terms::tr("Failed"), Terms::tr("Unknown")};
    return marked(words.at(static_cast<std::size_t>(result)), result);
}

Cell cellOf(JobStatus status) {
    switch (status) {
    case JobStatus::Succeeded: return {.text = Terms::tr("Succeeded"), .tone = Tone::Muted};
    case JobStatus::Failed: return marked(Terms::tr("Failed"), Result::Fail);
    case JobStatus::Killed: return marked(Terms::tr("Killed"), Result::Warn);
    case JobStatus::Incomplete: break;
    }
    return marked(Terms::tr("Incomplete"), Result::Unknown);
}

Cell cellOf(QueryStatus status) {
    using enum QueryStatus;
    switch (status) {
    case Succeeded: return cellOf(JobStatus::Succeeded);
    case AnalysisException: return marked(Terms::tr("Analysis exception"), Result::Fail);
    case AuthorizationException: return marked(Terms::tr("Authorization exception"), Result::Fail);
    case Cancelled: return marked(Terms::tr("Cancelled"), Result::Warn);
    case ExceededMemoryLimit: return marked(Terms::tr("Exceeded memory limit"), Result::Fail);
    case RejectedFromPool: return marked(Terms::tr("Rejected from pool"), Result::Fail);
    case SessionClosed: return marked(Terms::tr("Session closed"), Result::Warn);
    case OtherFailure: return marked(Terms::tr("Other failure"), Result::Fail);
    case Running: break;
    }
    return marked(Terms::tr("Running"), Result::Unknown);
}

Cell cellOf(FileStatus status) {
    switch (status) {
    case FileStatus::Imported: return marked(Terms::tr("Imported"), Result::Pass);
    case FileStatus::Partial: return marked(Terms::tr("Partial"), Result::Warn);
    case FileStatus::Duplicate: return {.text = Terms::tr("Duplicate"), .tone = Tone::Muted, .icon = "copy"};
    case FileStatus::Skipped: return marked(Terms::tr("Skipped"), Result::Unknown);
    case FileStatus::Failed: break;
    }
    return marked(Terms::tr("Failed"), Result::Fail);
}

Cell healthCell(const Wording& wording, Subject subject, std::int64_t failMask, std::int64_t warnMask) {
    const int fails = std::popcount(static_cast<std::uint64_t>(failMask));
    const int warns = std::popcount(static_cast<std::uint64_t>(warnMask));
    if (fails == 0 && warns == 0)
        return cellOf(Result::Pass);
    Cell cell = fails > 0    ? marked(Terms::tr("%1 failed").arg(fails), Result::Fail)
                : warns == 1 ? marked(Terms::tr("1 warning"), Result::Warn)
                             : marked(Terms::tr("%1 warnings").arg(warns), Result::Warn);
    QStringList lines;
    for (const auto& [mask, result] : {std::pair(failMask, Result::Fail), std::pair(warnMask, Result::Warn)})
        for (const CheckInfo& check : catalogue(subject))
            if (mask & checkBit(check.id))
                lines += QString("%1: %2").arg(cellOf(result).text, wording(check.title));
    cell.tip = lines.join(u'\n');
    return cell;
}

QString titleOf(Engine engine) {
    constexpr std::array titles{"Spark", "MapReduce", "Hive", "Tez", "Impala", "SQL"};
    return titles.at(static_cast<std::size_t>(engine));
}

QString titleOf(Health health, Subject subject) {
    const bool jobs = subject == Subject::Job;
    switch (health) {
    case Health::Any: return jobs ? Terms::tr("All Jobs") : Terms::tr("All Queries");
    case Health::FailedChecks: return Terms::tr("Failed – Any Health Checks");
    case Health::Warnings: return Terms::tr("Warnings");
    case Health::Passed: return Terms::tr("Passed All Health Checks");
    case Health::Unsuccessful: break;
    }
    return jobs ? Terms::tr("Failed to Finish") : Terms::tr("Failed – Any Reason");
}

QString titleOfCheck(const Wording& wording, std::string_view checkId) {
    const CheckInfo* check = findCheck(checkId);
    return check ? wording(check->title) : toQString(checkId);
}

QString titleOf(const Wording& wording, const TimeRange& range) {
    const QString since = wording.figure(range.sinceMs, Unit::Time);
    const QString until = wording.figure(range.untilMs, Unit::Time);
    if (range.sinceMs && range.untilMs)
        return Terms::tr("%1 to %2").arg(since, until);
    if (range.sinceMs)
        return Terms::tr("Since %1").arg(since);
    return range.untilMs ? Terms::tr("Before %1").arg(until) : Terms::tr("All time");
}

} // namespace plumbline::ui
