#pragma once

#include "core/model/Query.h"

namespace plumbline {

/// The status of a query that ended with `error`, going by how the text starts: paths and SQL further in say nothing.
/// It knows Impala's wording, and the exceptions that Hive and Spark share with it. The rest is `OtherFailure`.
QueryStatus statusOfError(std::string_view error);

/// Whether a clock ended the query (an idle or execution time limit, an expired session, a wait in the queue),
/// and not a user or a fault.
bool isTimeoutError(std::string_view error);

} // namespace plumbline
