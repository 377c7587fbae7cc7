#include "ui/models/Terms.h"

#include "core/report/Labels.h"

#include <QCoreApplication>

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

QStringList titlesOfChecks(const Wording& wording, const CheckSet& checks) {
    QStringList titles;
    for (const std::string_view id : checks.ids())
        titles += titleOfCheck(wording, id);
    titles.sort();
    return titles;
}

Cell healthCell(const Wording& wording, const FlaggedChecks& checks) {
    const std::size_t fails = checks.fails.size();
    const std::size_t warns = checks.warns.size();
    if (fails == 0 && warns == 0)
        return cellOf(Result::Pass);
    Cell cell = fails == 1   ? marked(Terms::tr("1 problem"), Result::Fail)
                : fails > 0  ? marked(Terms::tr("%1 problems").arg(fails), Result::Fail)
                : warns == 1 ? marked(Terms::tr("1 warning"), Result::Warn)
                             : marked(Terms::tr("%1 warnings").arg(warns), Result::Warn);
    QStringList lines;
    for (const auto& [flagged, result] :
         {std::pair(&checks.fails, Result::Fail), std::pair(&checks.warns, Result::Warn)})
        for (const QString& title : titlesOfChecks(wording, *flagged))
            lines += QString("%1: %2").arg(cellOf(result).text, title);
    cell.tip = lines.join(u'\n');
    return cell;
}

QString titleOf(Engine engine) {
    return wordFor(engine);
}

QString titleOf(Outcome outcome) {
    switch (outcome) {
    case Outcome::Succeeded: return Terms::tr("Succeeded");
    case Outcome::Failed: return Terms::tr("Failed or stopped");
    case Outcome::Unknown: break;
    }
    return Terms::tr("Outcome unknown");
}

QString titleOf(Health health, Subject subject) {
    const bool jobs = subject == Subject::Job;
    switch (health) {
    case Health::Any: return jobs ? Terms::tr("All Jobs") : Terms::tr("All Queries");
    case Health::FailedChecks: return Terms::tr("Failed – Any Health Checks");
    case Health::Warnings: return Terms::tr("Warnings");
    case Health::Passed: return Terms::tr("Passed All Health Checks");
    case Health::PassedWithWarnings: return Terms::tr("Passed, with warnings");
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
