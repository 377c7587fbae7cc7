#include "core/analysis/compare/Places.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

namespace plumbline {
namespace {

/// The parts that only one of the two runs has.
struct UnpairedParts {
    std::vector<const PartComparison*> parts; ///< the largest first
    double amount = 0;

    [[nodiscard]] Message label() const {
        if (parts.size() == 1)
            return parts.front()->label();
        if (parts.size() == 2)
            return Message::tr("%1 with one more").message(parts.front()->label());
        return Message::tr("%1 with %2 more").message(parts.front()->label()).count(parts.size() - 1);
    }
};

class PlaceFinder {
public:
    PlaceFinder(const RunComparison& comparison, Measure measure)
        : m_comparison(comparison), m_measure(measure), m_unit(unitOf(measure)), m_whole(comparison.total(measure)),
          m_delta(m_whole.delta().value_or(0)) {
        // Operators that run side by side can grow by more than the whole does.
        double operatorsShare = 0;
        for (const PartComparison& part : comparison.parts)
            operatorsShare += part.isStage ? 0 : shareOfDelta(part.growth(measure));
        m_overlap = std::max(1.0, operatorsShare);
    }

    std::vector<Message> find() {
        for (const PartComparison& part : m_comparison.parts)
            if (part.beforeCount > 0 && part.afterCount > 0)
                offer(growthOf(part) / m_overlap, describePair(part));
        offerUnpaired();
        if (m_measure == Measure::Duration)
            for (const Measure phase : {Measure::Waiting, Measure::Planning, Measure::DriverOnly})
                if (const Difference total = m_comparison.total(phase); total.delta())
                    offer(*total.delta(), describeTotal(total));
        constexpr std::size_t mostPlaces = 2;
        std::vector<Message> words;
        for (auto& [share, place] : m_places)
            if (words.size() < mostPlaces)
                words.push_back(std::move(place));
        return words;
    }

private:
    [[nodiscard]] double shareOfDelta(double part) const { return m_delta != 0 ? part / m_delta : 0; }

    void offer(double growth, Message words) {
        if (const double share = shareOfDelta(growth); share >= tellingShare)
            m_places.emplace(share, std::move(words));
    }

    /// A stage that ran beside a longer one held nothing up, so only its time on the critical path counts.
    [[nodiscard]] double growthOf(const PartComparison& part) const {
        const Difference critical = part.figure(Measure::CriticalPath);
        const std::optional<double> mostMs = std::max(critical.before, critical.after);
        const double growth = part.growth(m_measure);
        return m_measure == Measure::Duration && mostMs ? std::clamp(growth, -std::abs(*mostMs), std::abs(*mostMs))
                                                        : growth;
    }

    [[nodiscard]] UnpairedParts partsWithout(std::int64_t PartComparison::* count) const {
        constexpr double leastShare = 0.01;
        const auto amountOf = [this](const PartComparison* part) { return std::abs(growthOf(*part)); };
        UnpairedParts unpaired;
        for (const PartComparison& part : m_comparison.parts) {
            if (part.*count > 0 || amountOf(&part) <= leastShare * std::abs(m_delta))
                continue;
            unpaired.parts.push_back(&part);
            unpaired.amount += amountOf(&part);
        }
        std::ranges::stable_sort(unpaired.parts, std::greater(), amountOf);
        return unpaired;
    }

    /// Work that is gone was often replaced, by new parts or within the others, so it is named with what replaced it.
    void offerUnpaired() {
        const UnpairedParts gone = partsWithout(&PartComparison::afterCount);
        const UnpairedParts added = partsWithout(&PartComparison::beforeCount);
        const double growth = (added.amount - gone.amount) / m_overlap;
        if (!gone.parts.empty() && !added.parts.empty())
            offer(growth, Message::tr("%1 took %2, and was replaced by %3, taking %4.")
                              .message(gone.label())
                              .message(amountInWords(gone.amount, m_whole.before))
                              .message(added.label())
                              .message(amountInWords(added.amount, m_whole.after)));
        else if (!gone.parts.empty())
            offer(growth, describeGone(gone));
        else if (!added.parts.empty())
            offer(growth, describeAdded(added));
    }

    [[nodiscard]] Message describeGone(const UnpairedParts& gone) const {
        if (gone.amount <= -m_delta)
            return Message::tr("%1 is gone, which saves %2.").message(gone.label()).number(gone.amount, m_unit);
        return Message::tr("%1 took %2 and is gone. The run as a whole saves %3.")
            .message(gone.label())
            .message(amountInWords(gone.amount, m_whole.before))
            .number(-m_delta, m_unit);
    }

    [[nodiscard]] Message describeAdded(const UnpairedParts& added) const {
        if (added.amount <= m_delta)
            return Message::tr("%1 is new, and adds %2.").message(added.label()).number(added.amount, m_unit);
        return Message::tr("%1 is new and takes %2. The run as a whole grew by %3.")
            .message(added.label())
            .message(amountInWords(added.amount, m_whole.after))
            .number(m_delta, m_unit);
    }

    [[nodiscard]] bool exceedsRun(std::optional<double> amount, std::optional<double> whole) const {
        return m_measure == Measure::Duration && whole && amount > whole;
    }

    [[nodiscard]] Message amountInWords(double amount, std::optional<double> whole) const {
        return (exceedsRun(amount, whole) ? Message::tr("%1 of task time") : Message::verbatim("%1"))
            .number(amount, m_unit);
    }

    [[nodiscard]] Message describePair(const PartComparison& part) const {
        const Difference figure = part.figure(m_measure);
        const bool summed = exceedsRun(figure.before, m_whole.before) || exceedsRun(figure.after, m_whole.after);
        Message words = (!summed        ? Message::tr("%1 went from %2 to %3.")
                         : part.isStage ? Message::tr("%1 went from %2 to %3, summed over repeats that overlap.")
                                        : Message::tr("%1 went from %2 to %3, summed over its tasks."))
                            .message(part.label())
                            .number(figure.before.value_or(NAN), m_unit)
                            .number(figure.after.value_or(NAN), m_unit);
        if (part.beforeCount == part.afterCount)
            return words;
        return Message::sentences(
            {std::move(words),
             Message::tr("Its repeats went from %1 to %2.").count(part.beforeCount).count(part.afterCount)});
    }

    const RunComparison& m_comparison;
    Measure m_measure;
    Unit m_unit;
    Difference m_whole;
    double m_delta;
    double m_overlap = 1;
    std::multimap<double, Message, std::greater<>> m_places;
};

} // namespace

std::vector<Message> whereDifferenceArose(const RunComparison& comparison, Measure measure) {
    return PlaceFinder(comparison, measure).find();
}

Message describeTotal(const Difference& total) {
    const Unit unit = unitOf(total.measure);
    return Message::tr("%1 went from %2 to %3.")
        .message({.pattern = titleOf(total.measure)})
        .number(*total.before, unit)
        .number(*total.after, unit);
}

} // namespace plumbline
