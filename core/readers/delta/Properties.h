#pragma once

#include "core/model/Table.h"

namespace plumbline::delta {

/// Works out what a table's properties, protocol and history come to, with Delta's defaults. This fills in its target
/// file size, its oldest version with data, and its `delta`, which must already have the protocol.
void applyProperties(TableSummary& table, const std::vector<Version>& history);

/// Whether a table feature says that a catalog has the last word on commits.
bool isCatalogFeature(std::string_view feature);

/// Parses an interval such as "interval 2 weeks" or "1 day 12 hours".
Figure parseInterval(std::string_view text);

} // namespace plumbline::delta
