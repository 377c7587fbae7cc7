#pragma once

#include "core/model/Query.h"

namespace plumbline::advice {

/// What to do about the common kinds of error, of any engine. `status` is the query's, if it is a query that failed.
Message adviceOnError(std::string_view error, std::optional<QueryStatus> status, Engine engine);

} // namespace plumbline::advice
