#pragma once

#include "core/model/Layout.h"
#include "core/model/TableExtras.h"

#include <optional>
#include <span>

namespace plumbline::tablechecks {

/// A change to one field of a partition spec.
struct CoarserField {
    const IcebergPartitionField* field = nullptr;
    std::string_view transform; ///< empty to drop it, as Iceberg refuses a second time transform of one column
};

/// The field of a time that, one step coarser, leaves the fewest partitions. Absent unless that halves them.
std::optional<CoarserField> findCoarserField(std::span<const IcebergPartitionField> fields, const Layout& layout);

} // namespace plumbline::tablechecks
