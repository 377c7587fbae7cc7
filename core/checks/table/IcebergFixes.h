#pragma once

#include "core/checks/table/TableCheck.h"

// The fixes for an Iceberg table, each in the dialect of the engine that uses it, and with what it loses.
namespace plumbline::tablechecks {

TableRemedy compactIceberg(const CheckedTable& table);
TableRemedy coarsenIceberg(const CheckedTable& table);
TableRemedy collectIcebergBounds(const CheckedTable& table);
TableRemedy applyIcebergDeletes(const CheckedTable& table);
TableRemedy rewriteIcebergManifests(const CheckedTable& table);
/// These two need the table's `upkeep`.
TableRemedy expireIcebergSnapshots(const CheckedTable& table);
TableRemedy removeIcebergMetadata(const CheckedTable& table);

} // namespace plumbline::tablechecks
