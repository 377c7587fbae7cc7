#pragma once

#include "app/cli/Arguments.h"
#include "core/store/Database.h"

// Keeps -o and --redaction-key from destroying what cannot be made again.

namespace plumbline::cli {

/// Before any work: an output may not be an input, a case file, or anything in a table's log or metadata.
std::optional<Stop> refusalOfOutputs(const Arguments& arguments);
/// Once the case is open: nor may it be a file that the case was made from.
std::optional<Stop> refusalOfOutputs(const Arguments& arguments, Database& database);

} // namespace plumbline::cli
