#include "core/analysis/jobs/JobAnalysis.h"

namespace plumbline {

void analyseJobs(AnalysisContext&) {}

} // namespace plumbline
