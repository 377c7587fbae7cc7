#pragma once

#include "core/analysis/series/Trend.h"
#include "core/report/Wording.h"

namespace plumbline {

inline constexpr int trendSvgWidth = 620;
inline constexpr int trendSvgHeight = 170;

/// A series' runs, with the baseline's median and healthy band and a marker at each change. Empty if no run has the
/// metric. It holds no name from the bundle.
QByteArray trendSvg(const Trend& trend, Metric metric, const Wording& wording);

} // namespace plumbline
