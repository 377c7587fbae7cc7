#include "core/checks/table/Retention.h"

#include "core/base/Strings.h"

#include <QByteArray>
#include <QList>

#include <algorithm>

namespace plumbline::delta {
namespace {

constexpr std::int64_t longestIntervalMs = dayMs * 365 * 100'000;

std::optional<double> millisOfUnit(QByteArray unit) {
    constexpr std::array<std::pair<const char*, double>, 8> units{{{"week", 7 * dayMs},
                                                                   {"day", dayMs},
                                                                   {"hour", hourMs},
                                                                   {"minute", minuteMs},
                                                                   {"second", secondMs},
                                                                   {"millisecond", 1},
                                                                   {"microsecond", 1e-3},
                                                                   {"nanosecond", 1e-6}}};
    if (unit.endsWith('s'))
        unit.chop(1);
    const auto found = std::ranges::find_if(units, [&unit](const auto& each) { return unit == each.first; });
    return found != units.end() ? std::optional(found->second) : std::nullopt;
}

Figure retentionProperty(const Metadata& metadata, std::string_view key, std::int64_t byDefault) {
    const std::optional<std::string_view> text = metadata.property(key);
    return text ? parseInterval(*text) : byDefault;
}

Figure vacuumRetention(const CommitInfo& start, Figure fileMs) {
    for (const std::string_view name : {"specifiedretentionmillis", "defaultretentionmillis"})
        if (const Figure ms = parseFigure(start.parameter(name)); ms >= 0)
            return std::min(*ms, longestIntervalMs);
    return fileMs;
}

} // namespace

Figure parseInterval(std::string_view text) {
    QList<QByteArray> words = QByteArray(text.data(), std::ssize(text)).simplified().toLower().split(' ');
    if (words.first() == "interval")
        words.removeFirst();
    if (words.empty() || words.size() % 2 != 0)
        return std::nullopt;
    double ms = 0;
    for (qsizetype i = 0; i < words.size(); i += 2) {
        bool valid = false;
        const double amount = words[i].toDouble(&valid);
        const std::optional<double> unit = millisOfUnit(words[i + 1]);
        if (!valid || !isDigit(words[i].front()) || !unit)
            return std::nullopt;
        ms += amount * *unit;
    }
    return static_cast<std::int64_t>(std::min(ms, static_cast<double>(longestIntervalMs)));
}

Retention retentionOf(const TableSummary& table, const std::vector<Version>& history) {
    Retention retention{.logMs = retentionProperty(table.metadata, logRetentionKey, defaultLogRetentionMs),
                        .fileMs = retentionProperty(table.metadata, fileRetentionKey, defaultFileRetentionMs)};
    const Version* start = nullptr;
    for (const Version& version : history) {
        if (version.info.operation == "VACUUM START")
            start = &version;
        if (version.info.operation != "VACUUM END" || !start)
            continue;
        const Figure keptMs = vacuumRetention(start->info, retention.fileMs);
        if (keptMs && start->timeMs && version.info.parameter("status") == "COMPLETED") {
            retention.lastVacuumVersion = start->number;
            retention.lastVacuumRetentionMs = keptMs;
            retention.sweptMs = std::max(retention.sweptMs, Figure(*start->timeMs - *keptMs));
        }
        start = nullptr;
    }
    if (table.timeMs && retention.fileMs) {
        const Version* oldest =
            versionAt(history, *std::max(retention.sweptMs, Figure(*table.timeMs - *retention.fileMs)));
        retention.oldestWithData = std::max(table.earliestVersion, oldest ? oldest->number : 0);
    }
    return retention;
}

Message intervalText(std::int64_t ms) {
    if (ms >= 2 * dayMs)
        return Message::tr("%1 days").count(static_cast<double>(ms) / dayMs);
    return ms == 0 ? Message::verbatim("0 h") : Message::verbatim("%1").millis(ms);
}

Message describeReach(const TableSummary& table, const Retention& retention) {
    if (!retention.oldestWithData)
        return Message::tr("The log reaches back to version %1.").plain(table.earliestVersion);
    return Message::tr("The log reaches back to version %1, and the data is sure to exist from version %2.")
        .plain(table.earliestVersion)
        .plain(*retention.oldestWithData);
}

} // namespace plumbline::delta
