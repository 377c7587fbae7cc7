#pragma once

#include "core/readers/Assembler.h"
#include "core/readers/Reader.h"

#include <memory>
#include <vector>

namespace plumbline {

class TableLog;

std::vector<Reader> icebergReaders();
std::unique_ptr<HeldFiles> holdIcebergMetadata();

namespace iceberg {

void assembleTable(Assembly& assembly);
/// Imports that found tables with different ids in one folder found different tables.
std::vector<Namesake> separateTables(std::span<const Fragment> fragments, const FragmentLoader& load);
std::unique_ptr<TableLog> openTableLog(std::vector<Fragment> fragments, FragmentLoader load);

} // namespace iceberg
} // namespace plumbline
