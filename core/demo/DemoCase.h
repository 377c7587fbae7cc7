#pragma once

#include "core/import/CaseWriter.h"

namespace plumbline {

/// Writes the demo bundle into the user's cache folder, imports it, and labels the case as made up.
/// A case that has real data is refused.
std::expected<ImportOutcome, Message> importDemo(CaseWriter& writer);

} // namespace plumbline
