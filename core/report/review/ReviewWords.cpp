#include "core/report/review/ReviewWords.h"

#include "core/model/Calendar.h"
#include "core/model/CalendarPeriod.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace plumbline {
namespace {

Message stateOfTableFix(const FixResult& fix) {
    if (fix.state == FixResult::State::Gone)
        return Message::tr("The table no longer has the finding.");
    return fix.state == FixResult::State::StillThere
               ? Message::tr("The table has been written to since, and still has the finding.")
               : Message::tr("The case has no later commit of the table. Import its log again.");
}

Message stateOfFix(const FixResult& fix) {
    using enum FixResult::State;
    if (fix.table)
        return stateOfTableFix(fix);
    switch (fix.state) {
    case CameBack:
    case StillThere:
        return (fix.state == CameBack ? Message::tr("It came back on %1. Runs with it since the fix: %2.")
                                      : Message::tr("It was seen again on %1. Runs with it since the fix: %2."))
            .time(*fix.returnedMs)
            .count(fix.returns.size());
    case Paid:
    case Gone:
        return Message::tr("Runs with the finding went from %1 of %2 to 0 of %3.")
            .count(fix.before.affected)
            .count(fix.before.runs)
            .count(fix.after.runs);
    case TooEarly:
        if (fix.after.runs == 0)
            return Message::tr("The case has no later run of its series. Import newer logs to see whether it worked.");
        return Message::tr("No run since has it, but only %1 of %2 had it before. It takes %3 runs to tell, and the "
                           "case has %4.")
            .count(fix.before.affected)
            .count(fix.before.runs)
            .count(fix.runsNeeded)
            .count(fix.after.runs);
    case Unknown: break;
    }
    return Message::tr("The case has no earlier run of a series with this finding, so there is nothing to compare.");
}

Message effectInWords(Message figure, const FixEffect& effect, Unit unit) {
    return (effect.saved() >= 0 ? Message::tr("%1: from %2 to %3 a run, which is %4 less since the fix.")
                                : Message::tr("%1: from %2 to %3 a run, which is %4 more since the fix."))
        .message(std::move(figure))
        .number(effect.before, unit)
        .number(effect.after, unit)
        .number(std::abs(effect.saved()), unit);
}

} // namespace

Message describeTarget(const SeriesTarget& target) {
    if (target.kind == SeriesTarget::Kind::Duration)
        return Message::tr("within %1").millis(target.ms);
    return Message::tr("by %1 %2")
        .text(clockDateTime(target.ms).toString(u"HH:mm").toStdString())
        .text(target.zone->name());
}

Text labelOf(FixResult::State state) {
    using enum FixResult::State;
    switch (state) {
    case CameBack: return Text::tr("Came back");
    case StillThere: return Text::tr("Still there");
    case Paid: return Text::tr("Paid off");
    case Gone: return Text::tr("Gone");
    case TooEarly: return Text::tr("Too early");
    case Unknown: break;
    }
    return Text::tr("Unknown");
}

Result resultOf(FixResult::State state) {
    using enum FixResult::State;
    if (state == CameBack || state == StillThere)
        return Result::Fail;
    return state == Paid || state == Gone ? Result::Pass : Result::Unknown;
}

std::vector<Message> describeFix(const FixResult& fix, std::string_view currency) {
    std::vector<Message> sentences{stateOfFix(fix)};
    const auto add = [&](const std::optional<FixEffect>& effect, Tally tally) {
        if (effect)
            sentences.push_back(effectInWords(titleOfTally(tally, currency), *effect, unitOf(tally)));
    };
    add(fix.durationMs, Tally::Time);
    add(fix.coreMsHeld, Tally::CoresHeld);
    add(fix.memoryMbMsHeld, Tally::MemoryHeld);
    add(fix.money, Tally::Money);
    if (fix.after.runs > 0 && fix.before.failures + fix.after.failures > 0)
        sentences.push_back(Message::tr("Failed runs went from %1 of %2 to %3 of %4.")
                                .count(fix.before.failures)
                                .count(fix.before.runs)
                                .count(fix.after.failures)
                                .count(fix.after.runs));
    return sentences;
}

Message describeSaving(const FixResult& fix) {
    if (fix.state != FixResult::State::Paid)
        return {};
    if (fix.durationMs && fix.durationMs->fell())
        return Message::tr("%1 saved so far").millis(fix.durationMs->saved());
    if (fix.coreMsHeld && fix.coreMsHeld->fell())
        return Message::tr("%1 saved so far").number(fix.coreMsHeld->saved(), Unit::CoreMillis);
    if (fix.memoryMbMsHeld && fix.memoryMbMsHeld->fell())
        return Message::tr("%1 saved so far").number(fix.memoryMbMsHeld->saved(), Unit::MbMillis);
    return {};
}

QString titleOfPeriod(const TimeRange& range, const Wording& wording) {
    const std::optional<PeriodLength> length = calendarLengthOf(range);
    if (!length)
        return wording(Message::tr("%1 to %2").time(range.sinceMs.value_or(0)).time(range.untilMs.value_or(0)));
    const QDate first = dateTimeOf(*range.sinceMs).date();
    if (length == PeriodLength::Month)
        return shownTime(*range.sinceMs, QStringLiteral("MMMM yyyy"));
    if (length == PeriodLength::Quarter)
        return wording(Message::tr("Q%1 %2").plain((first.month() + 2) / 3).plain(first.year()));
    int year = 0;
    const int week = first.weekNumber(&year);
    return wording(Message::tr("Week %1, %2").plain(week).plain(year));
}

Message titleOfTally(Tally tally, std::string_view currency) {
    switch (tally) {
    case Tally::Runs: return Message::tr("Runs");
    case Tally::Failures: return Message::tr("Failed runs");
    case Tally::Time: return Message::tr("Run time");
    case Tally::CoresHeld: return Message::tr("Cores held");
    case Tally::CoresUsed: return Message::tr("Cores used");
    case Tally::MemoryHeld: return Message::tr("Memory held");
    case Tally::Money: break;
    }
    return currency.empty() ? Message::tr("Cost") : Message::tr("Cost in %1").text(currency);
}

Unit unitOf(Tally tally) {
    constexpr std::array units{Unit::Count,      Unit::Count,    Unit::Millis, Unit::CoreMillis,
                               Unit::CoreMillis, Unit::MbMillis, Unit::Money};
    static_assert(units.size() == namesOf(Tally{}).size());
    return units.at(static_cast<std::size_t>(tally));
}

Message describeCoverage(const PeriodTotals& totals, const Wording& wording) {
    std::vector<Message> sentences;
    for (const TalliedPeriod& period : totals.periods)
        if (period.coveredDays < period.days())
            sentences.push_back(Message::tr("Of the %2 days of %1, the case covers %3.")
                                    .text(titleOfPeriod(period.range, wording).toStdString())
                                    .count(period.days())
                                    .count(period.coveredDays));
    if (const auto& [before, after] = totals.periods; sentences.empty() && before.days() != after.days())
        return Message::tr("The periods have %1 and %2 days.").count(before.days()).count(after.days());
    return Message::sentences(std::move(sentences));
}

Message describeCoverage(const PeriodTotals& totals, Tally tally) {
    const auto runsWith = [&totals](Tally figure) {
        const auto place = static_cast<std::size_t>(figure);
        return totals.periods[0].runsWith.at(place) + totals.periods[1].runsWith.at(place);
    };
    if (runsWith(tally) == runsWith(Tally::Runs))
        return {};
    return Message::tr("Known for %1 of %2 runs.").count(runsWith(tally)).count(runsWith(Tally::Runs));
}

} // namespace plumbline
