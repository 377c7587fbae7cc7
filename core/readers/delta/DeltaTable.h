#pragma once

#include "core/readers/Assembler.h"

#include <functional>
#include <memory>

namespace plumbline {
class TableLog;
}

namespace plumbline::delta {

/// Rebuilds a table from the files of its log.
void assembleTable(Assembly& assembly);

/// The log of a table that `assembleTable` has built from these fragments.
std::unique_ptr<TableLog> openTableLog(std::vector<Fragment> fragments,
                                       std::function<std::string(const Fragment&)> load);

} // namespace plumbline::delta
