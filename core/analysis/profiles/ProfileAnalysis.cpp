#include "core/analysis/profiles/ProfileAnalysis.h"

namespace plumbline {

void analyseProfiles(AnalysisContext&) {}

} // namespace plumbline
