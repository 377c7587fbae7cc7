#include "core/report/UsageWords.h"

#include "core/report/Wording.h"

#include <algorithm>
#include <cmath>

namespace plumbline {

Text labelOf(CapacityUse use) {
    constexpr std::array labels{Text::tr("Used"),
                                Text::tr("Not known"),
                                Text::tr("Idle executors"),
                                Text::tr("Driver working alone"),
                                Text::tr("Stragglers"),
                                Text::tr("Failed and repeated work"),
                                Text::tr("Oversized memory"),
                                Text::tr("Containers off the CPU")};
    return labels.at(std::to_underlying(use));
}

Text labelOf(UsageLevel level) {
    constexpr std::array labels{Text::tr("Team"), Text::tr("Pool or queue"), Text::tr("User"), Text::tr("Series"),
                                Text::tr("Stage or operator")};
    return labels.at(std::to_underlying(level));
}

Text labelOf(UsageMeasure measure) {
    constexpr std::array labels{Text::tr("Cost"), Text::tr("Cores"), Text::tr("Memory")};
    return labels.at(std::to_underlying(measure));
}

Message amountInWords(std::optional<double> amount, UsageMeasure measure, const Prices& prices) {
    const bool bare = !amount || measure != UsageMeasure::Cost || prices.currency.empty();
    const QString currency = toQString(prices.currency);
    const bool isSymbol = !bare && currency.back().category() == QChar::Symbol_Currency;
    return (bare       ? Message::verbatim("%1")
            : isSymbol ? Message::tr("%2%1")
                       : Message::verbatim("%1 %2"))
        .number(amount.value_or(NAN), unitOf(measure))
        .text(prices.currency);
}

Message describeCoverage(const UsageSum& sum, UsageMeasure measure) {
    const std::int64_t runs = sum.runsHolding(measure);
    const std::int64_t known = sum[measure].runs;
    if (known == 0)
        return Message::tr("Known for no run");
    if (known == runs)
        return Message::tr("Known for every run (%1)").count(runs);
    // Rounded down, so that it never reads as all of them.
    const double share = static_cast<double>(known) / static_cast<double>(runs);
    return Message::tr("Known for %1 of %2 runs (%3)").count(known).count(runs).share(std::min(share, 0.99));
}

Message describeUsageGaps(const UsageSum& sum) {
    Message impala;
    if (sum.cpuMs)
        impala = Message::tr("Impala's queries hold no cores, so the %1 that they used are neither counted as held nor "
                             "priced.")
                     .number(static_cast<double>(*sum.cpuMs), Unit::CoreMillis);
    else if (sum.runsWithoutCores > 0)
        impala = Message::tr("Impala's queries hold no cores, so only their memory counts.");
    return Message::sentences(
        {std::move(impala),
         sum.unknownMemorySizes > 0
             ? Message::tr("Jobs whose logs cannot show oversized memory: %1.").count(sum.unknownMemorySizes)
             : Message()});
}

Message describeUsage(const UsageSum& sum, const Prices& prices) {
    std::vector<Message> sentences;
    for (const UsageMeasure measure : {UsageMeasure::Cores, UsageMeasure::Memory}) {
        const UsageTotal& total = sum[measure];
        if (!(total.held() > 0))
            continue;
        const bool told = total.parts[CapacityUse::Unknown] < 0.005 * total.parts.held();
        sentences.push_back((told ? Message::tr("It held %1: %2 used and %3 wasted.")
                                  : Message::tr("It held %1: %2 used, %3 wasted and %4 not known."))
                                .message(amountInWords(total.held(), measure, prices))
                                .share(total.shareOf(total.used()).value_or(0))
                                .share(total.shareOf(total.wasted()).value_or(0))
                                .share(total.parts[CapacityUse::Unknown] / total.parts.held()));
    }
    if (sum.cpuMs)
        sentences.push_back(
            Message::tr("Its threads used %1.").number(static_cast<double>(*sum.cpuMs), Unit::CoreMillis));
    if (const std::optional<double> cost = sum[UsageMeasure::Cost].held())
        sentences.push_back(Message::tr("It cost %1.").message(amountInWords(cost, UsageMeasure::Cost, prices)));
    return Message::sentences(std::move(sentences));
}

} // namespace plumbline
