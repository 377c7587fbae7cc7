#pragma once

#include "core/model/Basics.h"

#include <map>
#include <vector>

namespace plumbline {

/// In rising order of trust. `TableLog` is a Delta table's log or an Iceberg table's metadata.
enum class FactSource : std::uint8_t { Ddl, ImpalaPlan, TableLog, StatisticsFile };
constexpr auto namesOf(FactSource) {
    return enumNames("ddl", "impala-plan", "table-log", "statistics-file");
}

enum class TableFormat : std::uint8_t { Other, Kudu, Iceberg, Delta, Acid };
constexpr auto namesOf(TableFormat) {
    return enumNames("other", "kudu", "iceberg", "delta", "acid");
}

/// What one source says of one table: the fragment of the `TableFacts` family. Names are lower case and unquoted.
struct TableFacts {
    std::string name;
    FactSource source = FactSource::Ddl;
    Figure observedMs; ///< of two sources that are trusted alike, the later wins
    Figure rows;
    Figure bytes;
    Figure partitions;
    std::optional<TableFormat> format;
    std::string location;
    std::vector<std::string> columns; ///< all of them in order, partition columns included; empty if unknown
    std::vector<std::string> partitionColumns;
    bool allPartitionColumnsKnown = false; ///< then an empty list means unpartitioned
    std::map<std::string, std::int64_t> distinctValues;
    PLUMBLINE_FIELDS(name, source, observedMs, rows, bytes, partitions, format, location, columns, partitionColumns,
                     allPartitionColumnsKnown, distinctValues)
    bool operator==(const TableFacts&) const = default;
};

} // namespace plumbline
