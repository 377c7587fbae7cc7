#pragma once

#include "core/analysis/findings/Findings.h"
#include "core/model/Job.h"
#include "core/report/Document.h"
#include "core/report/Wording.h"
#include "core/store/Database.h"

#include <span>

// Evidence as tables with bars, which read in every format. Each has no rows if the case lacks its facts.

namespace plumbline {

/// What shows the finding best in its worst item: a piece of its plan, its slowest tasks, its memory, its files, or
/// where its time went.
DocumentTable exhibitOf(Database& database, const Finding& finding, const Wording& wording);

/// The stages of the critical path, the longest first, and the time outside them. The blamed one is marked.
DocumentTable timeExhibit(Database& database, EntityId job, const Wording& wording, const Verdict& blaming = {});
/// What a Spark job would take and hold on other numbers of cores.
DocumentTable whatIfExhibit(Database& database, EntityId id, const Job& job, std::span<const Stage> stages,
                            const Wording& wording);

} // namespace plumbline
