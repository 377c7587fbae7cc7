#include "ui/models/Terms.h"

#include "core/report/Labels.h"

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

QString wordFor(auto value) {
    return Wording::forPeople()(labelOf(value));
}

} // namespace

Cell cellOf(Result result) {
    return marked(wordFor(result), result);
}

Cell cellOf(JobStatus status) {
    if (status == JobStatus::Succeeded)
        return {.text = wordFor(status), .tone = Tone::Muted};
    return marked(wordFor(status), status == JobStatus::Failed   ? Result::Fail
                                   : status == JobStatus::Killed ? Result::Warn
                                                                 : Result::Unknown);
}

Cell cellOf(QueryStatus status) {
    if (status == QueryStatus::Succeeded)
        return {.text = wordFor(status), .tone = Tone::Muted};
    const bool byUser = status == QueryStatus::Cancelled || status == QueryStatus::SessionClosed;
    return marked(wordFor(status), byUser ? Result::Warn : isFailure(status) ? Result::Fail : Result::Unknown);
}

Cell cellOf(FileStatus status) {
    if (status == FileStatus::Duplicate)
        return {.text = wordFor(status), .tone = Tone::Muted, .icon = "copy"};
    constexpr std::array results{Result::Pass, Result::Warn, Result::Unknown, Result::Unknown, Result::Fail};
    return marked(wordFor(status), results.at(static_cast<std::size_t>(status)));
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
    return wordFor(engine);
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
