#pragma once

#include "core/report/Report.h"

#include <functional>

// The jobs and queries of the JSON report. The caller's thread reads the case, and every core words what it has read.

namespace plumbline {

/// Takes each object, in the order of the scope.
using JsonItemSink = std::function<void(std::string_view json)>;

void writeJobsJson(const Report& report, const JsonItemSink& sink);
void writeQueriesJson(const Report& report, const JsonItemSink& sink);

} // namespace plumbline
