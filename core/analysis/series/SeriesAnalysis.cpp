#include "core/analysis/series/SeriesAnalysis.h"

namespace plumbline {

void analyseSeries(AnalysisContext&) {}

} // namespace plumbline
