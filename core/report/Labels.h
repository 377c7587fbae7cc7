#pragma once

#include "core/model/Query.h"
#include "core/model/Source.h"
#include "core/model/Verdict.h"

namespace plumbline {

// What people call the values of the model's enums.

Text labelOf(Engine engine);
Text labelOf(Result result);
Text labelOf(JobStatus status);
Text labelOf(QueryStatus status);
Text labelOf(FileStatus status);

/// "Imported: 12, Skipped: 3"
Message countsByStatus(const std::vector<SourceFile>& files);

} // namespace plumbline
