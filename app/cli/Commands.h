#pragma once

#include "app/cli/Arguments.h"

namespace plumbline::cli {

using Outcome = std::expected<ExitStatus, Stop>;

Outcome runImport(const Arguments& arguments);
Outcome runReport(const Arguments& arguments);
Outcome runChecks(const Arguments& arguments);

} // namespace plumbline::cli
