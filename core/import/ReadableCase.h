#pragma once

#include "core/base/Scratch.h"
#include "core/import/CaseWriter.h"

namespace plumbline {

/// Migrates a case of an older format, and gives the path to read: its own, or, if it may not be written, that of a
/// migrated copy in `folder`. May throw like a `Database`.
std::expected<std::string, Message> readableCasePath(const std::string& path, std::optional<ScratchFolder>& folder,
                                                     WriteProgress& progress);

} // namespace plumbline
