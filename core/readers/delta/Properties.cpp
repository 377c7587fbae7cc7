#include "core/readers/delta/Properties.h"

#include "core/base/Strings.h"
#include "core/readers/delta/Log.h"

#include <QByteArray>
#include <QList>

#include <algorithm>
#include <array>
#include <numeric>
#include <set>
#include <utility>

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

/// Whether `typed` is one or two edits away from `name`, case aside.
bool isMisspelling(std::string_view typed, std::string_view name) {
    constexpr std::size_t maxEdits = 2;
    if (typed.size() > name.size() + maxEdits)
        return false;
    std::vector<std::size_t> edits(name.size() + 1);
    std::iota(edits.begin(), edits.end(), 0);
    for (const char c : typed) {
        std::size_t diagonal = edits[0]++;
        for (std::size_t i = 1; i < edits.size(); ++i) {
            const std::size_t replaced = diagonal + (lowered(c) == lowered(name[i - 1]) ? 0 : 1);
            diagonal = std::exchange(edits[i], std::min({replaced, edits[i] + 1, edits[i - 1] + 1}));
        }
    }
    return edits.back() > 0 && edits.back() <= maxEdits;
}

RetentionPeriod periodOf(const std::vector<Setting>& properties, std::string_view name, std::int64_t defaultMs) {
    const std::optional<std::string_view> text = propertyOf(properties, name);
    RetentionPeriod period{
        .property = std::string(name), .ms = text ? parseInterval(*text) : defaultMs, .isSet = text.has_value()};
    for (const Setting& property : properties)
        if (isMisspelling(property.name, name))
            period.misspellings.push_back({property.name, parseInterval(property.value)});
    return period;
}

Figure vacuumRetention(const Commit& start, Figure filesMs) {
    for (const std::string_view name : {"specifiedretentionmillis", "defaultretentionmillis"})
        if (const Figure ms = parseFigure(commitValue(start.parameters, name)); ms >= 0)
            return std::min(*ms, longestIntervalMs);
    return filesMs;
}

DeltaRetention retentionOf(const std::vector<Setting>& properties, const std::vector<Version>& history) {
    DeltaRetention retention{
        .log = periodOf(properties, "delta.logRetentionDuration", DeltaRetention::defaultLogMs),
        .files = periodOf(properties, "delta.deletedFileRetentionDuration", DeltaRetention::defaultFilesMs),
        .keepsLogForGood =
            equalsIgnoringCase(trimmed(propertyOf(properties, "delta.enableExpiredLogCleanup").value_or("")), "false")};
    const Version* start = nullptr;
    for (const Version& version : history) {
        if (version.kind == Version::Kind::Cleanup)
            start = &version;
        if (version.commit.operation != "VACUUM END" || !start)
            continue;
        const Figure keptMs = vacuumRetention(start->commit, retention.files.ms);
        if (keptMs && start->timeMs && commitValue(version.commit.parameters, "status") == "COMPLETED") {
            retention.lastVacuumVersion = start->number;
            retention.lastVacuumRetentionMs = keptMs;
            retention.vacuumedUntilMs = std::max(retention.vacuumedUntilMs, Figure(*start->timeMs - *keptMs));
        }
        start = nullptr;
    }
    return retention;
}

Figure oldestVersionWithData(const TableSummary& table, const std::vector<Version>& history) {
    const DeltaRetention& retention = table.delta->retention;
    if (!table.timeMs || !retention.files.ms)
        return std::nullopt;
    const std::int64_t keptFromMs =
        std::max(retention.vacuumedUntilMs.value_or(INT64_MIN), *table.timeMs - *retention.files.ms);
    const Version* oldest = versionAt(history, keptFromMs);
    return std::max(table.earliestVersion, oldest ? oldest->number : 0);
}

Figure numberProperty(const std::vector<Setting>& properties, std::string_view name) {
    return parseFigure(trimmed(propertyOf(properties, name).value_or("")));
}

/// The columns of a list such as "a, b.c, `d,e`", in lower case and without their quotes.
std::set<std::string> columnsListedIn(std::string_view list) {
    std::set<std::string> columns;
    std::string column;
    bool inQuotes = false;
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (inQuotes && list.substr(i).starts_with("``"))
            column += list[i++];
        else if (list[i] == '`')
            inQuotes = !inQuotes;
        else if (!inQuotes && list[i] == ',')
            columns.insert(std::exchange(column, {}));
        else if (inQuotes || !isSpace(list[i]))
            column += lowered(list[i]);
    }
    columns.insert(std::move(column));
    return columns;
}

/// Listing a struct lists all its fields.
bool isListed(const LeafColumn& leaf, const std::set<std::string>& listed) {
    std::string path;
    for (const std::string& name : leaf.names) {
        path += lowered(name);
        if (listed.contains(path))
            return true;
        path += '.';
    }
    return false;
}

DeltaStatistics statisticsOf(const TableSummary& table) {
    const std::optional<std::string_view> list = propertyOf(table.properties, "delta.dataSkippingStatsColumns");
    const std::set<std::string> listed = columnsListedIn(list.value_or(""));
    DeltaStatistics statistics{.leadingColumns = numberProperty(table.properties, "delta.dataSkippingNumIndexedCols")
                                                     .value_or(DeltaStatistics::defaultLeadingColumns),
                               .isChosen = list.has_value()};
    for (LeafColumn& leaf : table.schema.leaves()) {
        const bool isLeading =
            statistics.leadingColumns < 0 || std::ssize(statistics.columns) < statistics.leadingColumns;
        if (!leaf.isPartition && (list ? isListed(leaf, listed) : isLeading))
            statistics.columns.push_back(std::move(leaf.physicalPath));
    }
    std::ranges::sort(statistics.columns);
    return statistics;
}

/// Parses a size such as "33554432" or "32mb".
Figure parseSize(std::string_view text) {
    constexpr std::string_view prefixes = "kmgt";
    std::string size = lowered(trimmed(text));
    if (size.ends_with('b'))
        size.pop_back();
    std::int64_t factor = 1;
    if (const std::size_t power = size.empty() ? std::string_view::npos : prefixes.find(size.back());
        power != std::string_view::npos) {
        factor = std::int64_t{1} << (10 * (power + 1));
        size.pop_back();
    }
    const Figure amount = parseFigure(trimmed(size));
    return amount > 0 && amount <= INT64_MAX / factor ? Figure(*amount * factor) : std::nullopt;
}

/// UniForm and Presto's manifests let readers at the data files that know nothing of Delta's log.
std::string otherReadersProperty(const std::vector<Setting>& properties) {
    for (const char* name : {"delta.enableIcebergCompatV1", "delta.enableIcebergCompatV2",
                             "delta.compatibility.symlinkFormatManifest.enabled"})
        if (isOn(properties, name))
            return name;
    constexpr const char* formats = "delta.universalFormat.enabledFormats";
    return lowered(propertyOf(properties, formats).value_or("")).contains("hudi") ? formats : "";
}

} // namespace

void applyProperties(TableSummary& table, const std::vector<Version>& history) {
    const std::vector<Setting>& properties = table.properties;
    DeltaExtra& extra = *table.delta;
    extra.retention = retentionOf(properties, history);
    extra.statistics = statisticsOf(table);
    extra.isCatalogManaged = std::ranges::any_of(extra.protocol.readerFeatures, isCatalogFeature);
    extra.isClustered = !table.schema.clusteringColumns.empty() ||
                        std::ranges::count(extra.protocol.writerFeatures, std::string("clustering")) > 0;
    extra.hasChangeFeed = isOn(properties, changeFeedProperty);
    extra.writesDeletionVectors = isOn(properties, "delta.enableDeletionVectors");
    extra.optimizesWrites = isOn(properties, "delta.autoOptimize.optimizeWrite");
    extra.compactsAfterWrites = isOn(properties, "delta.autoOptimize.autoCompact");
    extra.otherReadersProperty = otherReadersProperty(properties);

    const auto newest =
        std::find_if(history.rbegin(), history.rend(), [](const Version& each) { return each.hasCommit; });
    const bool byDeltaRs = newest != history.rend() && lowered(newest->commit.engine).contains("delta-rs");
    extra.onDatabricks = newest != history.rend() && newest->delta.onDatabricks;
    const Figure interval = numberProperty(properties, "delta.checkpointInterval");
    extra.checkpointInterval = interval > 0 ? *interval : byDeltaRs || extra.onDatabricks ? 100 : 10;

    table.targetFileBytes = parseSize(propertyOf(properties, "delta.targetFileSize").value_or(""));
    table.oldestVersionWithData = oldestVersionWithData(table, history);
}

bool isCatalogFeature(std::string_view feature) {
    return feature.starts_with("catalogManaged") || feature.starts_with("catalogOwned");
}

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

} // namespace plumbline::delta
