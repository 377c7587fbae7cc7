#pragma once

#include "core/analysis/series/Trend.h"
#include "core/report/Document.h"
#include "core/report/Wording.h"

namespace plumbline {

/// For a chart across a page.
inline constexpr QSize wideChartSize(620, 150);

/// A series' runs, with the baseline's median and healthy band and a marker at each change. Empty if no run has the
/// metric. It holds no name from the bundle.
QByteArray trendSvg(const Trend& trend, Metric metric, const Wording& wording, QSize size = wideChartSize);

/// Adds that chart, with a caption and a key to the marks that it has.
void composeTrend(const Trend& trend, Metric metric, const Wording& wording, Document& document);

} // namespace plumbline
