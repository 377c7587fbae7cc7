#include "core/model/Table.h"

#include "core/base/Strings.h"

#include <algorithm>
#include <functional>

namespace plumbline {

ColumnCoverage Layout::coverageOf(std::string_view physicalPath) const {
    const auto found = std::ranges::lower_bound(coverage, physicalPath, std::less<>(), &ColumnCoverage::physicalPath);
    return found != coverage.end() && found->physicalPath == physicalPath ? *found : ColumnCoverage{};
}

std::int64_t Layout::files() const {
    std::int64_t count = 0;
    for (const Partition& partition : partitions)
        count += std::ssize(partition.fileBytes);
    return count;
}

std::int64_t Layout::filesWithoutStatistics() const {
    std::int64_t count = 0;
    for (const Partition& partition : partitions)
        count += partition.filesWithoutStatistics;
    return count;
}

bool DeltaStatistics::covers(const std::string& physicalPath) const {
    return std::ranges::binary_search(columns, physicalPath);
}

const Version* versionAt(const std::vector<Version>& history, std::int64_t timeMs) {
    const auto found = std::find_if(history.rbegin(), history.rend(),
                                    [timeMs](const Version& each) { return each.timeMs && *each.timeMs <= timeMs; });
    return found != history.rend() ? &*found : nullptr;
}

TableFacts factsOf(const TableSummary& table) {
    TableFacts facts{.name = table.name,
                     .source = FactSource::TableLog,
                     .observedMs = table.timeMs,
                     .rows = table.rows,
                     .bytes = table.bytes,
                     .partitions = table.partitions,
                     .format = table.format,
                     .allPartitionColumnsKnown = true};
    for (const TableColumn& column : table.schema.columns)
        facts.columns.push_back(lowered(column.name));
    if (table.iceberg) {
        // Queries filter on a partition field's source column, and not on the field.
        facts.location = table.iceberg->location;
        for (const IcebergPartitionField& field : table.iceberg->partitionFields)
            if (std::string column = lowered(joined(field.source, "."));
                !column.empty() && std::ranges::count(facts.partitionColumns, column) == 0)
                facts.partitionColumns.push_back(std::move(column));
        return facts;
    }
    for (const std::string& column : table.schema.partitionColumns)
        facts.partitionColumns.push_back(lowered(column));
    return facts;
}

Message describeReach(const TableSummary& table) {
    if (const std::optional<IcebergExtra>& iceberg = table.iceberg)
        return (iceberg->snapshotId ? Message::tr("Snapshot %2, from %1.") : Message::tr("No snapshot yet, from %1."))
            .name(NameKind::Path, iceberg->metadataFile)
            .text(std::to_string(iceberg->snapshotId.value_or(0)));
    if (!table.oldestVersionWithData)
        return Message::tr("The log reaches back to version %1.").plain(table.earliestVersion);
    return Message::tr("The log reaches back to version %1, and the data is sure to exist from version %2.")
        .plain(table.earliestVersion)
        .plain(*table.oldestVersionWithData);
}

} // namespace plumbline
