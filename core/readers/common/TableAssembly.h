#pragma once

#include "core/model/Table.h"
#include "core/readers/Assembler.h"

#include <expected>

// What the assemblers of all table formats do alike.
namespace plumbline {

/// The lowest version that an import of the table asked for.
Figure versionToOpen(std::span<const Fragment> fragments);

/// Stores a table whose name and path are set, with its facts, and tells Sources how it fared.
void publishTable(Assembly& assembly, std::expected<Table, Message> table);

} // namespace plumbline
