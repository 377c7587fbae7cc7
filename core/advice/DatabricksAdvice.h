#pragma once

#include "core/model/Verdict.h"

namespace plumbline::advice {

/// A row of Databricks' query history gets Impala's checks, but none of its settings would act there. This replaces
/// the verdict's advice with what a SQL warehouse offers.
void adviseForDatabricks(Verdict& verdict);

} // namespace plumbline::advice
