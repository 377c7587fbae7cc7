#pragma once

#include "app/cli/Arguments.h"

namespace plumbline::cli {

Outcome runImport(const Arguments& arguments);
Outcome runReport(const Arguments& arguments);
Outcome runCompare(const Arguments& arguments);
Outcome runRewriteMerge(const Arguments& arguments);
Outcome runHistory(const Arguments& arguments);
Outcome runTableChanges(const Arguments& arguments);
Outcome runSql(const Arguments& arguments);
Outcome runChecks(const Arguments& arguments);

} // namespace plumbline::cli
